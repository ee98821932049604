#pragma once

#include "models/project/Project.h"
#include "models/state/Findings.h"

namespace dd {

struct Checkpoint;

/// What is on record about whether a target's rows are right. Health, `status`, the preview, the advice, the report and
/// a run's summary all take it from here.
struct Evidence {
    /// `verification` is the target's last.
    static Evidence of(const Project& project, const TableDefinition& table, const Checkpoint& checkpoint,
                       const std::optional<Verification>& verification);

    /// What measured the target last.
    enum class Prover { Run, Verify, Sweep };
    /// Why an earlier measurement no longer counts, or why none can.
    enum class Doubt { None, OtherSettings, NarrowView, TargetIsMissing, TargetIsEmpty };

    /// Cancels the proof. `lostRows` are known to be missing from the target.
    void castDoubt(Doubt reason, qint64 lostRows = 0);

    /// Whether the proof is young enough for green: no older than the sweep's period allows, or without one, a day.
    bool isFresh(Position now) const { return provenAt && now <= freshUntil; }
    qint64 wrongRows() const;
    /// When the sweep will have compared every row again, if it is on.
    std::optional<Position> repairedBy(Position now) const;
    /// The rows that are known to be wrong, as sentences; empty if none is.
    Message wrongRowsMessage() const;
    /// The wrong rows if there are any, and else when and how every row was last verified.
    Message message(Position now) const;
    QString text(Position now) const { return message(now).text(); }

    /// Every row was measured to equal the source at this time or later. None while a row is known to be wrong.
    std::optional<Position> provenAt;
    Prover prover = Prover::Run;
    Position freshUntil = 0;
    Doubt doubt = Doubt::None;

    /// The last Verify, if it left rows wrong, and not every row has been compared since. Its
    /// counts leave out the undecided deletes.
    std::optional<Verification> wrongByVerify;
    qint64 leftBySweep = 0; ///< Or by a run that compared the whole table.
    /// Rows that the source has deleted, and that stay in the target until the user chooses how deletes are found.
    qint64 undecidedDeletes = 0;
    bool awaitsDeleteChoice = false; ///< Whether or not such rows have been found.
    qint64 lostRows = 0;
    qint64 rowsWithoutRate = 0; ///< They equal the source, but a money rule has found no exchange rate for them.

    Period sweep;
    std::optional<Position> lastSwept;
};

/// What is said of rows that wait for that choice.
Message undecidedDeletesText(qint64 rows);

/// "3 days ago", in its largest unit.
Message ageText(Position age);
/// "2026-01-10 08:00 CET", in the user's zone.
QString momentText(Position instant);
Position instantOf(const QDateTime& time);
QDateTime dateTimeOf(Position instant);

} // namespace dd
