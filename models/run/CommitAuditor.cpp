#include "models/run/CommitAuditor.h"

#include "models/compare/RowComparison.h"
#include "models/diff/TargetLookup.h"

namespace dd {

bool CommitAuditor::suits(const TablePlan& plan)
{
    const auto isLoaded = [&](const Column& column) { return hasExactly(plan.source.loaded, column.name); };
    return plan.definition().isTimed() && plan.target.comparable() && std::ranges::all_of(plan.source.delta, isLoaded);
}

CommitAuditor::CommitAuditor(const TablePlan& plan)
    : m_plan(plan), m_largeValues(plan.largeValues()), m_oldRows(plan.source.selected.size() + 1)
{
}

CommitAudit::SlowRow CommitAuditor::timesOf(const Row& row, Position stamp) const
{
    return {stamp, std::max(m_plan.source.scale.ofInstant(row[m_plan.source.selected.size()].integer()), stamp)};
}

/// Every window reads the rows without a timestamp, so they are of no interest.
void CommitAuditor::see(const Row& row)
{
    constexpr qint64 mostOldRows = 100'000; // Each costs a lookup, and more would not change the advice.
    const SourceTable& table = m_plan.source;
    const DeltaReading stamp = table.scale.read(table.deltaCell(row));
    if (!stamp.known())
        return;
    m_audit.noteCommit(row[table.selected.size()].integer());
    if (const CommitAudit::SlowRow times = timesOf(row, stamp.position); minus(times.commit, times.stamp) <= oneMinute)
        return m_audit.add(times);
    if (m_oldRows.size() == mostOldRows)
        return;
    Row copy = row;
    m_largeValues.replaceByDigests(copy);
    m_oldRows.add(copy);
}

std::optional<CommitAudit> CommitAuditor::finish(WarehouseConnection& warehouse)
{
    if (m_oldRows.size() > 0) {
        const SourceTable& table = m_plan.source;
        const TargetTable& target = m_plan.target;
        const DifferingColumns stamps(*target.sql, target.asLoaded(table.delta), "k", "t", target.found.columns);
        const DifferingColumns all(*target.sql, target.loaded, "k", "t", target.found.columns);
        BatchLookup lookup(warehouse, inTarget(m_plan, target.loaded, stamps.selectList() + ", " + all.selectList()));
        forEachBatch(*m_oldRows.read(), lookup.batchSize(), [&](Batch rows) {
            const std::vector<std::optional<Row>> answers = lookup.find(rows);
            for (std::size_t i = 0; i < rows.size(); ++i) {
                const std::optional<Row>& answer = answers[i];
                if (!answer || !DifferingColumns::in(std::span(*answer).first(stamps.width())).empty())
                    m_audit.add(timesOf(rows[i], table.scale.read(table.deltaCell(rows[i])).position));
                else if (!DifferingColumns::in(std::span(*answer).subspan(stamps.width())).empty())
                    ++m_audit.untouched;
            }
        });
    }
    return m_audit.rows() + m_audit.untouched > 0 ? std::optional(m_audit) : std::nullopt;
}

} // namespace dd
