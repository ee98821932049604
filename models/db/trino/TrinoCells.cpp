#include "models/db/trino/TrinoCells.h"

#include "models/db/trino/TrinoDialect.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dd {

namespace {

/// "2026-01-02 03:04:05.600000 UTC" becomes "2026-01-02 03:04:05.6+00".
std::string_view withoutSpareZeros(std::string& time, bool isInstant)
{
    constexpr std::string_view utc = " UTC";
    if (isInstant && !time.ends_with(utc))
        return time;
    time.resize(time.size() - (isInstant ? utc.size() : 0));
    time.resize(time.find_last_not_of('0') + 1);
    if (time.ends_with('.'))
        time.pop_back();
    return isInstant ? time += "+00" : time;
}

} // namespace

TrinoCells::TrinoCells(const QString& type) : m_type(trinoDialect().typeNamed(type == "real" ? "double" : type)) {}

void TrinoCells::read(const QJsonValue& cell, Value& value) const
{
    using enum ColumnType::Family;
    if (cell.isNull())
        return value.setNull();
    if (cell.isBool())
        return value.setInteger(cell.toBool());
    if (cell.isDouble())
        return m_type.family == Float ? value.setReal(cell.toDouble()) : value.setInteger(cell.toInteger());
    if (!cell.isString()) // An array, a map or a row, in a column that somebody added.
        return value.setBytes(
            Value::Kind::Text,
            QJsonDocument::fromVariant(cell.toVariant()).toJson(QJsonDocument::Compact).toStdString());

    std::string text = cell.toString().toStdString();
    switch (m_type.family) {
    case Float: // NaN or an infinity.
        return value.setReal(std::strtod(text.c_str(), nullptr));
    case Binary:
        return value.setBytes(Value::Kind::Blob, QByteArray::fromBase64(QByteArray::fromStdString(text)).toStdString());
    case Decimal:
        return value.setBytes(Value::Kind::Text, ColumnarDialect::withoutPadding(text, m_type.scale));
    case Timestamp:
    case Instant:
        return value.setBytes(Value::Kind::Text, withoutSpareZeros(text, m_type.family == Instant));
    default:
        value.setBytes(Value::Kind::Text, text);
    }
}

} // namespace dd
