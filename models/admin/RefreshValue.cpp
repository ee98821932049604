#include "models/admin/RefreshValue.h"

#include "models/core/Result.h"
#include "models/plan/Planner.h"
#include "models/run/chunks/ChunkLedger.h"
#include "models/state/Repository.h"
#include "models/target/TargetSchema.h"
#include "models/target/lake/LakeJournal.h"
#include "models/target/transactional/Loader.h"

namespace dd {
namespace {

void checkSettable(const TablePlan& plan, Position value)
{
    const auto& checkpoint = plan.checkpoint;
    const WindowInputs& inputs = plan.window.inputs;
    // An append whose clock went back goes on from a value that is set.
    const bool repairsClockStep = inputs.append && plan.drift.clockWentBack;
    if (const auto fault = repairsClockStep ? plan.images.fault : plan.fault())
        throw Error(*fault);
    if (plan.target.unshared || (checkpoint && !inputs.refresh && (checkpoint->wasReset || checkpoint->refresh)))
        throw Error::invalid(
            tr("Its next run is a full load, because %1. A refresh value would hide what that load has to mend.")
                .arg(plan.fullReason),
            tr("Run it first."));
    // An empty pointer table has no greatest value, and its first row may be number 1.
    const Position reached = repairsClockStep ? lowestPosition : inputs.refresh.value_or(lowestPosition);
    if (value > std::max(inputs.present.value_or(0), reached))
        throw Error::invalid(
            tr("%1 is in the future, so the rows until then would be skipped.").arg(inputs.scale.text(value)),
            tr("The present is %1.").arg(inputs.scale.text(inputs.present.value_or(0))));
    if (inputs.append && value < reached)
        throw Error::invalid(tr("An append table's refresh value cannot be set back: rows would be loaded twice."),
                             tr("Reset it instead, for a full load."));
}

void handOver(const Project& project, const QString& table, LakeJournal::Half half, const Cancellation& cancellation,
              const std::function<void(Checkpoint&)>& alsoChange)
{
    const QString target = project.table(table).checkpointKey();
    if (!project.warehouse.exists())
        return;
    const auto warehouse = project.warehouse.openWarehouse(Access::Write, cancellation);
    const Repository repository(warehouse.get());
    const auto lock = repository.lockTarget(project.table(table).targetName());
    recoverLastLoad(*warehouse, project.table(table), half);
    if (half == LakeJournal::Half::Drop)
        ChunkLedger(*warehouse, project.table(table)).discard();
    auto checkpoint = repository.id() ? repository.checkpointOf(target) : std::nullopt;
    if (!checkpoint)
        return;
    repository.ensure();
    noteAcceptance(*checkpoint, project, project.table(table));
    alsoChange(*checkpoint);
    Transaction transaction(*warehouse, TransactionKind::Write);
    repository.store(target, *checkpoint);
    transaction.commit();
}

} // namespace

std::optional<QString> readRefresh(const Project& project, const QString& table, const Cancellation& cancellation)
{
    const QString target = project.table(table).checkpointKey();
    const Databases databases = Databases::forReading(project, project.table(table).source, cancellation);
    if (!databases.repository().id())
        return std::nullopt;
    const auto checkpoint = databases.repository().checkpointOf(target);
    if (!checkpoint || !checkpoint->refresh)
        return std::nullopt;
    return DeltaScale{checkpoint->settings.deltaKind, databases.source->zone()}.text(*checkpoint->refresh);
}

void setRefresh(const Project& project, const QString& table, const QString& value, const Cancellation& cancellation)
{
    const TableDefinition& definition = project.table(table);
    forTable(definition.name, [&] {
        if (definition.deltaKind == DeltaKind::None)
            throw Error::invalid(tr("A table of the delta kind none has no refresh value."));
        // First without the lock, so that a refusal leaves no new warehouse behind.
        Databases databases = Databases::forReading(project, definition.source, cancellation);
        const Position position = DeltaScale{definition.deltaKind, databases.source->zone()}.parse(value);
        checkSettable(TablePlan::make(project, definition, databases), position);

        databases.warehouse = project.warehouse.openWarehouse(Access::Create, cancellation);
        WarehouseConnection& warehouse = *databases.warehouse;
        const Repository repository(&warehouse);
        const auto lock = repository.lockTarget(definition.targetName());
        repository.ensure();
        recoverLastLoad(warehouse, definition);
        TablePlan plan = TablePlan::make(project, definition, databases);
        checkSettable(plan, position);
        ChunkLedger(warehouse, definition).discard();
        const bool creates =
            (!plan.target.found.exists || plan.target.found.columns.empty()) && !definition.hasExternalLoader();
        if (creates)
            TargetSchema(plan.target).prepare(warehouse, definition.checkpointKey(), plan.checkpoint, plan.settings);

        Checkpoint checkpoint = plan.checkpoint.value_or(Checkpoint());
        // Rows that a proof took for pending are skipped when the value moves forward.
        if (position > checkpoint.refresh)
            checkpoint.proof.cancel();
        if (creates || plan.startingValue)
            checkpoint.startingValue = std::min(position, plan.startingValue.value_or(position));
        checkpoint.refresh = position;
        checkpoint.heldEdge.reset();
        if (!plan.checkpoint)
            checkpoint.origin = plan.origin;
        checkpoint.settings = plan.settings;
        checkpoint.setPrivacy(plan.source.privacy.record);
        if (plan.awaitsDeleteChoice)
            checkpoint.settings.deletes = DeleteDetection::Ignore;
        checkpoint.hashKeyMark = plan.source.hasher ? plan.source.hasher->keyMark() : QString();
        // With these tokens the next run stays incremental but ignores the reference image, which would hide a range to
        // be read again.
        checkpoint.token = randomToken();
        checkpoint.sourceToken = plan.images.seenToken();

        std::optional<Staging> nothing;
        if (creates && !warehouse.lake()) // There the tables are made by now.
            nothing.emplace(warehouse, plan.target);
        Transaction transaction(warehouse, TransactionKind::Write);
        if (nothing) {
            Load load(warehouse, plan.target, *nothing, {});
            loadStaged(load);
        }
        if (creates)
            plan.target.describeIn(checkpoint);
        repository.store(definition.checkpointKey(), checkpoint);
        transaction.commit();
    });
}

void resetRefresh(const Project& project, const QString& table, const Cancellation& cancellation)
{
    handOver(project, table, LakeJournal::Half::Drop, cancellation, [](Checkpoint& checkpoint) {
        checkpoint.refresh.reset();
        checkpoint.wasReset = true;
        checkpoint.token = randomToken();
    });
}

void acceptSource(const Project& project, const QString& table, const Cancellation& cancellation)
{
    handOver(project, table, LakeJournal::Half::Finish, cancellation, [](Checkpoint&) {});
}

} // namespace dd
