#pragma once

#include "models/db/Batches.h"
#include "models/target/LoadContext.h"

namespace dd {

/// The VALID_FROM of a key's first version. It is the earliest date that every database reads.
inline constexpr const char* earliestVersionTime = "1753-01-01 00:00:00";

/// Whether the table's history is dated by timestamps that have no zone, and so on the source's wall clock instead of
/// in UTC. `columns` have the source's types.
bool datesVersionsByWallClock(const TableDefinition& table, const Columns& columns);

/// If the target's history is dated by its rows' timestamps, the column that a load adds to its staged rows for those.
std::optional<Column> versionTimeColumn(const TargetTable& target);

/// `writer`, but it adds that column's value to each row where there is such a column.
std::unique_ptr<BatchWriter> withVersionTimes(std::unique_ptr<BatchWriter> writer, const LoadContext& context);

} // namespace dd
