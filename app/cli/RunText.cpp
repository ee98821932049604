#include "app/cli/RunText.h"

#include "app/cli/Output.h"
#include "models/health/RunVerdict.h"
#include "models/project/Preferences.h"
#include "models/state/Evidence.h"

namespace dd::cli {
namespace {

/// Empty if the table's target is as it was.
QString changesOf(const LoadCounts& counts)
{
    QStringList parts;
    for (const auto& [count, form] : {std::pair(counts.inserted, tr("%1 new")),
                                      {counts.updated, tr("%1 changed")},
                                      {counts.late, tr("%1 of them late")},
                                      {counts.deleted, tr("%1 deleted")},
                                      {counts.healed, tr("%1 repaired")},
                                      {counts.recomputed, tr("%1 recomputed")}}) {
        if (count > 0)
            parts << form.arg(number(count));
    }
    return parts.join(", ");
}

/// Empty if the task neither changed anything nor needs attention.
QString briefLineOf(const TableReport& task)
{
    if (task.status != RunStatus::Completed)
        return statusLabel(task.status) + (task.error.isEmpty() ? QString() : ": " + task.error.text());

    QStringList parts;
    if (!task.isTask)
        parts << changesOf(task.counts);
    else if (task.full || std::ranges::count(calendarNames, task.table) == 0) // A calendar table is mostly up to date.
        parts << task.note.text();
    if (!task.warnings.isEmpty())
        parts << counted(task.warnings.size(), "%1 warning", "%1 warnings");
    parts.removeAll(QString());
    if (!parts.isEmpty() && !task.isTask && task.full && !task.fullReason.isEmpty())
        parts << tr("full load, because %1").arg(task.fullReason.text());
    if (task.wrongRows > 0)
        parts << task.proof.text();
    return parts.join("; ");
}

Health attentionFor(const TableReport& task)
{
    if (task.hasFailed() || task.wrongRows > 0)
        return Health::Bad;
    return task.status != RunStatus::Completed || !task.warnings.isEmpty() ? Health::Warning : Health::Pending;
}

QString startOf(const RunReport& run)
{
    return momentText(instantOf(run.started));
}

} // namespace

QString briefTextOf(const RunReport& run)
{
    std::vector<QStringList> rows;
    Tints tints{.column = 1};
    const bool hasStarted = run.run > 0 || !run.onlyLockedOut();
    for (const TableReport& task : run.tables) {
        if (const QString line = briefLineOf(task); hasStarted && !line.isEmpty()) {
            rows.push_back({"  " + task.table, line});
            tints.rows.push_back(attentionFor(task));
        }
    }
    for (const QString& table : run.paused)
        rows.push_back({"  " + table, tr("Paused")});
    const RunVerdict verdict = RunVerdict::of(run);
    return tinted(verdict.headline, verdict.health) + '\n' + tabulate(rows, tints);
}

QString verboseTextOf(const RunReport& run)
{
    std::vector<QStringList> rows;
    Tints tints{.column = 1};
    for (const TableReport& task : run.tables) {
        const bool isExplained = task.status == RunStatus::Completed && !task.fullReason.isEmpty();
        rows.push_back({"  " + task.table, isExplained
                                               ? tr("%1 (full, because %2)").arg(task.summary(), task.fullReason.text())
                                               : task.summary()});
        tints.rows.resize(rows.size(), Health::Pending);
        tints.rows.back() = attentionFor(task);
        if (!task.proof.isEmpty() && !task.full)
            rows.push_back({QString(), task.proof.text()});
    }
    for (const QString& table : run.paused)
        rows.push_back({"  " + table, tr("Paused")});
    const RunVerdict verdict = RunVerdict::of(run);
    const QString origin = startOf(run) + (run.origin().isEmpty() ? QString() : "; " + run.origin());
    return tinted(verdict.headline, verdict.health) + " (" + origin + ")\n" + tabulate(rows, tints);
}

QString listOfRuns(const std::vector<RunDigest>& digests)
{
    std::vector<QStringList> rows;
    Tints tints{.column = 3};
    for (const RunDigest& digest : digests) {
        const RunReport& run = digest.run;
        const bool hasEnded = run.status != RunStatus::Running && run.ended.isValid();
        rows.push_back({tr("Run %1").arg(run.run), startOf(run), kindOf(digest), statusLabel(run.status),
                        hasEnded ? durationText(run.started.msecsTo(run.ended)) : QString(),
                        run.status == RunStatus::Running
                            ? QString()
                            : gistOf(digest) + (digest.warned ? ", " + tr("with warnings") : QString())});
        tints.rows.push_back(healthOf(digest));
    }
    return tabulate(rows, tints);
}

} // namespace dd::cli
