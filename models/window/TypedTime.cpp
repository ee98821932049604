#include "models/window/TypedTime.h"

#include "models/core/Error.h"
#include "models/core/Wording.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace dd {
namespace {

/// By its English name or its first three letters; 0 for any other text.
int monthNamed(const QString& text)
{
    for (int month = 1; month <= 12; ++month) {
        const QString name = QLocale::c().monthName(month);
        if (text.size() >= 3 && name.startsWith(text, Qt::CaseInsensitive))
            return month;
    }
    return 0;
}

QDate dateOfParts(const QString& typed, const QString& first, const QString& second, const QString& third)
{
    if (first.size() == 4 && first.toInt() > 0)
        return {first.toInt(), std::max(monthNamed(second), second.toInt()), third.toInt()};
    if (third.size() != 4) // It could be of any century.
        return {};
    const int year = third.toInt();
    if (monthNamed(first) > 0)
        return {year, monthNamed(first), second.toInt()};
    if (monthNamed(second) > 0)
        return {year, monthNamed(second), first.toInt()};
    const QDate dayFirst(year, second.toInt(), first.toInt());
    const QDate monthFirst(year, first.toInt(), second.toInt());
    if (typed.startsWith(first + '.') || !monthFirst.isValid()) // Nobody who writes dots starts with the month.
        return dayFirst;
    if (dayFirst.isValid() && dayFirst != monthFirst)
        throw Error::invalid(msg("\"%1\" could mean %2 or %3.")
                                 .arg(typed, monthFirst.toString(Qt::ISODate), dayFirst.toString(Qt::ISODate)),
                             msg("Write one of those."));
    return monthFirst;
}

} // namespace

QString inIsoForm(const QString& typed)
{
    static const QRegularExpression form(
        R"(\A(\w+)[-./ ] ?(\w+)[-./, ] ?(\d+)(?:,?[ T]+(\d\d?)(:\d\d(?::\d\d(?:[.,]\d+)?)?) ?([AP]M)?)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(typed.simplified());
    if (!match.hasMatch())
        return typed;
    const QDate date = dateOfParts(typed, match.captured(1), match.captured(2), match.captured(3));
    const QString halfOfDay = match.captured(6).toUpper();
    int hour = match.captured(4).toInt();
    if (!date.isValid() || (!halfOfDay.isEmpty() && hour > 12))
        return typed;
    if (!halfOfDay.isEmpty())
        hour = hour % 12 + (halfOfDay == "PM" ? 12 : 0);
    const QString time = match.captured(4).isEmpty() ? QString() : QString::asprintf(" %02d", hour) + match.captured(5);
    return date.toString(Qt::ISODate) + time;
}

} // namespace dd
