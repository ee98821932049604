#include "models/load/KeyIndex.h"

#include "models/core/Result.h"

namespace dd {

QString KeyIndex::creation(const Dialect& sql, const QString& space) const
{
    Columns stored = key;
    for (Column& column : stored)
        column.type = sql.stored(column.type);
    const QString statement = sql.createIndex(name(sql), table, stored, unique);
    return space.isEmpty() || !sql.traits.hasIndexSpaces
               ? statement
               : statement + " TABLESPACE " + sql.quote(typedName(sql, space));
}

void KeyIndex::drop(WarehouseConnection& warehouse) const
{
    const WarehouseDialect& sql = warehouse.dialect();
    const auto error = errorOf([&] { warehouse.execute(sql.dropIndex(name(sql), table)); });
    if (error && !sql.traits.ddlCommits) // MySQL has no IF EXISTS for it.
        throw Error(*error);
}

QString typedName(const Dialect& sql, const QString& name)
{
    return name == name.toUpper() ? sql.ownName(name) : name;
}

} // namespace dd
