#pragma once

#include "models/diff/TableComparison.h"
#include "models/run/sweep/Sweep.h"

namespace dd {

// A repair records no proof. Whoever asks for one compares the repaired rows again.

/// Applies what a comparison `found` during the run of `job`, and counts it in that run's report. `plan` is the
/// comparison's.
void repairDuringRun(const LoadJob& job, const TablePlan& plan, Corrections& corrections, const Verification& found,
                     const SweepRequest& request, bool recomputesRules);

/// Whether the target is as the table's settings want it, so that single rows can be corrected in it.
bool canBeRepaired(const TablePlan& plan);

struct RepairRun {
    Position now = 0;
    bool allowMassDelete = false;
    Message note;                           ///< What the history says that it did.
    std::function<void(qint64 run)> record; ///< Writes to the repository, in the transaction of the load.
};

/// Applies corrections as a run of its own, and returns its number. The caller holds the target's lock.
qint64 applyAsRun(const Project& project, const Databases& databases, const TablePlan& plan, Corrections& corrections,
                  const RepairRun& repair);

/// Applies a comparison's corrections as a run of its own, and records its result as repaired with it. The caller has
/// held the target's lock since before the comparison.
void repairAsRun(const Project& project, const Databases& databases, TableComparison& comparison, bool allowMassDelete,
                 Position now);

/// Gives `load` the corrections as its changes.
ChangeSet transferCorrections(Corrections& corrections, const TargetTable& target, TargetLoad& load);

} // namespace dd
