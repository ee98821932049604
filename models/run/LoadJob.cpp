#include "models/run/LoadJob.h"

#include "models/target/VersionTimes.h"

#include <QFileInfo>

namespace dd {
namespace {

StoredCheckpoint storedCheckpointOf(const LoadJob& job)
{
    return {job.warehouse(), job.plan.definition().checkpointKey(), job.plan.checkpoint, job.plan.settings};
}

/// Timestamps without a zone are on the source's wall clock, and so must the deletes be that stand between them.
Position versionClockOffset(const TablePlan& plan, Position time)
{
    return datesVersionsByWallClock(plan.definition(), plan.source.loaded) ? plan.source.scale.zone.toWall(time) - time
                                                                           : 0;
}

LoadContext loadContextOf(const LoadJob& job, StoredCheckpoint& checkpoint, const std::optional<TableName>& workTable)
{
    const TablePlan& plan = job.plan;
    const Endpoint& source = job.project.sourceOf(plan.definition());
    const bool isAnotherFile = !source.isServer() && QFileInfo(source.path) != QFileInfo(job.project.warehouse.path);
    return {.project = job.project,
            .table = plan.definition(),
            .target = plan.target,
            .window = plan.window,
            .warehouse = job.warehouse(),
            .checkpoint = checkpoint,
            .log = job.progress,
            .changeGuard = plan.changeGuard(job.warehouse(), job.accepted, job.review),
            .run = job.run,
            .task = job.task,
            .began = job.began,
            .haveUniqueKey = plan.source.info.guaranteesUnique(namesOf(plan.source.key)),
            .arriveQuickly = isAnotherFile && !plan.source.info.isView,
            .comeInKeyOrder = [&job] { return job.comesInKeyOrder(); },
            .workTable = workTable};
}

} // namespace

RowPipeline LoadJob::newPipeline(RowPipeline::Options options) const
{
    // The minute allows for an application whose clock is a little ahead of the database's.
    if (plan.definition().isTimed())
        options.horizon = plan.source.scale.ofInstant(now() + oneMinute);
    options.valueLimit = warehouse().valueLimit();
    options.counter = progress.counter();
    return {plan.source, plan.window, *plan.target.sql, std::move(options)};
}

bool LoadJob::comesInKeyOrder() const
{
    const SourceTable& table = plan.source;
    const bool isSameKind = table.sql == plan.target.sql;
    if (table.key.empty() || !isSameKind || !table.info.guaranteesUnique(namesOf(table.key)))
        return false;
    const QString query = table.sql->isStoredInOrder(table.info.place, table.key);
    return !query.isEmpty() && source().scalar(query).integer() != 0;
}

bool LoadJob::loadsDirectly(const std::optional<TableName>& workTable) const
{
    StoredCheckpoint checkpoint = storedCheckpointOf(*this);
    return plan.targetKind().loadsDirectly(loadContextOf(*this, checkpoint, workTable));
}

void LoadJob::load(const std::function<ChangeSet(TargetLoad&)>& write, LoadSteps steps,
                   const std::optional<TableName>& workTable) const
{
    const TargetTable& target = plan.target;
    std::unique_ptr<SourceConnection> firstSource; // It has the reference data, where the table is another source's.
    std::optional<Derivation> derivation;
    steps.write = [&](TargetLoad& load) {
        const ChangeSet changes = write(load);
        // The reference data is read after the rows, so that no row is newer than the rates.
        if (Derivation::needsReferences(target.rules) && !plan.definition().source.isEmpty())
            firstSource = project.source.openSource(Access::Read, warehouse().cancellation());
        const Position time = target.history || !target.rules.empty() ? now() : began;
        derivation.emplace(project, target.rules, target.loaded, source().zone(), firstSource ? *firstSource : source(),
                           warehouse(), time);
        progress.warn(derivation->warnings());
        return LoadInput{.changes = changes,
                         .time = time,
                         .versionClockOffset = versionClockOffset(plan, time),
                         .derivation = &*derivation};
    };
    steps.hold = [this](const HeldChanges& held) { progress.report.held = held; };
    steps.isOrdinary = !plan.expectsManyChanges;
    StoredCheckpoint checkpoint = storedCheckpointOf(*this);
    loadInTransaction(plan.targetKind(), loadContextOf(*this, checkpoint, workTable), steps);
}

void LoadJob::maintainTarget(const LoadCounts& counts) const
{
    StoredCheckpoint checkpoint = storedCheckpointOf(*this);
    plan.targetKind().maintain(loadContextOf(*this, checkpoint, {}), counts);
}

} // namespace dd
