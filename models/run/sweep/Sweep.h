#pragma once

#include "models/run/LoadJob.h"

namespace dd {

struct SweepRequest {
    PlanOptions planning;     ///< Those of the run.
    qint64 smallestSlice = 0; ///< In rows.
    /// Adds to a report what the checkpoint proves, writes it to the history, and returns it. It is called in each
    /// transaction that commits a repair or a proof.
    std::function<TableReport(TableReport, const Checkpoint&)> record;
};

/// After `job` has committed `checkpoint`: compares the slices of its table whose turn has come, and repairs what is
/// wrong there. It commits piece by piece, and keeps the checkpoint's proof and the table's report up to date. What it
/// has not done when it throws is owed by the next run.
void sweepTable(const LoadJob& job, Checkpoint& checkpoint, const SweepRequest& request);

} // namespace dd
