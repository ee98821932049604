#pragma once

#include "models/health/Inspection.h"
#include "models/plan/TablePlan.h"

namespace dd {

/// Reports what would stop or slow the runs of one table. `databases` has its source, and `sources` the others.
void checkTable(Inspection& inspection, const Project& project, const TableDefinition& table, SourcePool& sources,
                Databases& databases);

} // namespace dd
