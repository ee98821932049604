#include "models/project/LocalForms.h"

#include <QRegularExpression>

namespace dd {
namespace {

QString plainNumber(const QString& typed, const QLocale& locale, bool whole)
{
    QString text = typed.trimmed();
    for (QChar& letter : text) {
        if (letter.isDigit())
            letter = QChar('0' + letter.digitValue());
        else if (letter.isSpace() && locale.groupSeparator().front().isSpace())
            letter = locale.groupSeparator().front();
    }
    bool valid = false;
    locale.toDouble(text, &valid);
    const QString local = QString(text).remove(locale.groupSeparator()).replace(locale.decimalPoint(), ".");
    // Qt 6.4 accepts separators between groups of any length.
    const QRegularExpression grouped(QString(R"(\A([1-9]\d{0,2}(%1\d{2,3})*%1\d{3}|\d*)(%2\d*)?\z)")
                                         .arg(QRegularExpression::escape(locale.groupSeparator()),
                                              QRegularExpression::escape(locale.decimalPoint())));
    if (!valid || !text.contains(grouped))
        return text;
    if (!whole && locale.groupSeparator() == "." && text.count('.') == 1 && !text.contains(locale.decimalPoint()))
        throw Error::invalid(
            msg("\"%1\" could mean %2 or %3.").arg(text, local, QString(text).replace('.', locale.decimalPoint())),
            msg("Write one of those."));
    return local.startsWith('.') ? '0' + local : local;
}

QString plainDate(const QString& typed, const QLocale& locale)
{
    // A two-digit year could be of any century.
    QString format = locale.dateFormat(QLocale::ShortFormat).replace(QRegularExpression("y+"), "yyyy");
    format.replace("dd", "d").replace("MM", "M");
    for (const QString& each : {format, locale.dateFormat(QLocale::LongFormat)}) {
        if (const QDate date = locale.toDate(typed.trimmed(), each); date.isValid())
            return date.toString(Qt::ISODate);
    }
    return typed;
}

} // namespace

QString fromLocalForm(Preference preference, const QString& typed, const QLocale& locale)
{
    if (locale.language() == QLocale::C)
        return typed;
    switch (preference) {
    case Preference::AnalysisStart:
    case Preference::AnalysisEnd:
        return plainDate(typed, locale);
    case Preference::PruneDays:
    case Preference::MaxDaysInStage:
    case Preference::DefaultExchangeRate:
        return plainNumber(typed, locale, preference != Preference::DefaultExchangeRate);
    default:
        return typed;
    }
}

QString toLocalForm(Preference preference, const QString& text, const QLocale& locale)
{
    return preference == Preference::DefaultExchangeRate ? QString(text).replace('.', locale.decimalPoint()) : text;
}

} // namespace dd
