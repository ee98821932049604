#pragma once

#include "models/run/RunOptions.h"
#include "models/state/Databases.h"
#include "models/state/RunRecord.h"

namespace dd {

/// What the tables of one run share. All of it must outlive them.
struct RunContext {
    const Project& project;
    const Databases& databases;
    const RunOptions& options;
    const RunRecord& record;
    RunObserver& observer;
    const Cancellation& cancellation;
    RunResources& resources;
    QString repositoryId;
    /// What a follower has loaded of the table at hand in this run so far; else null.
    const TableReport* earlierLoads = nullptr;
    bool mayShareCapture = true; ///< As in SourceContext.
};

} // namespace dd
