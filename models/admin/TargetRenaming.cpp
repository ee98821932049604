#include "models/admin/TargetRenaming.h"

#include "models/admin/ValueRegister.h"
#include "models/admin/WarehouseObjects.h"
#include "models/core/Result.h"
#include "models/run/chunks/ChunkLedger.h"
#include "models/state/Databases.h"
#include "models/target/DeclaredIndexes.h"
#include "models/target/KeptTable.h"
#include "models/target/Target.h"
#include "models/target/TargetLayout.h"

namespace dd {
namespace {

/// The tables that bear the target's name, each with its new one.
std::vector<std::pair<TableName, TableName>> renamings(const Dialect& sql, const std::vector<ValuePlace>& places,
                                                       const TableName& to)
{
    std::vector<std::pair<TableName, TableName>> pairs;
    for (const ValuePlace& place : places) {
        switch (place.kind) {
        case ValuePlace::Kind::Rows:
            pairs.emplace_back(place.table, to.sibling(to.name + place.ending));
            break;
        case ValuePlace::Kind::KeptChanges:
            pairs.emplace_back(place.table, KeptTable::placeOf(sql, to));
            break;
        case ValuePlace::Kind::WorkTables: // They have been dropped.
        case ValuePlace::Kind::QueuedKeys: // The next run drops them, and compares every row.
        case ValuePlace::Kind::Findings:   // Repository::rename() moves these three.
        case ValuePlace::Kind::RunRecords:
        case ValuePlace::Kind::Checkpoint:
        case ValuePlace::Kind::Log: // These two go by the table's own name.
        case ValuePlace::Kind::CaptureTables:
            break;
        }
    }
    return pairs;
}

void renameLoaded(const Project& project, WarehouseConnection& warehouse, const TableDefinition& before,
                  const TableDefinition& after)
{
    const Repository repository(&warehouse);
    const WarehouseDialect& sql = warehouse.dialect();
    const std::vector<Sharer> parts = repository.partsOf(before.targetName());
    const TableName to = TargetLayout::placeOf(sql, after);
    if (!sameName(TargetLayout::placeOf(sql, before).schema, to.schema))
        throw Error::invalid(tr("A target can be renamed only within its schema."));
    const auto pairs = renamings(sql, valuePlacesOf(project, ValueHolder::of(before, warehouse), warehouse), to);
    for (const auto& [from, name] : pairs) {
        sql.checkLength(name.name);
        const bool wasRenamed = !warehouse.find(from) && repository.partsOf(after.targetName()).empty();
        if (warehouse.find(name) && !wasRenamed)
            throw Error::invalid(tr("The warehouse already has a table %1.").arg(name.text()),
                                 tr("Choose another target name, or rename that table."));
    }

    std::optional<Transaction> transaction(std::in_place, warehouse, TransactionKind::Write);
    for (const auto& [from, name] : pairs) {
        const auto info = warehouse.find(from);
        if (!info)
            continue;
        // Their names have the table's in them.
        const TableName spelt = from.sibling(info->place.name);
        KeyIndex{spelt}.drop(warehouse);
        DeclaredIndexes(warehouse, spelt).dropAll();
        warehouse.execute(sql.renameTable(spelt, name.name));
    }
    remakeIndexes(warehouse, after, parts.front(), project.preferences.indexSpace);
    if (sql.traits.ddlCommits) { // The records still have to move together.
        transaction->commit();
        transaction.emplace(warehouse, TransactionKind::Write);
    }
    for (const Sharer& each : parts)
        repository.rename(each.part, to.text() + each.part.mid(before.targetName().toUpper().size()));
    transaction->commit();
}

} // namespace

bool changesTarget(const TableDefinition& before, const TableDefinition& after)
{
    return !sameName(before.targetName(), after.targetName());
}

bool hasLoadedTarget(const Project& project, const TableDefinition& table, const Cancellation& cancellation)
{
    const auto warehouse = openWarehouse(project, cancellation);
    const Repository repository(warehouse.get());
    const auto checkpoint = repository.id() ? repository.checkpointOf(table.checkpointKey()) : std::nullopt;
    return checkpoint && checkpoint->target.ownsTarget
           && warehouse->find(TargetLayout::placeOf(warehouse->dialect(), table));
}

void takeSharersAlong(const Project& project, Project& edited, const QString& name)
{
    for (TableDefinition& each : edited.tables) {
        if (!each.sharesTargetWith(project.table(name)))
            continue;
        each.target = edited.table(name).targetName();
        each.takeTargetSettings(edited.table(name));
    }
}

void renameTarget(const Project& project, const TableDefinition& before, const TableDefinition& after,
                  const Cancellation& cancellation)
{
    if (!changesTarget(before, after) || !project.warehouse.exists())
        return;
    forTable(before.name, [&] {
        const auto warehouse = project.warehouse.openWarehouse(Access::Write, cancellation);
        const Repository repository(warehouse.get());
        const auto oldLock = lockAndRecover(*warehouse, before);
        const auto newLock = repository.lockTarget(after.targetName());
        ChunkLedger(*warehouse, before).discard();
        if (!repository.id() || repository.partsOf(before.targetName()).empty())
            return;
        repository.ensure();
        renameLoaded(project, *warehouse, before, after);
    });
}

} // namespace dd
