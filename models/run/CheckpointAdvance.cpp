#include "models/run/CheckpointAdvance.h"

namespace dd {
namespace {

void advanceDeletes(Checkpoint& checkpoint, const Transfer& transfer, std::optional<qint64> goneKeys)
{
    const TablePlan& plan = transfer.plan;
    if (goneKeys || (plan.window.isFull() && !plan.awaitsDeleteChoice)) {
        checkpoint.keysComparedAt = transfer.began;
        checkpoint.keysComparedBy = transfer.run;
        checkpoint.undecidedDeletes = plan.awaitsDeleteChoice ? goneKeys.value_or(0) : 0;
    }
    // A target in which a comparison finds no deleted row is no archive, and adopts the default.
    if (plan.awaitsDeleteChoice && goneKeys != 0)
        checkpoint.settings.deletes = DeleteDetection::Ignore;
}

void advanceProof(Proof& proof, const Transfer& transfer)
{
    const TablePlan& plan = transfer.plan;
    const TableDefinition& table = plan.definition();
    if (table.hasExternalLoader()) {
        proof = {};
        return;
    }
    proof.noteRun(transfer.began);
    const QString settings = settingsDigestOf(transfer.project, table);
    if (const QString before = std::exchange(proof.settingsDigest, settings); !before.isEmpty() && before != settings)
        proof.cancel();

    const FullRead& read = transfer.fullRead;
    if (plan.window.isFull()) {
        proof.noteFullLoad(transfer.run, read.checksum.value_or(RowsChecksum()).rows);
    } else if (!plan.drift.doubt.isEmpty() || plan.targetWasEmptied || transfer.hasRepeatedAKey) {
        proof.cancel();
        proof.isComparisonOwed = true;
    }
    if (!table.sweepPeriod(transfer.project.settings).isOn())
        proof.sweptSince.reset();
    else if (plan.window.isFull())
        proof.sweptSince = transfer.began;
    if (read.checksum && read.wasFoundInTarget)
        proof.noteWholeComparison(transfer.began, transfer.run, read.checksum->rows);
}

} // namespace

void advancePastWindow(Checkpoint& checkpoint, const Transfer& transfer, std::optional<qint64> goneKeys)
{
    const TablePlan& plan = transfer.plan;
    checkpoint.refresh = plan.window.nextRefresh;
    checkpoint.heldEdge = plan.window.inputs.openEdge;
    checkpoint.startingValue = plan.startingValue;
    checkpoint.settings = plan.settings;
    checkpoint.setPrivacy(plan.source.privacy.record);
    checkpoint.origin = plan.origin;
    checkpoint.acceptedRowPolicies = plan.hasUnacceptedView ? QString() : plan.origin.table.rowPolicies;
    checkpoint.hashKeyMark = plan.source.hasher ? plan.source.hasher->keyMark() : QString();
    checkpoint.hasIndexes = !plan.definition().indexes.empty();
    checkpoint.wasReset = false;
    checkpoint.acceptedBy.reset();
    if (plan.window.isFull())
        checkpoint.lastFullRun = transfer.run;
    advanceDeletes(checkpoint, transfer, goneKeys);
    advanceProof(checkpoint.proof, transfer);
}

} // namespace dd
