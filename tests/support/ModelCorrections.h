#pragma once

#include "tests/support/Features.h"
#include "tests/support/Rig.h"

namespace dd::test {

/// The undos and backfills of the random model. Some are first tried by a real process, which is killed.
///
/// - An undo leaves the target, its history and the sums of its change log exactly as they were before its run, and the
///   rows of the table that shares the target as they are. If it is refused or killed, it has done all of that or
///   nothing.
/// - It is refused only for a reason: nothing was kept, the run was the first, or the schema or the warehouse has
/// changed.
/// - A backfill leaves the rows of its range right, and the refresh value as it was.
class ModelCorrections
{
public:
    /// All must outlive it. `now` is the model's clock.
    ModelCorrections(Rig& rig, const Features& features, const Dice& roll, const Position& now)
        : m_rig(rig), m_features(features), m_roll(roll), m_now(now)
    {
    }

    /// Call it before each step that may be a run.
    void noteState();
    /// The warehouse has been changed by other means than a run, so no undo can give an earlier state exactly.
    void forgetStates();
    void forgetRow(const QString& id);
    void expectRefusals() { m_mayBeRefused = true; }

    struct Outcome {
        QString step;
        QString fault; ///< Empty if there is none.
        bool hasChanges = false;
        QStringList rightIds; ///< The rows that must now be right.
    };
    Outcome undo();
    Outcome backfill();

private:
    /// The rows of one table of the target, a line each. Each begins with its id.
    QStringList stateOf(int datasource) const;
    /// Returns once the process is dead, and its locks are free.
    void startAndKill(const QStringList& arguments);

    Rig& m_rig;
    const Features& m_features;
    const Dice& m_roll;
    const Position& m_now;
    std::map<qint64, std::optional<QStringList>> m_statesBefore; ///< By run. Nothing if it can no longer be expected.
    bool m_mayBeRefused = false;
};

} // namespace dd::test
