#pragma once

#include "models/run/RunObserver.h"
#include "models/state/RunRecord.h"

namespace dd {

// What a run tidies up in the warehouse. A failure is only logged.

/// Before its tasks: what was begun or queued for tables that the project no longer loads that way.
void discardLeftovers(const Project& project, WarehouseConnection& warehouse, RunObserver& log);
/// After it has ended: the kept changes and the runs that are too old at `time`.
void deleteOldRecords(const Project& project, WarehouseConnection& warehouse, RunRecord& record, const QDateTime& time,
                      RunObserver& log);

} // namespace dd
