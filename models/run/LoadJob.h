#pragma once

#include "models/pipeline/RowPipeline.h"
#include "models/plan/TablePlan.h"
#include "models/rules/Derivation.h"
#include "models/run/LoadTransaction.h"
#include "models/run/TableProgress.h"

namespace dd {

/// One move of a table's changes into its target. Nothing in it changes while that is under way. Whoever makes it holds
/// the target's lock.
struct LoadJob {
    SourceConnection& source() const { return *databases.source; }
    WarehouseConnection& warehouse() const { return *databases.warehouse; }

    /// For one read of the source, which keeps to the run's rate limit. It adds the limits to `options`.
    RowPipeline newPipeline(RowPipeline::Options options = {}) const;
    /// Whether the rows are sure to be unique, and come so that an index grows at its end.
    bool comesInKeyOrder() const;
    /// Whether the rows go straight into a new target. `workTable` has them all, if there is one.
    bool loadsDirectly(const std::optional<TableName>& workTable) const;

    /// Calls loadInTransaction() with `write` for its first step, and works out the table's rules after that.
    void load(const std::function<ChangeSet(TargetLoad&)>& write, LoadSteps steps,
              const std::optional<TableName>& workTable = {}) const;
    /// The target's upkeep, after a load has committed.
    void maintainTarget(const LoadCounts& counts) const;

    const Project& project;
    const Databases& databases;
    TableProgress& progress;
    const TablePlan& plan;
    Clock now;          ///< The source's, or its stand-in.
    Position began = 0; ///< By that clock, before any row was read.
    qint64 run = 0;
    std::size_t task = 0; ///< The table's position in the record of that run.
    AcceptedChanges accepted;
    Review review;
};

} // namespace dd
