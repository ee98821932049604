#pragma once

#include "models/db/TemporaryTable.h"
#include "models/project/Project.h"
#include "models/state/LoadCounts.h"
#include "models/state/LoadRecord.h"
#include "models/target/TargetTable.h"

namespace dd {

/// Returns one table's rows in a target, and the tables beside that, to their state before some runs. Every write gives
/// a row the number of its run, and keeps the row as it was. So the rows that bear one of those numbers go, and the
/// kept rows that an earlier run had written come back.
class Restoration
{
public:
    /// `warehouse` must outlive it. `checkpoint` describes the target, so no source is needed. `runs` are all that have
    /// loaded it since `first` began.
    Restoration(WarehouseConnection& warehouse, const Project& project, const TableDefinition& table,
                const Checkpoint& checkpoint, const std::vector<qint64>& runs, LoadRecord first);
    Q_DISABLE_COPY_MOVE(Restoration)
    ~Restoration() = default;

    // These only read.
    /// Whether the target and its kept changes have the columns that the checkpoint lists, with the same types.
    bool hasExpectedColumns() const;
    /// Whether the runs have so many entries, and no two of them restore the same key.
    bool hasAllEntries(qint64 expected) const;
    qint64 rowsToRestore() const;
    qint64 rowsToRemove() const;

    /// Call it before the transaction.
    void prepare();

    struct Result {
        LoadCounts counts;
        ColumnChangeCounts columns;
        std::optional<qint64> keptChanges;
        bool hasChanges = false; ///< In any of the tables.
    };
    /// In a write transaction. `run` is that of the undo. It brings `state` up to date.
    Result apply(qint64 run, TargetState& state);

private:
    /// The kept rows that come back: all that follows FROM.
    QString earlierRows() const;
    /// True for the rows that one of the runs has written, in the target or beside it.
    QString isUndone() const;
    void restoreByKey(qint64 run, Result& result);
    void restoreAppended(qint64 run, Result& result);
    qint64 insertEarlierRows(const QString& narrowing) const;
    std::vector<WarehouseDialect::Assignment> earlierValues() const;
    bool restoreHistory() const;

    WarehouseConnection& m_warehouse;
    const WarehouseDialect& m_sql;
    TargetTable m_target;
    QString m_runs; ///< As a list for IN.
    LoadRecord m_first;
    Columns m_inTarget; ///< As the catalogue has them. Empty if the target is missing.
    std::optional<TableInfo> m_kept;
    std::optional<TemporaryTable> m_earlier;
};

} // namespace dd
