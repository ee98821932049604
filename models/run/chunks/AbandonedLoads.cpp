#include "models/run/chunks/AbandonedLoads.h"

#include "models/core/Result.h"
#include "models/run/chunks/ChunkLedger.h"
#include "models/state/Repository.h"
#include "models/target/Target.h"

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
    return checkpoint && checkpoint->cursor.lastFullRun >= start->run;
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

bool recoverIfAbandoned(const Project& project, WarehouseConnection& warehouse, const OpenLoad& load)
{
    const auto loadsIt = [&](const TableDefinition& table) {
        return sameName(table.checkpointKey(), load.table.checkpointKey());
    };
    if (std::ranges::any_of(project.tables, loadsIt) || !Repository(&warehouse).history(project.id).hasRun(load.run))
        return false;
    lockAndRecover(warehouse, load.table);
    return true;
}

} // namespace

QStringList discardAbandonedLoads(const Project& project, WarehouseConnection& warehouse)
{
    std::vector<TableDefinition> withLedgers;
    std::vector<OpenLoad> openLoads;
    const auto failure = errorOf([&] {
        withLedgers = ChunkLedger::targetsWithLedgers(warehouse);
        openLoads = targetIn(warehouse.dialect()).openLoads(warehouse);
    });
    if (failure)
        return {tr("The warehouse could not be searched for work tables that are no longer needed. %1")
                    .arg(failure->text())};

    QStringList notes;
    const auto attempt = [&](const TableDefinition& target, const std::function<bool()>& clearAway) {
        const auto error = errorOf([&] {
            if (clearAway())
                notes << tr("Dropped the work tables of an earlier load of %1, which are no longer needed.")
                             .arg(target.checkpointKey());
        });
        if (error && error->kind != Error::Kind::Locked)
            notes << tr("The work tables of an earlier load of %1 could not be dropped; the next run tries again. %2")
                         .arg(target.checkpointKey(), error->text());
    };
    for (const TableDefinition& target : withLedgers)
        attempt(target, [&] { return discardIfAbandoned(project, warehouse, target); });
    for (const OpenLoad& load : openLoads)
        attempt(load.table, [&] { return recoverIfAbandoned(project, warehouse, load); });
    return notes;
}

} // namespace dd
