#pragma once

#include "models/verify/RowSearch.h"

namespace dd {

struct TablePlan;

/// Why no row of this table can be loaded by itself now, if none can.
std::optional<Error> obstacleToLoadingOneRow(const TablePlan& plan);

/// Loads the one row of the source that has these values, as a run of its own, and returns that run's number. It
/// compares no other row and leaves the refresh value alone. Throws unless exactly one row matches.
qint64 loadRow(const Project& project, const QString& table, const std::vector<TraceTerm>& terms,
               const Cancellation& cancellation = {}, const Clock& clock = {});

} // namespace dd
