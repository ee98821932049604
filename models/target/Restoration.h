#pragma once

#include "models/project/Project.h"
#include "models/state/Checkpoint.h"
#include "models/state/LoadRecord.h"

namespace dd {

/// Which runs of which table are undone.
struct RestorationRequest {
    const Project& project;
    const TableDefinition& table;
    const Checkpoint& checkpoint; ///< It describes the target, so no source is needed.
    std::vector<qint64> runs;     ///< All that have loaded the table since `first` began.
    LoadRecord first;
};

/// Returns one table's rows in a target, and in the tables beside that, to their state before some runs.
class Restoration
{
public:
    Restoration() = default;
    virtual ~Restoration() = default;
    Q_DISABLE_COPY_MOVE(Restoration)

    // These only read.
    /// Whether the target and its kept changes have the columns that the checkpoint lists, with the same types.
    virtual bool hasExpectedColumns() const = 0;
    /// Whether the runs have so many entries, and no two of them restore the same key.
    virtual bool hasAllEntries(qint64 expected) const = 0;
    virtual qint64 rowsToRestore() const = 0;
    virtual qint64 rowsToRemove() const = 0;

    /// Call it before the transaction.
    virtual void prepare() = 0;

    struct Result {
        LoadCounts counts;
        ColumnChangeCounts columns;
        std::optional<qint64> keptChanges;
        bool hasChanges = false; ///< In any of the tables.
    };
    /// In a write transaction. `run` is that of the undo. It brings `state` up to date.
    virtual Result apply(qint64 run, TargetState& state) = 0;
};

} // namespace dd
