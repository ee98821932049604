#pragma once

#include "models/diff/RowsChecksum.h"
#include "models/run/LoadJob.h"
#include "models/source/ChangeSource.h"
#include "models/state/CommitAudit.h"

namespace dd {

/// What the read of a full load has learnt that helps to verify the target.
struct FullRead {
    std::optional<RowsChecksum> checksum; ///< Of all the rows of one snapshot, in the warehouse's forms.
    bool wasFoundInTarget = false;        ///< They have been compared with the target's, and the load changes none.
};

/// What a run has read, and given to its load.
struct Extracted {
    ChangeSet changes;
    FullRead fullRead;
    /// How many of the target's keys the source no longer has, if the run has compared them.
    std::optional<qint64> goneKeys;
    std::vector<LateGroup> lateness; ///< Of the rows that the window did not reach, and comparing keys has found.
    std::optional<CommitAudit> audit;
    /// Corrects the counts of a load that has not seen all that was read.
    std::function<void(LoadCounts&)> correctCounts = [](LoadCounts&) {};
};

/// How the plan's load learns of deleted rows, unless the run compares keys.
DeleteInput plannedDeletes(const TablePlan& plan);

/// Reads the changes from one state of `source` into `load`, with whatever it takes to find deleted and missing rows.
/// With `mayNarrow`, a full load first compares the rows with the target's, and sends only those that may differ.
Extracted extractChanges(const LoadJob& job, ChangeSource& source, TargetLoad& load, bool mayNarrow = true);

} // namespace dd
