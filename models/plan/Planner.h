#pragma once

#include "models/capture/ImageStanding.h"
#include "models/compare/Abridger.h"
#include "models/compare/RowHasher.h"
#include "models/load/Deletes.h"
#include "models/load/TargetTable.h"
#include "models/plan/SourceDrift.h"
#include "models/state/Databases.h"
#include "models/window/Window.h"

// The planning of a table's run. It only reads, so the preview shares it.

namespace dd {

/// Where a table stands before a run. Finding it out reads catalogues and state, and of the table's rows at most
/// a loose source's dates.
struct TableStanding {
    /// Throws if no run could load the table as it is set up.
    static TableStanding read(const Project& project, const TableDefinition& table, const Databases& databases);

    /// The stored refresh value, even if the next run is full.
    std::optional<QString> refreshText() const;

    /// Those of its window's inputs that its settings decide.
    WindowInputs limits(const Preferences& preferences) const;
    QStringList warnings() const;
    /// Why a run would fail before it has read a row. A preview goes on.
    std::optional<Error> fault() const;

    /// For these of the source's columns.
    RowHasher hasher(const Columns& columns) const { return {*target.sql, columns, isReadAlike}; }
    Abridger abridger() const { return {*target.sql, source.loaded, source.key, source.scale.zone}; }

    SourceTable source;
    TargetTable target;
    LoadSettings settings;
    std::optional<Checkpoint> checkpoint;
    Origin origin; ///< As it is now.
    SourceDrift drift;
    ImageStanding images;
    QString fullReason;       ///< Empty if the next run is incremental.
    bool isReadAlike = false; ///< The source and the target give the same value in the very same form.
};

struct PlanOptions {
    bool full = false;
    Clock clock; ///< Stands in for the source's clock, if set.
    Clock asOf;  ///< The time to pretend it is, if set. The source's clock still tells the true one.
    std::optional<Position> refresh; ///< Stands in for the stored refresh value, in a what-if.
    /// A run loads in full on a mere suspicion that rows were lost. Verify goes without, so as to show which ones were.
    bool takesPrecautions = true;
};

/// What the next run of a table will do.
struct TablePlan : TableStanding {
    static TablePlan make(const Project& project, const TableDefinition& table, const Databases& databases,
                          const PlanOptions& options = {});

    /// For a Foresight: what that is likely to ask, once the repository is ensured.
    static Queries queriesOfWarehouse(const TableDefinition& table, WarehouseConnection& warehouse);

    const TableDefinition& definition() const { return source.definition; }
    /// Whether the run loads every row of a table, with no value altered.
    bool takesRowsAsTheyAre() const;
    /// How the run learns which rows are gone.
    DeleteEvidence deleteEvidence() const;

    /// Throws an Error of the kind Passing if the table is no longer as it was planned for. Call it in a Snapshot.
    /// Returns how it stands now.
    TableCondition checkSourceUnchanged(SourceConnection& connection) const;
    /// For a Foresight.
    Queries queriesToCheckSource(const SourceConnection& connection) const;

    Window window;
    std::optional<Position> instant; ///< The time of the run, where its window depends on that.
    QStringList cautions;            ///< warnings(), and those about this window.
    QStringList notes;
};

/// A clock that stands at a time typed in the source's zone.
Clock clockAt(const QString& time, const SourceZone& zone);

} // namespace dd
