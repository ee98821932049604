#include "models/state/Record.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dd {

Record Record::filledFrom(const Row& row) const
{
    Record filled = *this;
    for (std::size_t i = 0; i < m_fields.size(); ++i)
        filled.m_fields[i].value = row.at(i);
    return filled;
}

const Value& Record::operator[](std::string_view column) const
{
    const auto field = std::ranges::find_if(m_fields, [&](const Field& each) { return each.column == column; });
    return m_fields.at(field - m_fields.begin()).value;
}

QStringList Record::columns() const
{
    QStringList names;
    for (const Field& field : m_fields)
        names << field.column;
    return names;
}

Row Record::values() const
{
    Row row;
    for (const Field& field : m_fields)
        row.push_back(field.value);
    return row;
}

void Record::insertInto(Connection& database, const QString& table) const
{
    const QStringList placeholders(std::ssize(m_fields), "?");
    database.post(QString("INSERT INTO %1 (%2) VALUES (%3)").arg(table, columns().join(", "), placeholders.join(", ")),
                  values());
}

Value utcText(const QDateTime& time)
{
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime utcTime(const Value& text)
{
    return QDateTime::fromString(text.text(), Qt::ISODateWithMs);
}

Value textOrNull(const QString& text)
{
    return text.isEmpty() ? Value() : Value(text);
}

Value jsonList(const QStringList& texts)
{
    return QString(QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact));
}

QStringList textsIn(const Value& jsonList)
{
    return QJsonDocument::fromJson(jsonList.text().toUtf8()).toVariant().toStringList();
}

std::optional<qint64> optionalInteger(const Value& value)
{
    return value.isNull() ? std::nullopt : std::optional(value.integer());
}

} // namespace dd
