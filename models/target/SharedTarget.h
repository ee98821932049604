#pragma once

#include "models/target/TargetTable.h"

namespace dd {

// The steps of an inspection that concern the other tables of a shared target. Each table's checkpoint has the columns
// that it loads, with its own types. The target has the columns of all, each with the widest of their types.

/// The checkpoint that tells what the existing target is like, for this table. It sets the target's `unshared`.
std::optional<Checkpoint> shapeOf(TargetTable& target, const std::optional<Checkpoint>& checkpoint,
                                  const Sharing& sharing);
/// Spells the table's new columns as the other tables do, since one source's ID is another's id.
void takeSpellings(TargetTable& target, const Checkpoint& shape, const std::vector<Sharer>& sharers);
/// Throws if the other tables have another key, or a column that this one cannot share. Notes what has to be widened.
void reconcileWithSharers(TargetTable& target, const std::vector<Sharer>& sharers, const TableInfo& info);
/// What this table is about to make anew is empty for the others, who would not know. `present` are the target's
/// columns.
void noteWhatSharersLose(TargetTable& target, const std::vector<Sharer>& sharers, const Columns& present);

} // namespace dd
