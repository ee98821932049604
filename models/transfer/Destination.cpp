#include "models/transfer/Destination.h"

namespace dd {

void Destination::commit(const ChangeSource& changes, const std::function<void(const Checkpoint&)>& record)
{
    const Repository repository = m_transfer.databases.repository();
    const TablePlan& plan = m_transfer.plan;
    const QString target = plan.definition().partName();

    const std::unique_ptr<Transaction> transaction = beginCommit();
    repository.checkUnchanged(target, plan.checkpoint);
    Checkpoint next = plan.checkpoint.value_or(Checkpoint());
    changes.advance(next);
    apply(next);
    repository.store(target, next);
    record(next);
    transaction->commit();
}

std::unique_ptr<Transaction> Destination::beginCommit()
{
    return std::make_unique<Transaction>(m_transfer.warehouse(), TransactionKind::Write);
}

} // namespace dd
