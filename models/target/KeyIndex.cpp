#include "models/target/KeyIndex.h"

#include "models/core/Result.h"

#include <QCryptographicHash>

namespace dd {

QString KeyIndex::name(const Dialect& sql) const
{
    if (!isDeclared)
        return sql.internalName("W_ETL_KEY_" + table.name);
    const QByteArray columns = QCryptographicHash::hash(namesOf(key).join('\n').toUtf8(), QCryptographicHash::Sha256);
    return sql.internalName(declaredPrefix + table.name + '_' + columns.toHex().left(8).toUpper());
}

QStringList KeyIndex::creation(const Dialect& sql, const QString& space) const
{
    if (!isNeededIn(sql))
        return {};
    Columns stored = key;
    for (Column& column : stored)
        column.type = sql.stored(column.type);
    const QString statement = sql.createIndex(name(sql), standIn.value_or(table), stored, unique);
    return {space.isEmpty() || !sql.traits.hasIndexSpaces
                ? statement
                : statement + " TABLESPACE " + sql.quote(typedName(sql, space))};
}

void KeyIndex::create(WarehouseConnection& warehouse, const QString& space) const
{
    const WarehouseDialect& sql = warehouse.dialect();
    // Where an index's name is unique in its schema, a table that was renamed or left behind may still have this one.
    if (isNeededIn(sql) && !sql.traits.ddlCommits)
        warehouse.post(sql.dropIndex(name(sql), table));
    for (const QString& statement : creation(sql, space))
        warehouse.execute(statement);
}

void KeyIndex::drop(WarehouseConnection& warehouse) const
{
    const WarehouseDialect& sql = warehouse.dialect();
    if (!sql.traits.indexesKeys)
        return;
    const auto error = errorOf([&] { warehouse.execute(sql.dropIndex(name(sql), table)); });
    if (error && !sql.traits.ddlCommits) // MySQL has no IF EXISTS for it.
        throw Error(*error);
}

QString typedName(const Dialect& sql, const QString& name)
{
    return name == name.toUpper() ? sql.ownName(name) : name;
}

} // namespace dd
