#pragma once

#include "models/db/Catalogue.h"
#include "models/project/Rule.h"
#include "models/window/Position.h"

#include <QJsonObject>
#include <QVariantMap>

namespace dd {

enum class ChangeLogState {
    None,
    Current, ///< It sums to the live rows.
    Stale,   ///< This product made it, but runs have since left it out.
};

/// The mark of a column that the target still has, but that is no longer loaded.
inline constexpr const char* droppedMark = "\tdropped";
/// The mark of a dropped column that has been emptied.
inline constexpr const char* purgedMark = "\tpurged";

/// What the last load left in the warehouse. It is the target's part of a checkpoint.
struct TargetState {
    bool ownsTarget = false;
    bool hasRows = false;
    /// The last run that loaded it and has not been undone. Its LoadRecord leads to the earlier ones.
    qint64 lastRun = 0;
    Columns columns;         ///< Every source column that the target holds, with a type that holds all its values.
    QStringList unpurged;    ///< Hashed columns that were loaded in the clear before.
    bool hasIndexes = false; ///< The target may have indexes that its definition declared.

    Rules rules;                           ///< The rules that its rows follow.
    QString rulesDigest;                   ///< Of all else that its derived values were made from.
    std::optional<qint64> rowsWithoutRate; ///< Its live rows for which a money rule has no exchange rate, once counted.

    // The tables beside the target.
    ChangeLogState changeLog = ChangeLogState::None;
    std::optional<qint64> alignVersion; ///< Set once this product has made the _VER table.
    std::optional<Position> historyAt;  ///< The time of the last change to the _HIST table, once that has been made.
    qint64 lastRowWid = 0;              ///< The greatest ROW_WID that this table has given to a version there.
    QStringList historyKey;             ///< What tells that table's rows apart.

    QVariantMap analysisDates; ///< Of W_DAY_D: the range of days that each project needs, by the project's id.
    /// What a Target whose rows do not commit with the checkpoint has to remember. Only that Target reads it.
    QJsonObject journal;
};

} // namespace dd
