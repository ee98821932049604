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
    Correction kind = Correction::Repair;
};

/// Gives a load the changes of a repair.
using WriteRepair = std::function<ChangeSet(const LoadJob&, TargetLoad&)>;
/// For `corrections`, which must outlive the result.
WriteRepair writerOf(Corrections& corrections);

struct AppliedRepair {
    qint64 run = 0;
    LoadCounts counts;
    Warnings warnings;
};

/// Applies a repair as a run of its own. The caller holds the target's lock.
AppliedRepair applyAsRun(const Project& project, const Databases& databases, const TablePlan& plan,
                         const WriteRepair& write, const RepairRun& repair);

/// Applies a comparison's corrections as a run of its own, and records its result as repaired with it. The caller has
/// held the target's lock since before the comparison.
void repairAsRun(const Project& project, const Databases& databases, TableComparison& comparison, bool allowMassDelete,
                 Position now);

/// Closes what Verify or the sweep has on record against the rows that `run` has repaired.
void closeFindings(const Repository& repository, const QString& target, qint64 run,
                   const std::function<bool(const WrongRow&)>& isRepaired);

/// Gives `load` the corrections as its changes.
ChangeSet transferCorrections(Corrections& corrections, const TargetTable& target, TargetLoad& load);

} // namespace dd
