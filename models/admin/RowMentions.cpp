#include "models/admin/RowMentions.h"

#include <QRegularExpression>

namespace dd {
namespace {

/// Messages cut a long value short, though never to less than this.
constexpr qsizetype quotedLength = 40;

/// Each database writes a time in its own way.
QString inCommonForm(QString text)
{
    static const QRegularExpression time(R"(\A(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:(\.\d*[1-9])0*|\.0+)?\z)");
    return text.replace(time, R"(\1 \2\3)");
}

QStringList inCommonForm(QStringList texts)
{
    for (QString& text : texts)
        text = inCommonForm(text);
    return texts;
}

bool hasWhole(const QString& message, const QString& text)
{
    const QString start = text.simplified().left(quotedLength);
    const QString end = start.size() < quotedLength ? R"((?![\w-]|\.\d*[1-9]))" : "";
    return message.contains(start)
           && message.contains(QRegularExpression(R"((?<!\w))" + QRegularExpression::escape(start) + end));
}

} // namespace

void RowMentions::addName(const QStringList& columns, const QStringList& texts)
{
    if (texts.isEmpty() || isNamedBy(texts))
        return;
    m_names << inCommonForm(texts);
    QStringList parts;
    for (qsizetype i = 0; i < texts.size(); ++i)
        parts << columns.at(i) + " = " + m_names.last().at(i);
    m_keyTexts << parts.join(", ");
}

void RowMentions::addValue(const Value& value)
{
    if (!value.text().isEmpty())
        m_values << inCommonForm(value.kind() == Value::Kind::Blob ? value.hex() : value.text());
}

bool RowMentions::isNamedBy(const QStringList& texts) const
{
    return m_names.contains(inCommonForm(texts));
}

bool RowMentions::isBoundary(const Value& bound) const
{
    const QString text = inCommonForm(bound.text());
    const auto beginsWithIt = [&](const QString& value) { return value.startsWith(text + '.'); };
    return m_values.contains(text) || (!text.isEmpty() && std::ranges::any_of(m_values, beginsWithIt));
}

/// A short value, such as 1 or "open", counts only in quotation marks.
bool RowMentions::isQuotedIn(const QString& message) const
{
    constexpr qsizetype distinctiveLength = 8;
    const QString text = message.simplified();
    const auto namesIt = [&](const QString& key) { return hasWhole(text, key); };
    const auto quotesIt = [&](const QString& value) {
        return value.size() >= distinctiveLength
                   ? hasWhole(text, value)
                   : text.contains('"' + value + '"') || text.contains('\'' + value + '\'');
    };
    return std::ranges::any_of(m_keyTexts, namesIt) || std::ranges::any_of(m_values, quotesIt);
}

/// The boundaries of chunks and slices stand in a run's SQL as constants.
QString RowMentions::withoutConstants(QString sql) const
{
    static const QRegularExpression constant(
        R"((?<=[<>=] )(?<!\b1 = )(?:[NEX]?'(?:\\x)?((?:[^']|'')*+)'|(-?\d[\d.]*)))");
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch& match : constant.globalMatch(sql)) {
        QString text = match.captured(match.lastCapturedIndex()).replace("''", "'");
        if (isBoundary(text) || isBoundary(text.replace("\\\\", "\\")))
            found.prepend(match);
    }
    for (const QRegularExpressionMatch& match : std::as_const(found))
        sql.replace(match.capturedStart(), match.capturedLength(), "…");
    return sql;
}

Scrubbing RowMentions::scrubbing() const
{
    return {.quotes = [this](const QString& message, bool) { return isQuotedIn(message); },
            .cleanSql = [this](const QString& sql) { return withoutConstants(sql); },
            .dropsKey = [this](const Overwrite& overwrite) { return isNamedBy(overwrite.key); },
            .replacement = msg("Its message was removed, because it quoted a row that has been forgotten.")};
}

} // namespace dd
