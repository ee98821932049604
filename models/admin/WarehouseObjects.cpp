#include "models/admin/WarehouseObjects.h"

#include "models/core/Result.h"
#include "models/db/Registry.h"
#include "models/rules/Calendar.h"
#include "models/source/SourceTable.h"
#include "models/state/Databases.h"
#include "models/target/DeclaredIndexes.h"
#include "models/target/KeptTable.h"
#include "models/target/Target.h"
#include "models/target/TargetInspection.h"
#include "models/target/TargetSchema.h"

namespace dd {

namespace {

/// Its address may not tell all, as between MariaDB and MySQL. It has to do where the server cannot be asked.
const Dialect& dialectOfWarehouse(const Project& project, const Cancellation& cancellation)
{
    const WarehouseDialect* dialect = &project.warehouse.warehouseDialect();
    errorOf([&] { dialect = &project.warehouse.openWarehouse(Access::Read, cancellation)->dialect(); });
    return *dialect;
}

} // namespace

QString warehouseDdl(const Project& project, const QStringList& tables, std::optional<Engine> other,
                     const Cancellation& cancellation)
{
    const Dialect& sql =
        other ? static_cast<const Dialect&>(dialectOf(*other)) : dialectOfWarehouse(project, cancellation);
    SourcePool sources(project, cancellation);
    QSet<QString> targets;
    const QString space = project.preferences.indexSpace;
    QString script = "-- "
                     + tr("These are the warehouse's tables in the dialect of %1. Runs create their own tables, and "
                          "never load into one that was made by hand.")
                           .arg(sql.name())
                     + '\n';
    const auto add = [&](const QStringList& statements) {
        script += '\n';
        for (const QString& statement : statements)
            script += sql.inScript(statement);
    };
    for (const TableDefinition& table : project.select(tables)) {
        if (!targetOf(table, sql).capabilities.holdsOurRows || targets.contains(table.targetName().toUpper()))
            continue;
        targets << table.targetName().toUpper();
        forTable(table.name, [&] {
            const SourceTable from = SourceTable::resolve(*sources.open(table.source), table);
            const TargetLayout layout = TargetLayout::of(sql, table, from.key, from.loaded, space);
            const TargetTable target = inspectTarget(nullptr, layout, std::nullopt);
            QStringList statements = TargetSchema(target).creation();
            for (const KeyIndex& index : DeclaredIndexes::on(target.place, target.indexableColumns(), table.indexes))
                statements << index.creation(sql, space);
            add(statements);
        });
    }
    if (!tables.isEmpty() || !project.preferences.hasAnalysisDates())
        return script;
    std::vector calendar{CalendarTable::days(sql)};
    for (const Reference kind : {Reference::Rates, Reference::Costs}) {
        if (const auto reference = ReferenceTable::find(*sources.open({}), project.references, kind))
            calendar.push_back(CalendarTable::flattened(sql, *reference));
    }
    for (const CalendarTable& table : calendar)
        add(QStringList(sql.createTable(table.place, sql.definitions(table.columns)))
            + KeyIndex{table.place, table.key()}.creation(sql, space));
    return script;
}

qint64 remakeIndexes(WarehouseConnection& warehouse, const TableDefinition& table, const Sharer& loaded,
                     const QString& space)
{
    const WarehouseDialect& sql = warehouse.dialect();
    const Checkpoint& checkpoint = loaded.checkpoint;
    const auto target = checkpoint.target.ownsTarget ? warehouse.find(TargetLayout::placeOf(sql, table)) : std::nullopt;
    if (!target)
        return 0;
    const TableName place = TargetLayout::placeOf(sql, table).sibling(target->place.name);
    const auto columnsNamed = [&](const QStringList& names) {
        Columns columns;
        for (const QString& name : names) {
            if (const Column* column = findColumn(target->columns, name))
                columns.push_back(*column);
        }
        return columns;
    };
    const bool isShared = loaded.part.contains('#') && findColumn(target->columns, datasourceColumn);
    std::vector indexes{TargetLayout::keyIndex(sql, place, columnsNamed(checkpoint.settings.key),
                                               checkpoint.settings.load == LoadMode::Merge, isShared)};
    indexes.push_back(KeptTable::indexOf(sql, place));
    if (checkpoint.target.alignVersion)
        indexes.push_back(TargetLayout::versionsIndex(sql, place));
    if (checkpoint.target.historyAt)
        indexes.push_back(TargetLayout::historyIndex(sql, place, columnsNamed(checkpoint.target.historyKey)));
    qint64 count = 0;
    for (KeyIndex& index : indexes) {
        const auto info = warehouse.find(index.table);
        if (!info || !index.isNeededIn(sql))
            continue;
        index.table.name = info->place.name;
        index.drop(warehouse);
        index.create(warehouse, space);
        ++count;
    }
    // One on a column that is yet to come is left to the next run.
    std::vector<QStringList> declared = table.indexes;
    std::erase_if(declared, [&](const QStringList& names) { return std::ssize(columnsNamed(names)) < names.size(); });
    DeclaredIndexes(warehouse, place).dropAll();
    DeclaredIndexes(warehouse, place).reconcile(declared, space);
    return count + std::ssize(declared);
}

qint64 rebuildIndexes(const Project& project, const Cancellation& cancellation)
{
    if (!project.warehouse.exists())
        return 0;
    const auto warehouse = project.warehouse.openWarehouse(Access::Write, cancellation);
    const Repository repository(warehouse.get());
    if (!repository.id())
        return 0;
    qint64 count = 0;
    QSet<QString> done;
    // `guard` names the lock.
    const auto rebuild = [&](const TableDefinition& table, const QString& guard) {
        const auto lock = repository.lockTarget(guard);
        const auto checkpoint = repository.checkpointOf(table.checkpointKey());
        if (!checkpoint || !checkpoint->target.ownsTarget || done.contains(table.targetName().toUpper()))
            return;
        done << table.targetName().toUpper();
        std::optional<Transaction> transaction;
        // DuckDB ends the process at a commit that has dropped an index and made another of its name.
        if (!warehouse->dialect().traits.indexesBarChanges)
            transaction.emplace(*warehouse, TransactionKind::Write);
        count += remakeIndexes(*warehouse, table, {table.checkpointKey(), *checkpoint}, project.preferences.indexSpace);
        if (transaction)
            transaction->commit();
    };
    for (const TableDefinition& table : project.tables)
        forTable(table.name, [&] { rebuild(table, table.targetName()); });
    for (const char* name : calendarNames) {
        if (project.preferences.hasAnalysisDates())
            rebuild({.target = name}, calendarNames[0]);
    }
    return count;
}

} // namespace dd
