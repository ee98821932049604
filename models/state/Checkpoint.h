#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/state/LoadSettings.h"
#include "models/state/Origin.h"
#include "models/state/PrivacyRecord.h"
#include "models/state/Proof.h"
#include "models/target/lake/LakeMarks.h"

#include <QVariantMap>

namespace dd {

enum class ChangeLogState {
    None,
    Current, ///< It sums to the live rows.
    Stale,   ///< This product made it, but runs have since left it out.
};

/// The mark, in a checkpoint, of a column that the target still has but that is no longer loaded.
inline constexpr const char* droppedMark = "\tdropped";

/// The same, once it has been emptied.
inline constexpr const char* purgedMark = "\tpurged";

/// How far a target has been loaded, from what, and how. It is a row of W_ETL_REFRESH_DT, and commits with the target's
/// rows.
struct Checkpoint {
    std::optional<Position> refresh;
    std::optional<Position> heldEdge;   ///< The next window reaches back to here, for a transaction that was open.
    QString token;                      ///< New with every change to this row.
    std::optional<QString> sourceToken; ///< The source's token as the last run saw it, until that run has synced.
    LoadSettings settings;
    Columns columns; ///< Every source column that the target holds, with a type that holds all it has had there.
    qint64 lastFullRun = 0;
    bool wasReset = false;
    bool ownsTarget = false;
    ChangeLogState changeLog = ChangeLogState::None;
    Rules rules;                         ///< Those that its rows follow.
    QString rulesDigest;                 ///< Of all else that its derived values were made from.
    std::optional<qint64> alignVersion;  ///< Set once this product has made its _VER table.
    std::optional<Origin> origin;        ///< None until a run has completed in format 2.
    std::optional<QString> acceptedBy;   ///< The project whose next run takes its source as it finds it.
    std::optional<QString> captureToken; ///< The token of the last run that loaded from the image tables.
    bool hasRows = false;
    Proof proof;

    // Few targets have these, so they are stored with the settings, and only where they are set.
    std::optional<Position>
        historyAt;           ///< The time of the last change to its _HIST table, once this product has made that.
    QStringList historyKey;  ///< What tells that table's rows apart.
    QString hashKeyMark;     ///< Tells the key that its hashes were made with from others.
    QStringList unpurged;    ///< Hashed columns that were loaded in the clear before.
    bool hasIndexes = false; ///< It may have some that its definition declared.
    std::optional<LakeMarks> lake;
    QVariantMap analysisDates; ///< Of W_DAY_D: the range of days that each project needs, by the project's id.
    /// The refresh value that a user set in the place of a first load. Rows from before it are not wanted.
    std::optional<Position> startingValue;
    std::optional<Position> keysComparedAt; ///< By the run's clock. A full load counts too.
    qint64 keysComparedBy = 0;              ///< That run.
    qint64 undecidedDeletes = 0;            ///< The deleted rows that it found and left, as awaitsDeleteChoice().
    std::optional<qint64> rowsWithoutRate; ///< Its live rows for which a money rule has no exchange rate, once counted.
    QString acceptedRowPolicies;           ///< As its origin had them when a user accepted the source.

    QStringList excludedColumns; ///< As in its privacy().
    QStringList knownColumns;    ///< As in its privacy().

    /// Whether the project with this id has loaded it from the source table of `table`.
    bool isLoadOf(const QString& project, const TableDefinition& table) const;
    PrivacyRecord privacy() const;
    void setPrivacy(const PrivacyRecord& record);

    /// Whether row security may hide rows from the account, and nobody has accepted that. `project` is an id.
    bool hasUnacceptedView(const QString& project) const;

    /// All of it in one text.
    QString toText() const;
    static Checkpoint fromText(const QString& text);
};

/// Whether the table finds deletes only by default, while its target was loaded without finding deletes. That target
/// may be an archive of a purged source, so deleted rows stay in it until the user chooses. `last` is its checkpoint.
bool awaitsDeleteChoice(const TableDefinition& table, const Checkpoint& last);

/// Another entry's part of a shared target.
struct Sharer {
    QString part; ///< Its checkpointKeyOf().
    Checkpoint checkpoint;
};

/// For a checkpoint, or a repository's id.
QString randomToken();

} // namespace dd
