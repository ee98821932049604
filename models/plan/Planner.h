#pragma once

#include "models/compare/BatchLookup.h"
#include "models/compare/LargeValueDigest.h"
#include "models/compare/RowHasher.h"
#include "models/source/SourceDrift.h"
#include "models/source/images/ImageStanding.h"
#include "models/state/Databases.h"
#include "models/target/Deletes.h"
#include "models/target/TargetTable.h"
#include "models/window/Window.h"

// The planning of a table's run. It only reads, so the preview shares it.

namespace dd {

/// Where a table stands before a run. Finding it out reads catalogues and state, and of the table's rows at most
/// a loose source's dates.
struct TableInspection {
    /// Throws if no run could load the table as it is set up.
    static TableInspection read(const Project& project, const TableDefinition& table, const Databases& databases);

    /// The stored refresh value, even if the next run is full.
    std::optional<QString> refreshText() const;

    /// Those of its window's inputs that its settings decide.
    WindowInputs limits(const Preferences& preferences) const;
    QStringList warnings() const;
    /// Why a run would fail before it has read a row. A preview goes on.
    std::optional<Error> fault() const;

    /// For these of the source's columns.
    RowHasher hasher(const Columns& columns) const { return {*target.sql, columns, isReadAlike}; }
    LargeValueDigest largeValues() const { return {*target.sql, source.loaded, source.key, source.scale.zone}; }

    SourceTable source;
    TargetTable target;
    LoadSettings settings;
    std::optional<Checkpoint> checkpoint;
    Origin origin; ///< As it is now.
    SourceDrift drift;
    CaptureState images;
    QString fullReason;              ///< Empty if the next run is incremental.
    bool isReadAlike = false;        ///< The source and the target give the same value in the very same form.
    bool awaitsDeleteChoice = false; ///< Deleted rows are counted, and left in the target.
    bool hasUnacceptedView = false;  ///< Row security may hide rows, and no user has accepted that.
};

struct PlanOptions {
    bool full = false;
    Clock clock; ///< Stands in for the source's clock, if set.
    Clock asOf;  ///< The time to pretend it is, if set. The source's clock still tells the true one.
    std::optional<Position> refresh; ///< Stands in for the stored refresh value, in a what-if.
    /// A run loads in full on a mere suspicion that rows were lost. Verify goes without, so as to show which ones were.
    bool takesPrecautions = true;
};

/// How a run learns which rows the source has deleted.
enum class DeleteSearch {
    None,
    Trigger,
    Keys,      ///< It compares the keys of both sides, and also loads those that the target lacks.
    KeysLater, ///< A later run does so, since the last comparison is more recent than `compareEvery`.
    AllRows,   ///< It is a full load.
};

/// What the next run of a table will do.
struct TablePlan : TableInspection {
    static TablePlan make(const Project& project, const TableDefinition& table, const Databases& databases,
                          const PlanOptions& options = {});

    /// For a QueryPrefetch: what that is likely to ask, once the repository is ensured.
    static Queries queriesOfWarehouse(const TableDefinition& table, WarehouseConnection& warehouse);

    const TableDefinition& definition() const { return source.definition; }
    /// Whether the run loads every row of a table, with no value altered.
    bool takesRowsAsTheyAre() const;
    /// Whether rows that the source has deleted stay in the target after this run, on purpose.
    bool keepsDeletedRows() const;
    /// Whether a row at this position lies before a starting value that the user set, and before the window too.
    bool isBeforeStart(Position position) const;
    /// Whether a row at this position is not to be loaded now, even if the target lacks it.
    bool leavesAlone(Position position) const
    {
        return isBeforeStart(position) || window.place(position) == Window::Place::After;
    }

    /// Throws an Error of the kind Passing if the table is no longer as it was planned for. Call it in a Snapshot.
    /// Returns how it stands now.
    TableCondition checkSourceUnchanged(SourceConnection& connection) const;
    /// For a QueryPrefetch.
    Queries queriesToCheckSource(const SourceConnection& connection) const;

    Window window;
    std::optional<Position> instant; ///< The time of the run, where its window depends on that.
    QStringList cautions;            ///< warnings(), and those about this window.
    QStringList notes;
    DeleteSearch deleteSearch = DeleteSearch::None;
    std::optional<Position> startingValue; ///< As in its checkpoint. None in a full load.
    /// It is a full load of an append that nobody asked for, so the rows that the source has purged must stay.
    bool reloadsAppend = false;
    bool targetWasEmptied = false;
};

/// Finds the target's live row with the key of each given one. `given` are the target's columns.
BatchLookup::Query inTarget(const TablePlan& plan, const Columns& given, const QString& results);

/// A clock that stands at a time typed in the source's zone.
Clock clockAt(const QString& time, const SourceZone& zone);

} // namespace dd
