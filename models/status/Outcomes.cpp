#include "models/status/Outcomes.h"

namespace dd {

Standing Outcome::standing(const std::optional<Limit>& maxAge, const QDateTime& now) const
{
    if (lastRun == 0)
        return Standing::NeverRan;
    if (last.status != RunStatus::Completed)
        return Standing::Failed;
    if (maxAge && completed.msecsTo(now) * 1000 > maxAge->length)
        return Standing::Overdue;
    return last.warnings.isEmpty() ? Standing::Ok : Standing::Warned;
}

QString Outcome::detail(Standing standing, const QDateTime& now) const
{
    if (standing == Standing::Overdue)
        return tr("Time since it last completed: %1.")
            .arg(Limit{completed.secsTo(now) * oneSecond}.label(DeltaKind::Timestamp));
    return standing == Standing::Failed ? last.error : last.warnings.join(' ');
}

QHash<QString, Outcome> outcomesOf(const std::vector<RunReport>& lastOutcomes, const Acknowledgements& acknowledgements)
{
    QHash<QString, Outcome> outcomes;
    for (const RunReport& run : lastOutcomes) {
        const TableReport& task = run.tables.front();
        if (!task.hasEnded() || task.status == RunStatus::Cancelled || task.lockedOut)
            continue;
        Outcome& outcome = outcomes[task.identity()];
        if (outcome.lastRun == 0) {
            outcome = {run.run, task};
            outcome.last.heed(acknowledgements);
        }
        if (task.hasLoaded() && !outcome.completed.isValid())
            outcome.completed = run.started;
    }
    return outcomes;
}

} // namespace dd
