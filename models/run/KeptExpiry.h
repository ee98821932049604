#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/project/Project.h"

namespace dd {

/// Deletes the kept changes of the project's runs that are older than their tables' periods at `now`. That includes
/// tables that are paused, or no longer in the project. A target that another run has locked is left for the next time.
void expireKeptChanges(const Project& project, WarehouseConnection& warehouse, const QDateTime& now);

} // namespace dd
