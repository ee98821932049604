#pragma once

#include "models/state/Record.h"
#include "models/state/RunReport.h"

namespace dd {

/// A task's report as a row of W_ETL_RUN_SDTL, without its run, position and SQL.
Record taskRecord(const TableReport& task);
QStringList taskColumns();
/// `row` starts with taskColumns().
TableReport taskFromRow(const Row& row);

/// A run's report as a row of W_ETL_RUN_S, with the columns that every format has.
Record runRecord(const RunReport& run);
RunReport runFromRow(const Row& row);

/// The lock that a run holds while its process lives.
QString runLockName(qint64 run);

} // namespace dd
