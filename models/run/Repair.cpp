#include "models/run/Repair.h"

#include "models/core/Result.h"
#include "models/run/Transfer.h"
#include "models/state/Evidence.h"
#include "models/state/RunRecord.h"

#include <QScopeGuard>

namespace dd {
namespace {

/// In one transaction, with whatever `record` writes to the repository. The job's report has the counts by then.
void applyCorrections(const LoadJob& job, Corrections& corrections, bool recomputesRules,
                      const std::function<void(const Checkpoint&)>& record)
{
    const auto write = [&](TargetLoad& load) {
        ChangeSet changes = transferCorrections(corrections, job.plan.target, load);
        changes.recomputesRules = recomputesRules;
        return changes;
    };
    LoadSteps steps;
    steps.advance = [&](Checkpoint& next, const LoadResult&) { job.plan.outdateCapture(next.cursor); };
    steps.record = [&](const Checkpoint& next, const LoadResult& result, const std::optional<Verification>&) {
        job.progress.report.counts = result.counts;
        job.progress.report.overwrote = result.overwrote;
        record(next);
    };
    job.load(write, steps);
}

} // namespace

ChangeSet transferCorrections(Corrections& corrections, const TargetTable& target, TargetLoad& load)
{
    ChangeSet changes{.rows = corrections.load.size(), .unwantedCopies = corrections.droppedCopies, .isRepair = true};
    transferSpooledRows(corrections.load, load);
    if (corrections.drop.size() > 0) {
        changes.deletes = target.append ? DeleteInput::UnwantedRows : DeleteInput::DeletedKeys;
        transferSpooledDeletes(corrections.drop, changes.deletes, load);
    }
    return changes;
}

void repairDuringRun(const LoadJob& job, const TablePlan& plan, Corrections& corrections, const Verification& found,
                     const SweepRequest& request, bool recomputesRules)
{
    std::vector<WrongRow> rows = found.rows;
    std::erase_if(rows, [](const WrongRow& row) { return !row.isCorrectable; });
    for (WrongRow& row : rows) {
        row.found = dateTimeOf(job.began);
        row.foundAfterRun = row.repairedBy = job.run;
        row.isOpen = false;
    }

    UnwatchedProgress unwatched(job.progress.rateLimit, job.warehouse().cancellation());
    const TableReport& repaired = unwatched.report;
    const LoadJob repair{job.project, job.databases, unwatched.progress, plan, job.now,
                         job.began,   job.run,       job.allowMassDelete};
    TableReport report = job.progress.report;
    applyCorrections(repair, corrections, recomputesRules, [&](const Checkpoint& checkpoint) {
        report.counts.healed += corrections.wrongRows + repaired.counts.recomputed;
        report.overwrote.insert(report.overwrote.end(), repaired.overwrote.begin(), repaired.overwrote.end());
        if (!rows.empty())
            job.databases.repository().recordFindings(plan.definition().checkpointKey(), rows);
        report = request.record(report, checkpoint);
    });
    job.progress.report = report;
    if (corrections.wrongRows > 0)
        job.progress.warn(repaired.warnings);
}

bool canBeRepaired(const TablePlan& plan)
{
    const bool isAlwaysFull = plan.definition().deltaKind == DeltaKind::None && plan.checkpoint
                              && plan.target.fullReason.isEmpty()
                              && plan.settings.changeSince(plan.checkpoint->settings).isEmpty();
    return !plan.window.isFull() || isAlwaysFull;
}

qint64 applyAsRun(const Project& project, const Databases& databases, const TablePlan& plan, Corrections& corrections,
                  const RepairRun& repair)
{
    databases.repository().ensure();

    RateLimit unlimited;
    UnwatchedProgress unwatched(unlimited, databases.warehouse->cancellation());
    const TableReport& loaded = unwatched.report; // The history gets its counts, and no more.

    RunReport run{.started = QDateTime::currentDateTimeUtc()};
    TableReport& task = run.tables.emplace_back(TableReport{.table = "repair " + plan.definition().name,
                                                            .target = plan.target.name,
                                                            .isTask = true,
                                                            .status = RunStatus::Running,
                                                            .datasource = plan.target.datasource});
    RunRecord record(project, *databases.warehouse, run);
    const auto finish = qScopeGuard([&] {
        if (!task.hasEnded())
            task.status = RunStatus::Cancelled;
        run.status = task.status;
        run.ended = QDateTime::currentDateTimeUtc();
        errorOf([&] { record.finish(run); }); // Without it the run shows as interrupted, and no more.
    });
    const LoadJob job{.project = project,
                      .databases = databases,
                      .progress = unwatched.progress,
                      .plan = plan,
                      .now = [&repair] { return repair.now; },
                      .run = record.number(),
                      .allowMassDelete = repair.allowMassDelete};
    const auto error = errorOf([&] {
        applyCorrections(job, corrections, false, [&](const Checkpoint&) {
            repair.record(record.number());
            record.recordOverwrites(*databases.warehouse, 0, loaded);
        });
    });
    task.counts = loaded.counts;
    task.conclude(error);
    if (error)
        throw Error(*error);
    task.note = repair.note;
    return record.number();
}

void repairAsRun(const Project& project, const Databases& databases, TableComparison& comparison, bool allowMassDelete,
                 Position now)
{
    const TablePlan& plan = comparison.plan;
    Corrections& corrections = comparison.corrections.value();
    Verification repaired = comparison.result;
    if (plan.target.append) // Its load cannot tell how many rows go for good.
        plan.deleteGuard(*databases.warehouse, allowMassDelete).check(repaired.counts.extra);

    repaired.counts.repaired = corrections.wrongRows;
    const auto record = [&](qint64 run) {
        repaired.repairedBy = run;
        databases.repository().recordVerification(repaired);
    };
    applyAsRun(project, databases, plan, corrections,
               {now, allowMassDelete, msg("repaired %1").arg(repaired.counts.wrongMessage()), record});
    comparison.result = repaired;
}

} // namespace dd
