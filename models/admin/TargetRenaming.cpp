#include "models/admin/TargetRenaming.h"

#include "models/admin/WarehouseObjects.h"
#include "models/core/Result.h"
#include "models/load/DeclaredIndexes.h"
#include "models/load/LakeJournal.h"
#include "models/load/PartialLoad.h"
#include "models/load/TargetLayout.h"
#include "models/state/Databases.h"

namespace dd {
namespace {

/// Those of the whole target, or of each of its parts.
std::vector<Sharer> checkpointsOf(const Repository& repository, const QString& target)
{
    std::vector<Sharer> parts = repository.sharersOf(target);
    if (const auto whole = repository.checkpointOf(target))
        parts.push_back({target.toUpper(), *whole});
    return parts;
}

/// The target, and those of the tables beside it that this product has made.
std::vector<std::pair<TableName, TableName>> renamings(const Dialect& sql, const std::vector<Sharer>& parts,
                                                       const TableName& from, const TableName& to)
{
    std::array isOurs{true, false, false, false}; // In the order of familyOf().
    for (const auto& [part, checkpoint] : parts) {
        isOurs[1] = isOurs[1] || checkpoint.changeLog != ChangeLogState::None;
        isOurs[2] = isOurs[2] || checkpoint.historyAt;
        isOurs[3] = isOurs[3] || checkpoint.alignVersion;
    }
    std::vector<std::pair<TableName, TableName>> pairs;
    for (std::size_t i = 0; i < isOurs.size(); ++i) {
        if (isOurs.at(i))
            pairs.emplace_back(TargetLayout::familyOf(sql, from).at(i), TargetLayout::familyOf(sql, to).at(i));
    }
    return pairs;
}

void renameLoaded(WarehouseConnection& warehouse, const TableDefinition& before, const TableDefinition& after,
                  const QString& indexSpace)
{
    const Repository repository(&warehouse);
    const WarehouseDialect& sql = warehouse.dialect();
    const std::vector<Sharer> parts = checkpointsOf(repository, before.targetName());
    const TableName to = TargetLayout::placeOf(sql, after);
    if (!sameName(TargetLayout::placeOf(sql, before).schema, to.schema))
        throw Error::invalid(tr("A target can be renamed only within its schema."));
    const auto pairs = renamings(sql, parts, TargetLayout::placeOf(sql, before), to);
    for (const auto& [from, name] : pairs) {
        sql.checkLength(name.name);
        const bool wasRenamed = !warehouse.find(from) && checkpointsOf(repository, after.targetName()).empty();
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
    remakeIndexes(warehouse, after, parts.front(), indexSpace);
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
    const auto checkpoint = repository.id() ? repository.checkpointOf(table.partName()) : std::nullopt;
    return checkpoint && checkpoint->ownsTarget && warehouse->find(TargetLayout::placeOf(warehouse->dialect(), table));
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
        const auto oldLock = repository.lockTarget(before.targetName());
        const auto newLock = repository.lockTarget(after.targetName());
        PartialLoad(*warehouse, before).discard();
        if (!repository.id() || checkpointsOf(repository, before.targetName()).empty())
            return;
        repository.ensure();
        settleLastLoad(*warehouse, before);
        renameLoaded(*warehouse, before, after, project.preferences.indexSpace);
    });
}

} // namespace dd
