#pragma once

#include "models/project/Project.h"
#include "models/state/Checkpoint.h"
#include "models/state/Findings.h"

namespace dd {

/// What is on record about whether a target's rows are right. Health, `status`, the preview, the advice, the report and
/// a run's summary all take it from here.
struct Evidence {
    /// `verification` is the target's last.
    static Evidence of(const Project& project, const TableDefinition& table, const Checkpoint& checkpoint,
                       const std::optional<Verification>& verification);

    enum class Prover { FullLoad, Verify, Sweep };

    /// Whether the proof is young enough for green: no older than the sweep's period allows, or without one, a day.
    bool isFresh(Position now) const { return provenAt && now <= freshUntil; }
    qint64 wrongRows() const { return (wrongByVerify ? wrongByVerify->counts.open() : 0) + leftBySweep; }
    /// When the sweep will have compared every row again, if it is on.
    std::optional<Position> healedBy(Position now) const;
    /// The rows that are known to be wrong, as sentences; empty if none is.
    QString wrongText() const;
    /// That; or else when every row was last proven, and how.
    QString text(Position now) const;

    /// Every row was equal to the source at this time or later. None while a row is known to be wrong.
    std::optional<Position> provenAt;
    Prover prover = Prover::FullLoad;
    Position freshUntil = 0;
    /// The last Verify, if it left rows wrong, and not every row has been compared since.
    std::optional<Verification> wrongByVerify;
    qint64 leftBySweep = 0;
    /// A finding from before this run has been overtaken by a comparison of every row.
    qint64 comparedSinceRun = 0;
    SweepPeriod sweep;
    std::optional<Position> lastSwept;
};

/// "3 days ago", in its largest unit.
QString ageText(Position age);
/// "2026-01-10 08:00 CET", in the user's zone.
QString momentText(Position instant);
Position instantOf(const QDateTime& time);
QDateTime dateTimeOf(Position instant);

} // namespace dd
