#pragma once

#include "models/db/Batches.h"
#include "models/db/WarehouseConnection.h"
#include "models/state/ChangeFigures.h"
#include "models/state/LoadCounts.h"
#include "models/target/ChangeSet.h"
#include "models/window/Position.h"

namespace dd {

class Derivation;
struct Checkpoint;

/// How a load stands to the transaction in which the run stores its checkpoint.
enum class TransactionUse {
    FromFirstRow, ///< The rows go straight into the target, so the transaction begins before open().
    ForApply,     ///< It begins just before apply().
    None,         ///< The target commits by itself, in apply(). The transaction follows, for the checkpoint alone.
};

/// What the run hands to a load once all changes have been written.
struct LoadInput {
    ChangeSet changes;
    Position time = 0; ///< For the target's history.
    /// How far the clock on which its versions are dated is ahead of UTC.
    Position versionClockOffset = 0;
    const Derivation* derivation = nullptr; ///< Gives the SQL for the table's rules. It outlives the load's apply().
};

/// What a load has done to its target.
struct LoadResult {
    LoadCounts counts;
    OverwrittenKeys overwrote;
    std::vector<LateGroup> lateness;   ///< Of the late rows that the overlap has rescued.
    bool hasRepeatedAKey = false;      ///< An append has added a row whose unique key its target has already.
    ColumnChangeCounts columns;        ///< Only if the target keeps its changes.
    std::optional<qint64> keptChanges; ///< How many entries it has added to those. Nothing if it keeps none.
    std::optional<HeldChanges> held;   ///< Set if its ChangeGuard has stopped it.
};

/// One load of a table's changes into its target. It knows nothing of where they come from, and neither begins nor
/// commits the transaction of the checkpoint. The run calls its functions in the order in which they stand here. Until
/// apply(), readers see the target as it was.
class TargetLoad
{
public:
    TargetLoad() = default;
    virtual ~TargetLoad() = default;
    Q_DISABLE_COPY_MOVE(TargetLoad)

    virtual TransactionUse transactionUse() const { return TransactionUse::ForApply; }
    virtual void open() {}

    // One writer is finished before the next is opened. All values are in the warehouse's forms.
    /// Each row has the loaded columns, and then its lateness: NULL, or the refresh value less its delta value.
    virtual std::unique_ptr<BatchWriter> openRows() = 0;
    /// For the keys or rows that `form` names.
    virtual std::unique_ptr<BatchWriter> openDeletes(DeleteInput form) = 0;

    // Two other ways to give it all rows of a full load.
    /// How it could copy the rows from `source` without their being decoded.
    virtual CopyRoute undecodedRouteFrom(Connection& /*source*/) const { return CopyRoute::None; }
    /// Only if there is a route. Returns the number of rows.
    virtual qint64 copyUndecoded(Connection& /*source*/, const TableName& /*table*/,
                                 const std::function<void(qint64)>& /*counter*/)
    {
        Q_UNREACHABLE();
    }
    /// Only if the context has a work table: the rows are those in it.
    virtual void takeWorkTable() { Q_UNREACHABLE(); }

    /// All changes have been written.
    virtual void close(const LoadInput& input) = 0;
    /// Does what has to come before the transaction. It may store an interim checkpoint.
    virtual void prepare() {}
    /// Changes the target, and describes it in the `target` of `next`. The rest of `next` is as the run will store it.
    virtual void apply(Checkpoint& next) = 0;

    /// Keeps some of the rows of a load that is `held`, for people to look at. The transaction of apply() has been
    /// rolled back, and a new one has begun. Returns whether it has kept any.
    virtual bool keepHeldRows() { return false; }

    /// `hasRepeatedAKey` is known after prepare(), and the rest after apply().
    const LoadResult& result() const { return m_result; }

protected:
    LoadResult m_result;
};

} // namespace dd
