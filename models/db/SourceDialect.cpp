#include "models/db/SourceDialect.h"

#include "models/core/Decimal.h"

#include <cmath>

namespace dd {

QString SourceDialect::greatestPointer(const QString& from, const Columns& delta) const
{
    return QString(delta.size() == 1 ? "SELECT MAX(%1) FROM %2" : "SELECT MAX(COALESCE(%1)) FROM %2")
        .arg(list(delta), from);
}

QString SourceDialect::newestStamp(const QString& alias, const Column& stamp, const QString& fromWhere) const
{
    return QString("SELECT MAX(%1) %2").arg(column(alias, stamp.name), fromWhere);
}

bool SourceDialect::hasKeyConstant(const Value& value, const ColumnType& type)
{
    const auto isOdd = [](QChar letter) { return letter < ' ' || letter == QChar::ReplacementCharacter; };
    if ((value.isNumber() && !std::isfinite(value.real()))
        || (value.kind() == Value::Kind::Text && std::ranges::any_of(value.text(), isOdd)))
        return false;
    return type.isLoose() || (type.family != ColumnType::Family::Other && type.declared != "money")
           || type.declared == "uuid";
}

QString SourceDialect::keyConstant(const Value& value, const ColumnType& type) const
{
    if (!hasKeyConstant(value, type))
        return {};
    if (value.kind() == Value::Kind::Blob)
        return "X'" + value.hex() + '\'';
    QString text = value.text();
    if (value.isNumber())
        return text;
    if (type.isLoose())
        return literal(text);
    if (type.isNumeric()) // In quotes it would be compared as a float.
        return Decimal::parse(value.bytes()) ? text : QString();
    return literal(type.family == ColumnType::Family::Instant ? text.remove("+00") : text);
}

QString SourceDialect::copyType(const ColumnType& type) const
{
    return type.engine == traits.engine && !type.declared.isEmpty() ? type.declared : stored(type).declared;
}

QString SourceDialect::copyDefinitions(const Columns& columns) const
{
    QStringList items;
    for (const Column& each : columns)
        items << (quote(each.name) + ' ' + copyType(each.type)).trimmed();
    return items.join(", ");
}

} // namespace dd
