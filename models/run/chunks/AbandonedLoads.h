#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/project/Project.h"

namespace dd {

/// Drops the work tables that no run of the project will use again: those of a first load that has committed, and those
/// of a table that has been removed or now has another target. In a warehouse without transactions it first finishes
/// such a load if that has changed rows already. It leaves alone what belongs to another project, and any target whose
/// lock is held, so the caller should hold none. Returns a sentence for each target that it has dealt with, or failed
/// to.
QStringList discardAbandonedLoads(const Project& project, WarehouseConnection& warehouse);

} // namespace dd
