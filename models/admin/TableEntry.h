#pragma once

#include "models/state/Databases.h"

// What happens when a table's settings are entered, in the console or on the command line.

namespace dd {

/// Checks an entry against its source, its target's layout and the entries that share that. Returns it with names as
/// the catalogue spells them. `project` need not have it yet.
TableDefinition confirmEntry(const Project& project, SourcePool& sources, const TableDefinition& table);

/// Gives an entry that is about to be added the settings of the shared target that it joins, if it joins one. It
/// also leaves out what the others do, and finds its deletes if they do.
void joinSharedTarget(const Project& project, SourceConnection& source, TableDefinition& table);

/// That the rows which `before` loaded stay where they are, if `after` has another number in the same target.
QString renumberingCaution(const TableDefinition& before, const TableDefinition& after);

} // namespace dd
