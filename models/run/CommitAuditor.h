#pragma once

#include "models/db/RowSpool.h"
#include "models/plan/TablePlan.h"
#include "models/state/CommitAudit.h"

namespace dd {

/// Compares the timestamps of a load's rows with the times of their commits.
class CommitAuditor
{
public:
    /// Whether the table has timestamps, and its target has them too.
    static bool suits(const TablePlan& plan);

    /// `plan` must outlive it.
    explicit CommitAuditor(const TablePlan& plan);

    /// For a row of the `selected` columns, with hashes, that is followed by the instant of its commit.
    void see(const Row& row);
    /// Call it before the load changes the target. Nothing if it has seen no row with a timestamp.
    std::optional<CommitAudit> finish(WarehouseConnection& warehouse);

private:
    CommitAudit::SlowRow timesOf(const Row& row, Position stamp) const;

    const TablePlan& m_plan;
    const LargeValueDigest m_largeValues;
    CommitAudit m_audit;
    /// The rows with an old timestamp. Only the target can tell whether that came late, or was left alone.
    RowSpool m_oldRows;
};

} // namespace dd
