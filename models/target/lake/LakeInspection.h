#pragma once

#include "models/db/lake/Lake.h"
#include "models/target/TargetTable.h"

namespace dd {

// A lake's rows and its repository can each be set back alone. These functions notice that.

/// For a target without a checkpoint: throws if the lake has such a table, and this product loaded it.
void refuseUnrecordedTarget(WarehouseConnection& lake, const TargetLayout& layout);
/// Notes in `target`, which exists, whether its snapshots are still those that its `checkpoint` remembers.
void inspectLineage(TargetTable& target, Lake& lake, const Checkpoint& checkpoint);
/// For TargetSchema::claim(). A table that is made or written anew begins its snapshots anew, so the interim checkpoint
/// forgets the old ones. `target` must outlive the function.
std::function<void(Checkpoint&)> snapshotForgetter(const TargetTable& target);

} // namespace dd
