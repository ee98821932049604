#include "models/run/Repair.h"

#include "models/core/Result.h"
#include "models/run/CorrectionRun.h"
#include "models/run/Transfer.h"
#include "models/state/Evidence.h"
#include "models/state/RunRecord.h"

#include <QScopeGuard>

namespace dd {
namespace {

/// In one transaction, with whatever `record` writes to the repository. The job's report has the counts by then.
void applyRepair(const LoadJob& job, const WriteRepair& writeRepair, bool recomputesRules,
                 const std::function<void(const Checkpoint&)>& record)
{
    const auto write = [&](TargetLoad& load) {
        ChangeSet changes = writeRepair(job, load);
        changes.recomputesRules = recomputesRules;
        return changes;
    };
    LoadSteps steps;
    steps.advance = [&](Checkpoint& next, const LoadResult&) { job.plan.outdateCapture(next.cursor); };
    steps.record = [&](const Checkpoint& next, const LoadResult& result, const std::optional<Verification>&) {
        job.progress.report.counts = result.counts;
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
    LoadJob repair{job.project, job.databases, unwatched.progress, plan,         job.now,
                   job.began,   job.run,       job.task,           job.accepted, job.review};
    const LoadCounts& earlier = job.progress.report.counts;
    repair.review.changedEarlier = earlier.updated + (job.accepted.massDelete ? 0 : earlier.deleted) + earlier.healed;
    const auto noteHeld = qScopeGuard([&] { job.progress.report.held = repaired.held; });
    TableReport report = job.progress.report;
    applyRepair(repair, writerOf(corrections), recomputesRules, [&](const Checkpoint& checkpoint) {
        report.counts.healed += corrections.wrongRows + repaired.counts.recomputed;
        if (!rows.empty())
            job.databases.repository().recordFindings(plan.definition().checkpointKey(), rows);
        report = request.record(report, checkpoint);
    });
    job.progress.report = report;
    if (corrections.wrongRows > 0)
        job.progress.warn(repaired.warnings);
}

void closeFindings(const Repository& repository, const QString& target, qint64 run,
                   const std::function<bool(const WrongRow&)>& isRepaired)
{
    std::vector<WrongRow> findings = repository.recordedRows(target);
    std::erase_if(findings, [&](const WrongRow& row) { return !row.isOpen || !isRepaired(row); });
    for (WrongRow& finding : findings) {
        finding.isOpen = false;
        finding.repairedBy = run;
    }
    if (!findings.empty())
        repository.recordFindings(target, findings);
}

bool canBeRepaired(const TablePlan& plan)
{
    const bool isAlwaysFull = plan.definition().isReadWhole() && plan.checkpoint && plan.target.fullReason.isEmpty()
                              && plan.settings.changeSince(plan.checkpoint->settings).isEmpty();
    return !plan.window.isFull() || isAlwaysFull;
}

WriteRepair writerOf(Corrections& corrections)
{
    return [&corrections](const LoadJob& job, TargetLoad& load) {
        return transferCorrections(corrections, job.plan.target, load);
    };
}

AppliedRepair applyAsRun(const Project& project, const Databases& databases, const TablePlan& plan,
                         const WriteRepair& write, const RepairRun& repair)
{
    databases.repository().ensure();

    RateLimit unlimited;
    UnwatchedProgress unwatched(unlimited, databases.warehouse->cancellation());
    const TableReport& loaded = unwatched.report; // The history gets its counts, and no more.

    CorrectionRun run(
        project, *databases.warehouse,
        {TableReport::ofCorrection(repair.kind, plan.definition().name, plan.target.name, plan.target.datasource)});
    const LoadJob job{.project = project,
                      .databases = databases,
                      .progress = unwatched.progress,
                      .plan = plan,
                      .now = [&repair] { return repair.now; },
                      .began = repair.now,
                      .run = run.number(),
                      .accepted = {repair.allowMassDelete}};
    run.perform([&] {
        applyRepair(job, write, false, [&](const Checkpoint&) {
            repair.record(run.number());
            run.recordCompletion(0, loaded.counts, repair.note);
        });
    });
    return {run.number(), loaded.counts, loaded.warnings};
}

void repairAsRun(const Project& project, const Databases& databases, TableComparison& comparison, bool allowMassDelete,
                 Position now)
{
    const TablePlan& plan = comparison.plan;
    Corrections& corrections = comparison.corrections.value();
    Verification repaired = comparison.result;
    if (plan.target.append) // Its load cannot tell how many rows go for good.
        plan.changeGuard(*databases.warehouse, {allowMassDelete}).checkDeletes(repaired.counts.extra);

    repaired.counts.repaired = corrections.wrongRows;
    const auto record = [&](qint64 run) {
        repaired.repairedBy = run;
        databases.repository().recordVerification(repaired);
    };
    applyAsRun(project, databases, plan, writerOf(corrections),
               {now, allowMassDelete, msg("repaired %1").arg(repaired.counts.wrongMessage()), record});
    comparison.result = repaired;
}

} // namespace dd
