#pragma once

#include "models/diff/TableComparison.h"
#include "models/run/sweep/Sweep.h"
#include "models/source/ChangeSource.h"

namespace dd {

// A repair records no proof. Whoever asks for one compares the repaired rows again.

/// Applies what a comparison `found` during the run of `load`, and counts it in that run's report. `plan` is the
/// comparison's.
void repairDuringRun(const Transfer& load, const TablePlan& plan, Corrections& corrections, const Verification& found,
                     const SweepRequest& request);

/// Applies a comparison's corrections as a run of its own, and records its result as repaired with it. The caller has
/// held the target's lock since before the comparison.
void repairAsRun(const Project& project, const Databases& databases, TableComparison& comparison, bool allowMassDelete,
                 Position now);

// For a ChangeSource whose changes are corrections.
DeleteInput evidenceOf(const Corrections& corrections, const TargetTable& target);
ChangeSource::Counts pourCorrections(Corrections& corrections, const ChangeSink& sink);

} // namespace dd
