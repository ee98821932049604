#include "models/state/Repository.h"

namespace dd {
namespace {

using Holds = std::function<bool(const RunReport&)>;

/// The Error names `subject`, and the holder: by the lock itself, or else as the live run that `holds` picks.
std::unique_ptr<Lock> takeLock(WarehouseConnection& database, const QString& name, const QString& subject,
                               const Holds& holds = {})
{
    if (auto lock = database.tryLock(name))
        return lock;
    Error error =
        Error::locked(tr("Another run holds the lock on %1.").arg(subject), tr("Try again when it has finished."));
    // Where locks name their holder, the history may be closed by that holder's transaction.
    if (const auto holder = database.lockHolder(name)) {
        if (!holder->isEmpty())
            error.cause += ' ' + tr("The holder is %1.").arg(*holder);
    } else if (holds) {
        const std::vector<RunReport> runs = History(&database, std::nullopt).liveRuns();
        if (const auto run = std::ranges::find_if(runs, holds); run != runs.end())
            error.cause += ' ' + tr("It is run %1, started by %2.").arg(QString::number(run->run), run->startedBy);
    }
    throw Error(error);
}

QString targetLockName(const QString& target)
{
    return "target " + target.toUpper();
}

} // namespace

std::unique_ptr<Lock> Repository::lockTarget(const QString& target) const
{
    return takeLock(*m_database, targetLockName(target), target);
}

std::unique_ptr<Lock> Repository::lockTargetForRun(const QString& target) const
{
    const auto loadsIt = [&](const TableReport& task) {
        return task.status == RunStatus::Running && sameName(task.target, target);
    };
    return takeLock(*m_database, targetLockName(target), target,
                    [&](const RunReport& run) { return std::ranges::any_of(run.tables, loadsIt); });
}

std::unique_ptr<Lock> Repository::lockPlan(const QString& project, const QString& plan) const
{
    return takeLock(*m_database, "plan " + project + ' ' + plan.toUpper(), plan,
                    [&](const RunReport& run) { return sameName(run.plan, plan); });
}

std::unique_ptr<Lock> Repository::lockStep(const QString& project, const TableReport& step) const
{
    return takeLock(*m_database, "step " + project + ' ' + step.identity(), step.table);
}

} // namespace dd
