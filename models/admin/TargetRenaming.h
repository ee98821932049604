#pragma once

#include "models/project/Project.h"

namespace dd {

/// Whether the step from `before` to `after` gives an entry a target of another name.
bool changesTarget(const TableDefinition& before, const TableDefinition& after);

/// Whether the warehouse has a target that was loaded for this entry.
bool hasLoadedTarget(const Project& project, const TableDefinition& table, const Cancellation& cancellation = {});

/// Gives `name`'s new target to the entries of `edited` that shared its old one in `project`.
void takeSharersAlong(const Project& project, Project& edited, const QString& name);

/// Renames the target of `before` to that of `after`, with the tables beside it, its indexes and all that is on record
/// of it. The next run goes on where the last one ended. If it is cut short, calling it again completes it.
void renameTarget(const Project& project, const TableDefinition& before, const TableDefinition& after,
                  const Cancellation& cancellation = {});

} // namespace dd
