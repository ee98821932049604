#pragma once

#include "models/run/RunContext.h"

namespace dd {

/// Loads one table, whose target's lock the caller holds. `report` is filled in as it goes, and is the `position`th of
/// the run's record. If it throws before the report hasLoaded(), the target and its checkpoint are as they were; or, in
/// a warehouse without transactions, the next run finishes the load.
void runTable(const RunContext& context, const TableDefinition& table, TableReport& report, std::size_t position);

} // namespace dd
