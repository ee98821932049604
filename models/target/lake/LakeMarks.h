#pragma once

#include "models/state/TargetState.h"
#include "models/window/Position.h"

#include <QStringList>
#include <array>
#include <optional>

namespace dd {

/// The ids of the snapshots of a target, its change log and its history. One is empty where there is no such table.
using FamilySnapshots = std::array<QString, 3>;
/// Which of a target, its change log and its history there are.
using FamilyMembers = std::array<bool, 3>;

FamilyMembers membersWith(const FamilySnapshots& snapshots);

/// A load into a lake, from before its first write until its checkpoint is stored.
struct UnfinishedLoad {
    enum class Stage {
        Preparing, ///< No row of the target has changed.
        Decided,   ///< Some of its statements may have committed.
        Applied,   ///< All have.
    };
    QString label; ///< Its statements bear it, and the names of its work tables begin with it.
    qint64 run = 0;
    Stage stage = Stage::Preparing;
    // Once it is decided.
    FamilySnapshots before;
    QStringList workTables; ///< Those that its statements read.
    QStringList statements; ///< Each does nothing new when it is repeated.
    QString checkpoint;     ///< The one that follows it, as text.
};

/// What a checkpoint knows of a target in a lake. It cannot commit with the rows there, so it remembers how it left
/// them.
struct LakeMarks {
    static LakeMarks of(const TargetState& state);
    void storeIn(TargetState& state) const;

    FamilySnapshots snapshots;
    qint64 rows = 0;
    qint64 newestRun = 0; ///< The greatest that a row bore.
    QString rowsDigest;   ///< Of all the source's rows, if the last load saw them.
    Position compactedAt = 0;
    std::optional<UnfinishedLoad> unfinished;
};

} // namespace dd
