#include "models/run/LoadTransaction.h"

namespace dd {

void loadInTransaction(const Target& target, const LoadContext& context, const LoadSteps& steps)
{
    const std::unique_ptr<TargetLoad> load = target.beginLoad(context);
    const TransactionUse use = load->transactionUse();
    std::optional<Transaction> transaction; // It ends before the load drops its temporary tables.
    if (use == TransactionUse::FromFirstRow)
        transaction.emplace(context.warehouse, TransactionKind::Write);
    load->open();
    load->close(steps.write(*load));

    steps.beforeCommit();
    load->prepare();
    Checkpoint next = context.checkpoint.get().value_or(Checkpoint());
    steps.advance(next, load->result());
    if (use == TransactionUse::None)
        load->apply(next);
    if (!transaction)
        transaction.emplace(context.warehouse, TransactionKind::Write);

    const QString key = context.table.checkpointKey();
    const QueryPrefetch prefetch(context.warehouse.repository(), Repository::queriesForVerification(key));
    context.checkpoint.checkUnchanged();
    const std::optional<Verification> verification = Repository(&context.warehouse).lastVerification(key);
    if (use != TransactionUse::None)
        load->apply(next);
    context.checkpoint.store(next);
    steps.record(next, load->result(), verification);
    transaction->commit();
}

} // namespace dd
