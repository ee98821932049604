#include "models/admin/UpgradeChoices.h"

#include "models/state/Checkpoint.h"
#include "models/state/Databases.h"
#include "models/state/Evidence.h"

namespace dd {

std::vector<UndecidedTable> undecidedTables(const Project& project, const Cancellation& cancellation)
{
    const auto warehouse = openWarehouse(project, cancellation);
    const Repository repository(warehouse.get());
    if (!repository.id())
        return {};
    std::vector<UndecidedTable> tables;
    for (const TableDefinition& table : project.tables) {
        const auto checkpoint = repository.checkpointOf(table.checkpointKey());
        if (!checkpoint)
            continue;
        const Evidence evidence =
            Evidence::of(project, table, *checkpoint, repository.lastVerification(table.checkpointKey()));
        if (evidence.awaitsDeleteChoice)
            tables.push_back({table.name, evidence.undecidedDeletes});
    }
    return tables;
}

} // namespace dd
