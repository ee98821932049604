#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/state/RunReport.h"

namespace dd {

/// Waits for a lock that nobody holds for long.
std::unique_ptr<Lock> awaitLock(WarehouseConnection& database, const QString& name);

/// Keeps out a second run of the same plan or, without a plan, of the same tables. Nobody waits for this lock, so runs
/// of a frequent plan cannot pile up. `project` is an id. Throws an Error of the kind Locked if it is taken.
std::unique_ptr<Lock> lockWork(WarehouseConnection& warehouse, const QString& project, const RunReport& run);
/// Keeps out a second follower of the project with this id. Throws an Error of the kind Locked if it is taken.
std::unique_ptr<Lock> lockFollowing(WarehouseConnection& warehouse, const QString& project);
/// The lock of lockWork(), for a warehouse whose file cannot be opened while another process has it.
std::unique_ptr<Lock> lockWorkBesideFile(const QString& warehouseFile, const QString& project, const RunReport& run);

} // namespace dd
