#pragma once

#include "models/compare/LargeValueDigest.h"
#include "models/compare/RowHasher.h"
#include "models/source/CaptureMethod.h"
#include "models/source/SourceDrift.h"
#include "models/state/Databases.h"
#include "models/target/Target.h"

namespace dd {

/// Where a table stands before a run. Finding it out reads catalogues and state, and of the table's rows at most a
/// loose source's dates.
struct TableInspection {
    /// Throws if no run could load the table as it is set up.
    static TableInspection read(const Project& project, const TableDefinition& table, const Databases& databases);

    const TableDefinition& definition() const { return source.definition; }
    const CaptureMethod& captureMethod() const { return captureMethodOf(definition()); }
    const Target& targetKind() const { return targetOf(definition(), *target.sql); }
    /// Whether the target's rows can be read and compared. An external loader's cannot.
    bool isTargetReadable() const { return targetKind().capabilities.holdsOurRows; }

    std::optional<SourceCursor> cursor() const { return checkpoint ? std::optional(checkpoint->cursor) : std::nullopt; }
    /// The checkpoint of the load that left the target as it is.
    const std::optional<Checkpoint>& lastLoad() const { return target.unshared ? target.unshared : checkpoint; }
    /// The stored refresh value, even if the next run is full.
    std::optional<QString> refreshText() const;
    /// The inputs of its window that its settings decide.
    WindowInputs limits(const Preferences& preferences) const;
    Warnings warnings() const;
    /// Why a run would fail before it has read a row. A preview goes on.
    std::optional<Error> fault() const;

    /// Notes in `next` how a load under this inspection reads its rows.
    void describeSettingsIn(Checkpoint& next) const;
    /// Gives `next` tokens with which the next run stays incremental, but reads its whole window again. That is needed
    /// after any change by which rows that the source remembers as loaded may be missing.
    void outdateCapture(SourceCursor& next) const
    {
        next.token = randomToken();
        next.sourceToken = capture.token;
    }

    /// For these of the source's columns.
    RowHasher hasher(const Columns& columns) const { return {*target.sql, columns, isReadAlike}; }
    LargeValueDigest largeValues() const { return {*target.sql, source.loaded, source.key, source.scale.zone}; }
    /// `warehouse` must outlive the guard.
    ChangeGuard changeGuard(WarehouseConnection& warehouse, AcceptedChanges accepted = {},
                            const Review& review = {}) const
    {
        return {warehouse, target, accepted, drift.deleteRefusal, review};
    }

    SourceTable source;
    TargetTable target;
    LoadSettings settings;
    std::optional<Checkpoint> checkpoint;
    Origin origin; ///< As it is now.
    SourceDrift drift;
    CaptureState capture;
    Message fullReason;              ///< Empty if the next run is incremental.
    bool isReadAlike = false;        ///< The source and the target give the same value in the very same form.
    bool awaitsDeleteChoice = false; ///< Deleted rows are counted, and left in the target.
    bool hasUnacceptedView = false;  ///< Row security may hide rows, and no user has accepted that.
};

} // namespace dd
