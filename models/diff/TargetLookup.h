#pragma once

#include "models/compare/BatchLookup.h"
#include "models/db/Batches.h"
#include "models/plan/TablePlan.h"

namespace dd {

// A closer look at single rows, in which the warehouse judges by the same rule as a merge. The target must be
// comparable.

/// Finds the target's live row with the key of each given one. `given` are the target's columns.
BatchLookup::Query inTarget(const TablePlan& plan, const Columns& given, const QString& results);

/// Hands `take` the `results` for each of `keys` that the target has as a live row. `results` is a select list over the
/// target's row `t`.
void forEachLiveRow(const TablePlan& plan, WarehouseConnection& warehouse, RowStream& keys, const QString& results,
                    const std::function<void(Row&)>& take);

} // namespace dd
