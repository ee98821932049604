#pragma once

#include "models/state/RunHistory.h"
#include "models/verify/RunRows.h"

namespace dd {

/// Where the rows of a past run are looked for, and which of them are wanted.
struct RunRowsRequest {
    const Project& project;
    const TableDefinition& table;
    WarehouseConnection& warehouse;
    const RunHistory& history;
    const TableInfo& target;
    qint64 most = 0;
    std::optional<Verdict> only;
    bool hasOnlyNewRows = false; ///< The run overwrote no row, so that all which it wrote were new.
};

/// Fills in the columns and entries of `rows`, and counts those that it can name. A run's kept changes say what it did
/// to each row. What it wrote is still in the target, or else in the kept changes of a later run, or in the table's
/// history.
void readRunRows(RunRows& rows, const RunRowsRequest& request);

} // namespace dd
