#include "models/target/KeptTable.h"

namespace dd {

namespace {

QString ownDefinitions(const Dialect& sql)
{
    return QString("%1 INTEGER, %2 INTEGER NOT NULL, %3 %6 NOT NULL, %4 %6 NOT NULL, %5 %6 NOT NULL, %7 BIGINT")
        .arg(runColumn, KeptTable::changedByColumn, KeptTable::kindColumn, KeptTable::wasDeletedColumn,
             KeptTable::isLateColumn, sql.letterType(), KeptTable::differencesColumn);
}

} // namespace

TableName KeptTable::placeOf(const Dialect& sql, const TableName& target)
{
    return target.sibling(sql.internalName("W_ETL_KEPT_" + target.name.toUpper()));
}

KeyIndex KeptTable::indexOf(const Dialect& sql, const TableName& target)
{
    return {
        placeOf(sql, target), {{sql.ownName(changedByColumn), ColumnType::plain(ColumnType::Family::Integer)}}, false};
}

QStringList KeptTable::ownColumns()
{
    return {runColumn, changedByColumn, kindColumn, wasDeletedColumn, isLateColumn, differencesColumn};
}

bool KeptTable::fits(const TargetTable& target)
{
    const Columns columns = target.columns();
    const auto collides = [&](const QString& own) { return findColumn(columns, own) != nullptr; };
    return std::ssize(columns) + ownColumns().size() <= target.sql->traits.mostColumns
           && std::ranges::none_of(ownColumns(), collides);
}

void KeptTable::align(WarehouseConnection& warehouse, const TargetTable& target)
{
    const WarehouseDialect& sql = warehouse.dialect();
    const TableName place = placeOf(sql, target.place);
    const QueryPrefetch prefetch(warehouse, warehouse.queriesToFind(place) + warehouse.queriesToFind(target.place));
    const std::optional<TableInfo> kept = warehouse.find(place);
    // The catalogue has the types, since another table may have widened those of a shared target.
    const Columns inTarget = warehouse.find(target.place).value().columns;
    Columns wanted;
    for (const Column& column : target.columns())
        wanted.push_back(*sql.columnMeantBy(column.name, inTarget));

    const auto differs = [&](const Column& column) {
        const Column* own = sql.columnMeantBy(column.name, kept->columns);
        return own && own->type.declared != column.type.declared;
    };
    const auto cannotFollow = [&](const Column& column) {
        return differs(column) && !hasExactly(target.owed.widened, column.name);
    };
    // It has missed a change of type while no changes were kept, so its entries can restore nothing.
    const bool isStale = kept && std::ranges::any_of(wanted, cannotFollow);
    if (isStale)
        warehouse.execute(sql.dropIfExists("TABLE", kept->place));
    if (!kept || isStale) {
        warehouse.execute(sql.createTable(place, sql.definitions(wanted) + ", " + ownDefinitions(sql)));
        indexOf(sql, target.place).create(warehouse, target.indexSpace);
        return;
    }
    // A column that gives up its limit makes room for the others, so the order is that of the target's changes.
    for (const Column& column : target.owed.widened) {
        if (const Column* widened = sql.columnMeantBy(column.name, wanted); widened && differs(*widened))
            warehouse.retype(place, column);
    }
    for (const Column& column : wanted) {
        if (!sql.columnMeantBy(column.name, kept->columns))
            warehouse.execute(QString("ALTER TABLE %1 ADD COLUMN %2").arg(sql.table(place), sql.definitions({column})));
    }
}

} // namespace dd
