#pragma once

#include "models/target/TargetTable.h"

namespace dd {

/// Matches the columns that the target loads now with those that its `checkpoint` remembers and the catalogue's `info`
/// has. Throws if a column has changed in a way that the target cannot follow.
void reconcileColumns(TargetTable& target, const Checkpoint& checkpoint, const TableInfo& info);
/// Brings the target's `key`, `stored` and `derived` columns into line with its `loaded` ones.
void resolveTypes(TargetTable& target);

} // namespace dd
