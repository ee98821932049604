#pragma once

#include "models/project/Project.h"
#include "models/state/Checkpoint.h"

namespace dd {

/// The statements that would create the tables and indexes of `tables` (of the whole project if it is empty) in an
/// empty warehouse: the project's own kind, or `other`.
QString warehouseDdl(const Project& project, const QStringList& tables, std::optional<Engine> other = {},
                     const Cancellation& cancellation = {});

/// Drops and creates the indexes of each of the project's tables in the warehouse, which moves them to the Default DW
/// Index Space. Returns how many there were.
qint64 rebuildIndexes(const Project& project, const Cancellation& cancellation = {});

/// Like rebuildIndexes(), but for one target, which `loaded` describes. The caller holds its lock, and has begun a
/// write transaction.
qint64 remakeIndexes(WarehouseConnection& warehouse, const TableDefinition& table, const Sharer& loaded,
                     const QString& space);

} // namespace dd
