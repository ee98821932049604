#pragma once

#include "models/state/RunRecord.h"

namespace dd {

/// The record in the history of a repair, a backfill or an undo, each of which is a run of its own.
class CorrectionRun
{
public:
    /// Records the run as begun. Call Repository::ensure() first. The first two must outlive it.
    CorrectionRun(const Project& project, WarehouseConnection& warehouse, std::vector<TableReport> tasks);

    qint64 number() const { return m_record.number(); }
    /// Calls `work`, and records how it ended. It throws what that throws.
    void perform(const std::function<void()>& work);
    /// Call it in the transaction that changes the task's rows, so that a kill cannot hide them.
    void recordCompletion(std::size_t task, const LoadCounts& counts, const Message& note);

private:
    WarehouseConnection& m_warehouse;
    RunReport m_run;
    RunRecord m_record;
};

} // namespace dd
