#include "models/run/CheckpointAdvance.h"

namespace dd {
namespace {

void advanceDeletes(Checkpoint& checkpoint, const LoadJob& job, std::optional<qint64> goneKeys)
{
    const TablePlan& plan = job.plan;
    if (goneKeys || (plan.window.isFull() && !plan.awaitsDeleteChoice)) {
        checkpoint.cursor.keysComparedAt = job.began;
        checkpoint.cursor.keysComparedBy = job.run;
        checkpoint.cursor.undecidedDeletes = plan.awaitsDeleteChoice ? goneKeys.value_or(0) : 0;
    }
    // A target in which a comparison finds no deleted row is no archive, and adopts the default.
    if (plan.awaitsDeleteChoice && goneKeys != 0)
        checkpoint.settings.deletes = DeleteDetection::Ignore;
}

void advanceProof(Proof& proof, const LoadJob& job, const FullRead& read, const LoadResult& loaded)
{
    const TablePlan& plan = job.plan;
    const TableDefinition& table = plan.definition();
    if (!plan.isTargetReadable()) {
        proof = {};
        return;
    }
    proof.noteRun(job.began);
    const QString settings = settingsDigestOf(job.project, table);
    if (const QString before = std::exchange(proof.settingsDigest, settings); !before.isEmpty() && before != settings)
        proof.cancel();

    if (plan.window.isFull()) {
        proof.noteFullLoad(job.run, read.checksum.value_or(RowsChecksum()).rows);
    } else if (!plan.drift.doubt.isEmpty() || plan.targetWasEmptied || loaded.hasRepeatedAKey) {
        proof.cancel();
        proof.isComparisonOwed = true;
    }
    if (!table.sweepPeriod(job.project.settings).isOn())
        proof.sweptSince.reset();
    else if (plan.window.isFull())
        proof.sweptSince = job.began;
    if (read.checksum && read.wasFoundInTarget)
        proof.noteWholeComparison(job.began, job.run, read.checksum->rows);
}

} // namespace

void advancePastWindow(Checkpoint& checkpoint, const LoadJob& job, const Extracted& extracted, const LoadResult& loaded,
                       std::optional<Position> refresh)
{
    const TablePlan& plan = job.plan;
    SourceCursor& cursor = checkpoint.cursor;
    cursor.refresh = refresh;
    cursor.heldEdge = plan.window.inputs.openEdge;
    cursor.startingValue = plan.startingValue;
    cursor.origin = plan.origin;
    cursor.acceptedRowPolicies = plan.hasUnacceptedView ? QString() : plan.origin.table.rowPolicies;
    cursor.wasReset = cursor.wasSetBack = false;
    cursor.undoneRun = 0;
    cursor.acceptedBy.reset();
    if (plan.window.isFull())
        cursor.lastFullRun = job.run;

    plan.describeSettingsIn(checkpoint);
    checkpoint.target.hasIndexes = !plan.definition().indexes.empty();
    advanceDeletes(checkpoint, job, extracted.goneKeys);
    advanceProof(checkpoint.proof, job, extracted.fullRead, loaded);
}

} // namespace dd
