#include "models/db/KeyRange.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dd {
namespace {

QJsonValue keyPartToJson(const Value& value)
{
    if (value.kind() == Value::Kind::Blob)
        return QJsonObject{{"hex", value.hex()}};
    if (value.kind() == Value::Kind::Real)
        return QJsonObject{{"real", value.real()}};
    if (value.kind() == Value::Kind::Integer)
        return value.integer();
    return value.isNull() ? QJsonValue() : value.text();
}

Value keyPartFromJson(const QJsonValue& json)
{
    Value value;
    if (json["real"].isDouble())
        value.setReal(json["real"].toDouble());
    else if (json.isObject())
        value.setBytes(Value::Kind::Blob, QByteArray::fromHex(json["hex"].toString().toLatin1()).toStdString());
    else if (json.isDouble())
        value = json.toInteger();
    else if (json.isString())
        value = json.toString();
    return value;
}

KeyRange narrowedTo(const KeyRange& range, const Value& value)
{
    KeyRange narrower{range.fixed};
    narrower.fixed.push_back(value);
    return narrower;
}

} // namespace

KeyRange KeyRange::fromJson(const QString& text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    KeyRange range{.lower = keyPartFromJson(json["lower"]),
                   .upper = keyPartFromJson(json["upper"]),
                   .hasLower = json["hasLower"].toBool()};
    for (const QJsonValue value : json["fixed"].toArray())
        range.fixed.push_back(keyPartFromJson(value));
    return range;
}

QString KeyRange::toJson() const
{
    QJsonArray values;
    for (const Value& value : fixed)
        values << keyPartToJson(value);
    const QJsonObject json{
        {"fixed", values}, {"lower", keyPartToJson(lower)}, {"upper", keyPartToJson(upper)}, {"hasLower", hasLower}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

// Constants, since a statement that streams can bind nothing.
QString KeyRange::condition(const SourceDialect& sql, const Columns& index, const QString& alias) const
{
    QStringList parts;
    const auto compare = [&](std::size_t position, const char* sign, const Value& value) {
        const Column& column = index.at(position);
        parts << sql.column(alias, column.name)
                     + (value.isNull() ? QString(" IS NULL") : sign + sql.keyConstant(value, column.type));
    };
    for (std::size_t i = 0; i < fixed.size(); ++i)
        compare(i, " = ", fixed[i]);
    if (!lower.isNull())
        compare(fixed.size(), hasLower ? " >= " : " > ", lower);
    if (!upper.isNull())
        compare(fixed.size(), " < ", upper);
    return parts.isEmpty() ? "1 = 1" : parts.join(" AND ");
}

std::vector<KeyRange> KeyRange::cutBefore(const Value& value) const
{
    std::vector<KeyRange> parts{{fixed, lower, value, hasLower}, {fixed, value, upper}};
    if (lower.isNull() && upper.isNull())
        parts.insert(parts.begin(), narrowedTo(*this, {}));
    return parts;
}

std::vector<KeyRange> KeyRange::cutAround(const Value& value) const
{
    std::vector<KeyRange> parts = cutBefore(value);
    parts.back().hasLower = false;
    parts.insert(parts.end() - 1, narrowedTo(*this, value));
    return parts;
}

} // namespace dd
