#include "models/target/Target.h"

#include "models/target/command/CommandTarget.h"
#include "models/target/lake/LakeTarget.h"
#include "models/target/transactional/TransactionalTarget.h"

namespace dd {

const Target& targetIn(const Dialect& warehouse)
{
    return warehouse.traits.capabilities.hasTransactions ? transactionalTarget() : lakeTarget();
}

const Target& targetOf(const TableDefinition& table, const Dialect& warehouse)
{
    return table.hasExternalLoader() ? commandTarget() : targetIn(warehouse);
}

std::unique_ptr<Lock> lockAndRecover(WarehouseConnection& warehouse, const TableDefinition& table, Recovery recovery)
{
    std::unique_ptr<Lock> lock = Repository(&warehouse).lockTarget(table.targetName());
    targetIn(warehouse.dialect()).recover(warehouse, table, recovery);
    return lock;
}

} // namespace dd
