#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/state/ChangeFigures.h"
#include "models/target/TargetTable.h"

namespace dd {

// In these functions, `pairs` is a FROM item that joins the target's rows `t` to the rows `s` that overwrite them.

/// Adds to `changes` in how many pairs each of `columns` differs, and returns the number of pairs.
qint64 countColumnChanges(WarehouseConnection& warehouse, const QString& pairs, const Columns& columns,
                          ColumnChangeCounts& changes);

/// A load's `counts` as a review judges them. A row that differs only in a column which is new, or is now read
/// differently, has not changed in the source.
LoadCounts countsForReview(WarehouseConnection& warehouse, const QString& pairs, const TargetTable& target,
                           LoadCounts counts);

/// Counts as countColumnChanges() does. If one column gets the same value in most of the rows, which is the mark of a
/// faulty update, it returns a sentence that says so.
Message describeChanges(WarehouseConnection& warehouse, const QString& pairs, const Columns& columns,
                        ColumnChangeCounts& changes);

} // namespace dd
