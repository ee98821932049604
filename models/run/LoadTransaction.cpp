#include "models/run/LoadTransaction.h"

#include "models/core/Result.h"
#include "models/state/LoadRecord.h"

namespace dd {

namespace {

/// The record that this run's load adds to. A repair by the sweep follows the load of its run.
LoadRecord recordSoFar(const LoadContext& context, const LoadSteps& steps)
{
    const Checkpoint before = context.checkpoint.get().value_or(Checkpoint());
    if (before.target.lastRun == context.run) {
        if (const auto earlier = LoadRecords(context.warehouse, context.table.checkpointKey()).of(context.run))
            return *earlier;
    }
    LoadRecord record = LoadRecord::beginning(before, context.began);
    record.isFirstLoad = context.isFirstLoad();
    record.isOrdinary = steps.isOrdinary;
    return record;
}

void addResult(LoadRecord& record, const LoadResult& result)
{
    const LoadCounts& counts = result.counts;
    const bool hasChanges =
        counts.inserted + counts.updated + counts.deleted + counts.recomputed > 0 || result.keptChanges > 0;
    record.hasChanges = record.hasChanges || hasChanges;
    record.lacksKeptChanges = record.lacksKeptChanges || (hasChanges && !result.keptChanges);
    record.changedRows += counts.updated + counts.deleted;
    for (const auto& [column, rows] : result.columns)
        record.columns.add(column, rows);
    if (hasChanges && result.keptChanges)
        record.keptChanges = record.keptChanges.value_or(0) + *result.keptChanges;
}

void commitLoad(TargetLoad& load, const LoadContext& context, const LoadSteps& steps)
{
    LoadRecord record = recordSoFar(context, steps);
    const TransactionUse use = load.transactionUse();
    std::optional<Transaction> transaction;
    if (use == TransactionUse::FromFirstRow)
        transaction.emplace(context.warehouse, TransactionKind::Write);
    load.open();
    load.close(steps.write(load));
    steps.beforeCommit();
    load.prepare();

    Checkpoint next = context.checkpoint.get().value_or(Checkpoint());
    steps.advance(next, load.result());
    next.target.lastRun = context.run;
    if (use == TransactionUse::None)
        load.apply(next);
    if (!transaction)
        transaction.emplace(context.warehouse, TransactionKind::Write);
    const QString key = context.table.checkpointKey();
    const QueryPrefetch prefetch(context.warehouse.repository(), Repository::queriesForVerification(key));
    context.checkpoint.checkUnchanged();
    const std::optional<Verification> verification = Repository(&context.warehouse).lastVerification(key);
    if (use != TransactionUse::None)
        load.apply(next);
    context.checkpoint.store(next);
    addResult(record, load.result());
    LoadRecords(context.warehouse, key).store(context.run, context.task, record);
    steps.record(next, load.result(), verification);
    transaction->commit();
}

void keepHeldRows(TargetLoad& load, const LoadContext& context)
{
    Transaction transaction(context.warehouse, TransactionKind::Write);
    if (load.keepHeldRows())
        LoadRecords(context.warehouse, context.table.checkpointKey()).noteHeldRows(context.run, context.task);
    transaction.commit();
}

} // namespace

void loadInTransaction(const Target& target, const LoadContext& context, const LoadSteps& steps)
{
    const std::unique_ptr<TargetLoad> load = target.beginLoad(context);
    try {
        commitLoad(*load, context, steps);
    } catch (const Error&) {
        if (const std::optional<HeldChanges> held = load->result().held) {
            steps.hold(*held);
            if (const auto error = errorOf([&] { keepHeldRows(*load, context); }))
                context.log.note(msg("the held rows could not be kept for you to look at. %1").arg(error->message()));
        }
        throw;
    }
}

} // namespace dd
