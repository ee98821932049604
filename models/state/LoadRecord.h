#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/state/ChangeFigures.h"
#include "models/state/UsualChanges.h"

namespace dd {

struct Checkpoint;

/// What one run did to one target, as far as review and undo need to know it. It commits with the rows. The sweep's
/// repairs are added to the record of the run in which they take place.
struct LoadRecord {
    /// For a run that is about to load a target whose checkpoint is `before`.
    static LoadRecord beginning(const Checkpoint& before, Position time);

    Position time = 0; ///< By the source's clock.
    bool isFirstLoad = false;
    bool isOrdinary = true; ///< As in PastLoad.
    bool hasChanges = false;
    bool lacksKeptChanges = false; ///< It changed rows, and did not keep their earlier values.
    qint64 changedRows = 0;        ///< Updated or deleted.
    ColumnChangeCounts columns;

    // The checkpoint before it.
    qint64 previousRun = 0; ///< 0 if an earlier release made that load.
    QString shape;          ///< Its shapeOf().
    std::optional<Position> refresh;
    std::optional<Position> historyAt;
    std::optional<qint64> alignVersion;

    /// How many entries it has in the table of kept changes. Nothing if it kept none, or they have expired.
    std::optional<qint64> keptChanges;
    qint64 undoneBy = 0;
};

/// Changes with the target's columns, key, rules and history, and with what is private in it.
QString shapeOf(const Checkpoint& checkpoint);
/// "its key has changed". Empty if the two shapes are the same.
Message changeOfShape(const QString& was, const QString& is);

/// The LoadRecords of one target, or of one table's part of it. They are columns of W_ETL_RUN_SDTL.
class LoadRecords
{
public:
    /// The repository must exist. `target` is a checkpointKeyOf().
    LoadRecords(WarehouseConnection& warehouse, QString target)
        : m_database(warehouse.repository()), m_target(std::move(target))
    {
    }

    std::optional<LoadRecord> of(qint64 run) const;
    /// The loads by the project with this id, apart from those of `exceptRun` and those that were undone.
    std::vector<PastLoad> pastLoads(const QString& project, qint64 exceptRun) const;

    // Call these in a write transaction.
    /// `task` is the table's position in that run.
    void store(qint64 run, std::size_t task, const LoadRecord& record) const;
    /// For a run that has kept some rows of a load which was held. They expire like any others.
    void noteHeldRows(qint64 run, std::size_t task) const;
    void noteUndone(qint64 run, qint64 by) const;
    /// So many of the run's kept changes have been erased on purpose.
    void noteErased(qint64 run, qint64 entries) const;
    void noteExpired(qint64 run) const;

private:
    void update(qint64 run, const QString& assignment) const;

    WarehouseConnection& m_database;
    QString m_target;
};

} // namespace dd
