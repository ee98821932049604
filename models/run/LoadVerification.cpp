#include "models/run/LoadVerification.h"

#include "models/db/Batches.h"
#include "models/diff/FullLoadDiff.h"
#include "models/diff/TableComparison.h"
#include "models/run/Repair.h"
#include "models/state/Evidence.h"

namespace dd {
namespace {

TableComparison compareAndRepair(const LoadJob& job, const SweepRequest& request)
{
    const TableDefinition& table = job.plan.definition();
    const auto compare = [&](Purpose purpose) {
        return TableComparison::make(job.project, table, job.databases, request.planning, purpose,
                                     job.progress.counter());
    };
    TableComparison found = compare(table.sweepPeriod(job.project.settings).isOn() ? Purpose::Sweep : Purpose::Verify);
    if (found.correctableRows() == 0 || found.plan.window.isFull() || found.plan.fault())
        return found;
    job.progress.report.counts.swept += found.result.counts.inTarget() + found.result.counts.missing;
    repairDuringRun(job, found.plan, found.corrections.value(), found.result, request, false);
    TableComparison again = compare(Purpose::Verify);
    job.progress.alarm(again.result.stillDifferentText());
    return again;
}

} // namespace

void verifyLoad(const LoadJob& job, const std::optional<RowsChecksum>& checksum, Checkpoint& checkpoint,
                const SweepRequest& request)
{
    std::optional<TableComparison> comparison;
    if (!checksum || !targetHasChecksum(job.plan, job.warehouse(), *checksum))
        comparison = compareAndRepair(job, request);

    Checkpoint next = checkpoint;
    next.proof.isComparisonOwed = false;
    const bool isConclusive = !comparison || !comparison->result.isInconclusive;
    if (!comparison) {
        next.proof.noteWholeComparison(job.began, job.run, checksum.value().rows);
    } else if (isConclusive) {
        const VerifyCounts& counts = comparison->result.counts;
        next.proof.noteWholeComparison(job.began, job.run, counts.inTarget());
        next.proof.slices.front().leftWrong = counts.wrong() - counts.undecided;
    }

    const Repository repository = job.databases.repository();
    const QString target = job.plan.definition().checkpointKey();
    Transaction transaction(job.warehouse(), TransactionKind::Write);
    repository.checkUnchanged(target, comparison ? comparison->plan.checkpoint : checkpoint);
    if (comparison && isConclusive) {
        comparison->result.time = dateTimeOf(job.began);
        repository.recordOpenFindings(comparison->result);
    }
    repository.storeProof(target, next.proof);
    const TableReport report = request.record(job.progress.report, next);
    transaction.commit();
    checkpoint = next;
    job.progress.report = report;
}

} // namespace dd
