#include "models/target/Destination.h"

#include "models/compare/RowComparison.h"
#include "models/core/Wording.h"

namespace dd {

void Destination::commit(const ChangeSource& changes, const std::function<void(const Checkpoint&)>& record)
{
    const Repository repository = m_transfer.databases.repository();
    const TablePlan& plan = m_transfer.plan;
    const QString target = plan.definition().checkpointKey();

    const std::unique_ptr<Transaction> transaction = beginCommit();
    const QueryPrefetch prefetch(m_transfer.warehouse().repository(), Repository::queriesForVerification(target));
    repository.checkUnchanged(target, plan.checkpoint);
    m_lastVerification = repository.lastVerification(target);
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

void Destination::reportCounts(const LoadCounts& counts) const
{
    if (const auto& refusal = m_transfer.plan.drift.deleteRefusal; refusal && counts.deleted > 0)
        throw Error(*refusal);
    m_transfer.progress.report.counts = counts;
}

void Destination::lookForRepeatedKeys(const QString& rows) const
{
    const TablePlan& plan = m_transfer.plan;
    const TargetTable& target = plan.target;
    const bool hasUniqueKey = target.comparable() && plan.source.info.guaranteesUnique(namesOf(plan.source.key));
    if (!plan.definition().isAppend() || plan.window.isFull() || !hasUniqueKey)
        return;
    const QString repeated =
        QString("SELECT 1 FROM %1 t JOIN %2 s ON %3 WHERE %4")
            .arg(target.quoted(), rows, sameKey(*target.sql, target.key, "t", "s"), target.isLive("t"));
    m_transfer.hasRepeatedAKey = !m_transfer.warehouse().firstRows(repeated, 1).empty();
}

void Destination::reportLateness(const QString& changed, const QString& column) const
{
    const Window& window = m_transfer.plan.window;
    const TableDefinition& table = m_transfer.plan.definition();
    if (!window.inputs.refresh || !window.range.after || m_transfer.progress.report.counts.late == 0)
        return;
    // An older row came by the trigger, with a changed key, and says nothing about late commits.
    const Position overlap = minus(*window.inputs.refresh, *window.range.after);
    const Position timeStep = overlap > 60 * oneDay ? oneDay : oneHour;
    std::vector<LateGroup> lateness;
    const Position step = table.isTimed() ? timeStep : overlap / 100 + 1;
    for (const Row& row : m_transfer.warehouse().rows(
             QString("SELECT MAX(%4), COUNT(*) FROM %1 WHERE %4 < %2 GROUP BY %4 - %4 % %3 ORDER BY 1")
                 .arg(changed, QString::number(overlap), QString::number(step), column)))
        lateness.push_back({row[0].integer(), row[1].integer()});

    LoadCounts& counts = m_transfer.progress.report.counts;
    counts.beforeWindow = counts.late;
    for (const LateGroup& group : lateness)
        counts.beforeWindow -= group.rows;
    std::vector<LateGroup>& reported = m_transfer.progress.report.lateness; // It has those from before the window.
    reported.insert(reported.begin(), lateness.begin(), lateness.end());

    const Limit lower = window.inputs.lower;
    const Limit worst{lateness.empty() ? 0 : lateness.back().lateness};
    const bool isCloseToLimit = !worst.isZero() && worst.length >= lower.length - lower.length / 5;
    if (isCloseToLimit && !window.isHeldOpen())
        m_transfer.progress.warn(
            {tr("A row was %1 late, close to the overlap of %2. Later ones would be missed: verify the table, and "
                "see its advice.")
                 .arg(worst.label(table.deltaKind), lower.label(table.deltaKind))});
}

} // namespace dd
