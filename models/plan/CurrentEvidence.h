#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/state/Evidence.h"

namespace dd {

/// The evidence on record, less whatever a glance at the target refutes. `checkpoint` is the table's.
Evidence currentEvidence(WarehouseConnection& warehouse, const Project& project, const TableDefinition& table,
                         const Checkpoint& checkpoint);

} // namespace dd
