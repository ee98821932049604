#pragma once

#include "models/db/Connection.h"
#include "models/db/LargeValues.h"
#include "models/state/SourceCursor.h"

namespace dd {

/// Finds one table's changes for one run. It knows nothing of where they go. The run calls its functions in the order
/// in which they stand here. Rows have the source's own values, so they go to a RowPipeline and nowhere else.
class ChangeSource
{
public:
    virtual ~ChangeSource() = default;

    /// Has the source set the changes aside. It is called only if the method capturesChanges().
    virtual void capture() {}

    /// What the run is going to read, so that a source can ask for it all in one round trip.
    struct ReadHints {
        bool readsDeletedKeys = false;
        Queries ownQueries; ///< What the run itself asks of the source afterwards.
    };
    /// The reads see one state of the source for as long as the result exists, which may be null. Throws if the source
    /// is no longer as it was planned for.
    virtual std::unique_ptr<Snapshot> beginRead(const ReadHints& hints) = 0;
    /// The `selected` columns of the rows that have changed. It may be called more than once.
    virtual std::unique_ptr<RowStream> readRows(LargeValues large) = 0;
    /// Whether the source itself has chosen those rows. They are then taken whatever their timestamps are.
    virtual bool hasChosenRows() const { return false; }
    /// Whether each of those rows has one more value, which is the instant of its last commit.
    virtual bool hasCommitTimes() const { return false; }
    /// The keys of the rows that were deleted. It is called only for a table that relies on its capture for those.
    virtual std::unique_ptr<RowStream> readDeletedKeys() { Q_UNREACHABLE(); }
    /// Throws if the captured changes have been replaced meanwhile.
    virtual void checkIntact() const {}

    /// Notes in `cursor` what the next run needs of this one, beyond its window.
    virtual void advance(SourceCursor& cursor) const = 0;
    /// The changes have been committed, and the source may forget them. Returns whether it has stored the cursor's new
    /// token. It throws no Error.
    virtual bool acknowledge() { return false; }
};

} // namespace dd
