#include "models/db/SourceDialect.h"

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
