#pragma once

#include "models/project/Project.h"
#include "models/source/SourceTable.h"
#include "models/state/SourceCursor.h"
#include "models/window/Window.h"

namespace dd {

/// What has happened to a table's source since its last run, and so what the next run must do about it.
struct SourceDrift {
    std::optional<Error> refusal;       ///< A run fails with it; a preview goes on.
    std::optional<Error> deleteRefusal; ///< A run fails with it if it would delete a row.
    /// Why the target may no longer be what the source was. A merge then loads in full. An append only warns, since
    /// its target may hold rows that the source has purged.
    Message doubt;
    Warnings warnings;
    bool comparesKeys = false; ///< Rows may have gone without firing the trigger.
    bool clockWentBack = false;

    /// Throws if the target was filled from another database, and has not been handed over.
    static SourceDrift between(const std::optional<SourceCursor>& last, const Origin& now, const Project& project,
                               const TableDefinition& table);

    /// `trueTime` is the source's own clock, whatever time the run pretends it is.
    void checkClock(const SourceCursor& last, const Origin& now, Position trueTime, const WindowInputs& inputs,
                    const Project& project, const TableDefinition& table);
};

/// The origin that a run of this table would record, but for its triggers and its clock.
Origin currentOrigin(const Project& project, const SourceTable& table, SourceConnection& source);
/// Like the other overload, but for rows that come from no one table.
Origin currentOrigin(const Project& project, const QString& schema, SourceConnection& source,
                     const QString& sourceName = {});

/// Whether a table is the one that `planned` describes, and shows the account the same rows.
bool isUnchanged(const Origin& planned, const TableCondition& now);

bool isSameDatabase(const Origin& was, const Origin& is);
/// Lets the next run take the table's source as it finds it. A copy of the project that names another source cannot use
/// that.
void noteAcceptance(SourceCursor& cursor, const Project& project, const TableDefinition& table);
/// Whether the target is known to belong to another copy of the project's file than the one at hand.
bool isOwnedByAnotherFile(const Origin& was, const Origin& is, const Project& project);
/// Any copy of a project file may load a target from the same database, but that does not make it the target's owner.
/// Call it after SourceDrift::between(), on the origin that the run will record.
void keepOwner(Origin& now, const std::optional<SourceCursor>& last, const Project& project);

/// What row security keeps from this account, as a sentence; empty if it keeps nothing.
Message hiddenRowsNotice(const TableCondition& table);

} // namespace dd
