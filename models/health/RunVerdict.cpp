#include "models/health/RunVerdict.h"

#include <QLocale>

namespace dd {
namespace {

qint64 rowsWritten(const LoadCounts& counts)
{
    return counts.inserted + counts.updated;
}

QString totalsSentence(const RunReport& run)
{
    LoadCounts totals;
    for (const TableReport& task : run.tables) {
        if (!task.isTask)
            totals += task.counts;
    }
    QStringList parts{tr("It loaded %1").arg(rowsText(rowsWritten(totals)))};
    for (const auto& [count, form] : {std::pair(totals.late, tr("%1 of them late")),
                                      {totals.deleted, tr("deleted %1")},
                                      {totals.healed, tr("repaired %1")}}) {
        if (count > 0)
            parts << form.arg(number(count));
    }
    return parts.join(", ") + '.';
}

/// With a space before it, unless it is empty.
QString otherFailuresSentence(const std::vector<TableReport>& tasks)
{
    const qint64 others = std::ranges::count_if(tasks, &TableReport::hasFailed) - 1;
    return others > 0 ? ' ' + counted(others, "%1 other task failed too.", "%1 other tasks failed too.") : QString();
}

QString slownessSentence(const TableReport& task)
{
    if (task.steps.empty())
        return tr("%1 took longest: %2.").arg(task.table, durationText(task.milliseconds));
    const auto slowest = std::ranges::max_element(task.steps, {}, [](const auto& step) { return step.second; });
    return tr("%1 took longest: %2. Its slowest step was “%3”.")
        .arg(task.table, durationText(task.milliseconds), stepLabel(slowest->first).text());
}

} // namespace

RunVerdict RunVerdict::of(const RunReport& run)
{
    const std::vector<TableReport>& tasks = run.tables;
    RunVerdict verdict{.headline = run.headline() + '.', .detail = run.error.text()};
    const auto pointAt = [&](auto task, Health health, NextStep step, const QString& detail) {
        verdict.task = task - tasks.begin();
        std::tie(verdict.health, verdict.nextStep, verdict.detail) = std::tie(health, step, detail);
        return verdict;
    };
    if (run.restartOf != 0)
        verdict.headline = tr("%1, as a restart of run %2.").arg(run.headline()).arg(run.restartOf);
    if (run.status == RunStatus::Running)
        return verdict;
    if (std::ranges::any_of(tasks, [](const TableReport& task) { return task.hasLoaded() && !task.isTask; }))
        verdict.headline += ' ' + totalsSentence(run);
    qint64 wrongRows = 0;
    for (const TableReport& task : tasks)
        wrongRows += task.wrongRows;
    if (wrongRows > 0)
        verdict.headline += ' ' + counted(wrongRows, "%1 row is known to be wrong.", "%1 rows are known to be wrong.");

    const auto isHeld = [](const TableReport& task) { return task.held && task.hasFailed(); };
    if (const auto held = std::ranges::find_if(tasks, isHeld); held != tasks.end()) {
        const QString size = held->held->sizeMessage(held->target).text();
        verdict.headline = tr("Run %1 holds %2 for review.").arg(QString::number(run.run), held->table) + ' ' + size;
        return pointAt(held, Health::Bad, NextStep::Review,
                       held->error.text().section(size, -1).trimmed() + otherFailuresSentence(tasks));
    }
    if (const auto failed = std::ranges::find_if(tasks, &TableReport::hasFailed); failed != tasks.end()) {
        const QString cause =
            run.error.isEmpty() ? tr("%1 failed.").arg(failed->table) + ' ' + failed->error.text() : run.error.text();
        return pointAt(failed, Health::Bad, failed->sql.isEmpty() ? NextStep::None : NextStep::SeeSql,
                       cause + otherFailuresSentence(tasks));
    }
    if (run.status != RunStatus::Completed) {
        verdict.health = run.status == RunStatus::Cancelled && wrongRows == 0 ? Health::Warning : Health::Bad;
        if (run.error.isEmpty())
            verdict.detail = tr("Finished tables stay loaded, and the others are as they were.");
        return verdict;
    }
    if (const auto undone = std::ranges::find_if(tasks, &TableReport::undoneBy); undone != tasks.end()) {
        const bool isAll =
            std::ranges::all_of(tasks, [](const TableReport& task) { return task.undoneBy > 0 || task.isTask; });
        return pointAt(undone, Health::Pending, NextStep::None,
                       isAll
                           ? tr("Run %1 has undone it.").arg(undone->undoneBy)
                           : tr("Run %1 has undone it for %2.").arg(QString::number(undone->undoneBy), undone->table));
    }
    if (const auto wrong = std::ranges::find_if(tasks, &TableReport::wrongRows); wrong != tasks.end())
        return pointAt(wrong, Health::Bad, NextStep::SeeWrongRows, wrong->table + ": " + wrong->proof.text());
    const auto warned = std::ranges::find_if(tasks, [](const TableReport& task) { return !task.warnings.isEmpty(); });
    if (warned != tasks.end())
        return pointAt(warned, Health::Warning, NextStep::Acknowledge,
                       warned->table + ": " + warned->warnings.texts().first());
    if (!tasks.empty() && (tasks.size() == 1 || tasks.front().correction()) && !tasks.front().note.isEmpty())
        verdict.detail = tasks.front().table + ": " + tasks.front().note.text();
    else if (!tasks.empty())
        verdict.detail = slownessSentence(*std::ranges::max_element(tasks, {}, &TableReport::milliseconds));
    return verdict;
}

Health healthOf(RunStatus status)
{
    return std::array{Health::Pending, Health::Pending, Health::Good, Health::Bad,
                      Health::Warning, Health::Warning, Health::Bad}
        .at(std::size_t(status));
}

Health healthOf(const RunDigest& digest)
{
    if (digest.run.status != RunStatus::Completed)
        return healthOf(digest.run.status);
    return digest.warned ? Health::Warning : Health::Pending;
}

QString kindOf(const RunDigest& digest)
{
    if (digest.run.restartOf != 0)
        return tr("restart of run %1").arg(digest.run.restartOf);
    if (digest.correction)
        return std::array{tr("repair"), tr("backfill"), tr("undo")}.at(std::size_t(*digest.correction));
    return digest.run.plan.isEmpty() ? tr("no plan") : digest.run.plan;
}

QString gistOf(const RunDigest& digest)
{
    QStringList parts;
    const qint64 undone = digest.tasks - digest.completed - digest.failed;
    if (digest.isUndone)
        return tr("undone");
    if (digest.held > 0)
        parts << counted(digest.held, "%1 table to review", "%1 tables to review");
    if (digest.failed > digest.held)
        parts << counted(digest.failed - digest.held, "%1 task failed", "%1 tasks failed");
    if (undone > 0)
        parts << tr("%1 not done").arg(number(undone));
    if (parts.isEmpty())
        parts << rowsText(rowsWritten(digest.totals) + digest.corrected);
    if (digest.totals.late > 0)
        parts << tr("%1 late").arg(number(digest.totals.late));
    return parts.join(", ");
}

QString durationText(qint64 milliseconds)
{
    if (milliseconds < 1000)
        return tr("%1 ms").arg(milliseconds);
    if (milliseconds < 60'000)
        return tr("%1 s").arg(QLocale().toString(double(milliseconds) / 1000, 'g', 3));
    return Limit{milliseconds * 1000}.label(DeltaKind::Timestamp);
}

} // namespace dd
