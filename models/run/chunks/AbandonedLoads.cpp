#include "models/run/chunks/AbandonedLoads.h"

#include "models/core/Result.h"
#include "models/run/chunks/ChunkLedger.h"
#include "models/state/Repository.h"
#include "models/target/lake/LakeJournal.h"

#include <algorithm>

namespace dd {

namespace {

bool isLoadAbandoned(const Project& project, WarehouseConnection& warehouse, const TableDefinition& target)
{
    const Repository repository(&warehouse);
    const ChunkLedger load(warehouse, target);
    const auto start = load.start();
    if (!start) // Its table of rows has become the target, or was never created.
        return true;
    if (start->origin.project != project.id)
        return false;

    const bool hasOwner = load.owner().has_value();
    const auto table = std::ranges::find_if(project.tables, [&](const TableDefinition& each) {
        return hasOwner ? sameName(each.checkpointKey(), target.checkpointKey())
                        : sameName(ChunkLedger(warehouse, each).rowsPlace().name, load.rowsPlace().name);
    });
    if (table == project.tables.end())
        return true;
    const auto checkpoint = repository.checkpointOf(table->checkpointKey());
    return checkpoint && checkpoint->lastFullRun >= start->run;
}

/// Returns whether there was anything to drop.
bool discardIfAbandoned(const Project& project, WarehouseConnection& warehouse, const TableDefinition& target)
{
    // It asks before it locks too, so as not to get in the way of a run that is about to resume the load.
    if (!isLoadAbandoned(project, warehouse, target))
        return false;
    const auto lock = Repository(&warehouse).lockTarget(target.targetName());
    return isLoadAbandoned(project, warehouse, target) && ChunkLedger(warehouse, target).discard();
}

bool recoverIfAbandoned(const Project& project, WarehouseConnection& lake, const TableDefinition& target)
{
    const auto loadsIt = [&](const TableDefinition& table) {
        return sameName(table.checkpointKey(), target.checkpointKey());
    };
    if (std::ranges::any_of(project.tables, loadsIt))
        return false;
    const Repository repository(&lake);
    const auto load =
        repository.checkpointOf(target.checkpointKey()).value_or(Checkpoint()).lake.value_or(LakeMarks()).unfinished;
    if (!load || !repository.history(project.id).hasRun(load->run))
        return false;
    const auto lock = repository.lockTarget(target.targetName());
    repository.ensure();
    recoverLastLoad(lake, target);
    return true;
}

} // namespace

QStringList discardAbandonedLoads(const Project& project, WarehouseConnection& warehouse)
{
    std::vector<TableDefinition> targets;
    const auto failure = errorOf([&] {
        targets = warehouse.lake() ? targetsWithUnfinishedLoads(warehouse) : ChunkLedger::targetsWithLedgers(warehouse);
    });
    if (failure)
        return {tr("The warehouse could not be searched for work tables that are no longer needed. %1")
                    .arg(failure->text())};

    QStringList notes;
    for (const TableDefinition& target : targets) {
        const auto error = errorOf([&] {
            if (warehouse.lake() ? recoverIfAbandoned(project, warehouse, target)
                                 : discardIfAbandoned(project, warehouse, target))
                notes << tr("Dropped the work tables of an earlier load of %1, which are no longer needed.")
                             .arg(target.checkpointKey());
        });
        if (error && error->kind != Error::Kind::Locked)
            notes << tr("The work tables of an earlier load of %1 could not be dropped; the next run tries again. %2")
                         .arg(target.checkpointKey(), error->text());
    }
    return notes;
}

} // namespace dd
