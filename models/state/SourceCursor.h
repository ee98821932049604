#pragma once

#include "models/state/Origin.h"

namespace dd {

/// How far a table's source has been read, and which source that was. It is the source's part of a checkpoint.
struct SourceCursor {
    /// Whether row security may hide rows from the account, and nobody has accepted that. `project` is an id.
    bool hasUnacceptedView(const QString& project) const
    {
        const QString policies = origin ? origin->table.rowPolicies : QString();
        return !policies.isEmpty() && policies != acceptedRowPolicies && acceptedBy != project;
    }

    std::optional<Position> refresh;
    std::optional<Position> heldEdge; ///< The next window reaches back to here, for a transaction that was open.
    /// The refresh value that a user set in the place of a first load. Rows from before it are not wanted.
    std::optional<Position> startingValue;
    bool wasReset = false;
    bool wasSetBack = false; ///< A user has moved the refresh value back since the last run.
    qint64 undoneRun = 0; ///< Set if the target has been returned to its state before that run, and not loaded since.
    qint64 lastFullRun = 0;

    /// It is new whenever the checkpoint moves. A capture method that keeps state in the source stores it there too.
    QString token;
    std::optional<QString> sourceToken; ///< The source's token as the last run saw it, until that run has synced.
    /// That of the last run that loaded changes which the source captured, or of the table's LogSubscription.
    std::optional<QString> captureToken;

    std::optional<Origin> origin;      ///< None until a run of format 2 or later has completed.
    std::optional<QString> acceptedBy; ///< The project whose next run takes its source as it finds it.
    QString acceptedRowPolicies;       ///< As the origin had them when a user accepted the source.

    std::optional<Position> keysComparedAt; ///< By the run's clock. A full load counts too.
    qint64 keysComparedBy = 0;              ///< The run that compared the keys then.
    qint64 undecidedDeletes = 0;            ///< The deleted rows that it found and left; see awaitsDeleteChoice().
};

/// For a cursor, or a repository's id.
QString randomToken();

} // namespace dd
