#pragma once

#include "models/target/transactional/Load.h"

namespace dd {

/// Brings a target's _VER table up to date after a load, in the same transaction. Each version holds all the rows that
/// were live. Returns the current version, which is 0 until there has been a row.
qint64 keepVersions(const Load& load, bool opensNewOnes);

/// Makes the target's live rows its newest version, which has this number, and returns how many they are. There is no
/// version 0.
qint64 writeVersion(WarehouseConnection& warehouse, const TargetTable& target, qint64 version, qint64 run);

} // namespace dd
