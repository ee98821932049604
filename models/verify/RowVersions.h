#pragma once

#include "models/verify/Trace.h"

namespace dd {

class Snapshots;

/// The versions that the warehouse remembers of the row with this key, newest first. They come from the table's
/// history, or else from its change log or its kept changes. `key` is in the target's terms.
std::vector<RowVersion> readRowVersions(const Project& project, const Snapshots& snapshots, const RowSearch& key);

} // namespace dd
