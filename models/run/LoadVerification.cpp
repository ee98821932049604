#include "models/run/LoadVerification.h"

#include "models/db/Batches.h"
#include "models/diff/TableComparison.h"
#include "models/run/Repair.h"

namespace dd {
namespace {

/// Reads the target back, which spares a full load a second read of the source.
bool targetHasChecksum(const Transfer& load, const RowsChecksum& expected)
{
    const TablePlan& plan = load.plan;
    TargetTable target = plan.target;
    target.found = {.exists = true,
                    .columns = target.stored,
                    .rules = target.rules,
                    .hasFlag = target.found.hasFlag || target.flagsDeletes};
    target.unshared.reset();

    const RowHasher hasher = plan.hasher(plan.source.loaded);
    RowsChecksum checksum;
    constexpr std::size_t rowsInBatch = 4096;
    forEachBatch(*load.warehouse().stream(target.selectLive(plan.source.loaded, LargeValues::AsDigests)), rowsInBatch,
                 [&](std::span<Row> rows) {
                     for (const Row& row : rows)
                         checksum.add(hasher.ofRow(row));
                 });
    return checksum == expected;
}

TableComparison compareAndRepair(const Transfer& load, const SweepRequest& request)
{
    const TableDefinition& table = load.plan.definition();
    const auto compare = [&](Purpose purpose) {
        return TableComparison::make(load.project, table, load.databases, request.planning, purpose,
                                     load.progress.counter());
    };
    TableComparison found = compare(table.sweepPeriod(load.project.settings).isOn() ? Purpose::Sweep : Purpose::Verify);
    if (found.correctableRows() == 0 || found.plan.window.isFull() || found.plan.fault())
        return found;
    load.progress.report.counts.swept += found.result.counts.inTarget() + found.result.counts.missing;
    repairDuringRun(load, found.plan, found.corrections.value(), found.result, request);
    TableComparison again = compare(Purpose::Verify);
    load.progress.alarm(again.result.stillDifferentText());
    return again;
}

} // namespace

void verifyLoad(const Transfer& load, Checkpoint& checkpoint, const SweepRequest& request)
{
    const std::optional<RowsChecksum>& checksum = load.fullRead.checksum;
    std::optional<TableComparison> comparison;
    if (!checksum || !targetHasChecksum(load, *checksum))
        comparison = compareAndRepair(load, request);

    Checkpoint next = checkpoint;
    next.proof.isComparisonOwed = false;
    const bool isConclusive = !comparison || !comparison->result.isInconclusive;
    if (!comparison) {
        next.proof.noteWholeComparison(load.began, load.run, checksum.value().rows);
    } else if (isConclusive) {
        const VerifyCounts& counts = comparison->result.counts;
        next.proof.noteWholeComparison(load.began, load.run, counts.inTarget());
        next.proof.slices.front().leftWrong = counts.wrong() - counts.undecided;
    }

    const Repository repository = load.databases.repository();
    const QString target = load.plan.definition().checkpointKey();
    Transaction transaction(load.warehouse(), TransactionKind::Write);
    repository.checkUnchanged(target, comparison ? comparison->plan.checkpoint : checkpoint);
    if (comparison && isConclusive) {
        comparison->result.time = dateTimeOf(load.began);
        repository.recordOpenFindings(comparison->result);
    }
    repository.storeProof(target, next.proof);
    const TableReport report = request.record(load.progress.report, next);
    transaction.commit();
    checkpoint = next;
    load.progress.report = report;
}

} // namespace dd
