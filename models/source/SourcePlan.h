#pragma once

#include "models/source/SourceTable.h"
#include "models/state/SourceCursor.h"
#include "models/window/Window.h"

#include <any>

namespace dd {

/// What a capture method's state in the source can vouch for, judged against the table's cursor. The default is that of
/// a method which keeps none.
struct CaptureState {
    std::optional<Error> fault; ///< Why it cannot be used.
    Message fullReason;         ///< Why it calls for a full load, if it does.
    Warnings warnings;
    Warnings warningsOfRuns; ///< About what CaptureMethod::checkSetup() reports in its own way.
    QMap<QString, QString> triggerStamps;
    std::optional<QString> token; ///< The source's copy of the cursor's token, as it is now.
    bool isInStep = false;        ///< It has followed the source since the warehouse's last run.
    /// The rows that it remembers as loaded are in the warehouse, so a run does not read them again.
    bool skipsLoadedRows = false;
    bool isOutdated = false;  ///< It works, but an earlier release installed it.
    bool needsScript = false; ///< Every run is a full load until its script is applied.
    std::any details;         ///< What only its own method can read.
};

/// The source's side of a table's plan. It refers to that plan, which must outlive it.
struct SourcePlan {
    /// Throws an Error of the kind Passing if the table is no longer as it was planned for. Call it in a Snapshot.
    /// Returns how the table stands now.
    TableCondition checkUnchanged(SourceConnection& connection) const;
    /// For a QueryPrefetch: what checkUnchanged() asks.
    Queries queriesToCheck(const SourceConnection& connection) const;
    /// What a query for the window's rows has to cover. An append reads rows without a delta value only to count them.
    DeltaRange rangeToRead() const { return {.after = window.range.after, .upTo = window.range.upTo, .undated = true}; }

    const SourceTable& table;
    const Origin& origin;
    const CaptureState& capture;
    const Window& window;
};

} // namespace dd
