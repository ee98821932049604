#include "models/plan/CurrentEvidence.h"

#include "models/core/Result.h"
#include "models/state/Repository.h"
#include "models/target/Target.h"

namespace dd {

Evidence currentEvidence(WarehouseConnection& warehouse, const Project& project, const TableDefinition& table,
                         const Checkpoint& checkpoint)
{
    Evidence evidence =
        Evidence::of(project, table, checkpoint, Repository(&warehouse).lastVerification(table.checkpointKey()));
    if (!checkpoint.target.hasRows || !targetOf(table, warehouse.dialect()).capabilities.holdsOurRows)
        return evidence;

    TargetTable target;
    target.sql = &warehouse.dialect();
    target.place = TargetLayout::placeOf(warehouse.dialect(), table);
    target.datasource = table.datasource;
    const qint64 rows = std::max<qint64>(checkpoint.proof.rows(), 1);
    // An account for monitoring may have no right to read the target, and some databases then do not even list it.
    const auto error = errorOf([&] {
        const auto found = warehouse.find(target.place);
        if (!found && warehouse.isWritable())
            evidence.castDoubt(Evidence::Doubt::TargetIsMissing, rows);
        else if (found && !target.hasRowsIn(warehouse, found->place))
            evidence.castDoubt(Evidence::Doubt::TargetIsEmpty, rows);
    });
    if (error && error->kind != Error::Kind::Failed)
        throw Error(*error);
    return evidence;
}

} // namespace dd
