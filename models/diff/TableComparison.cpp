#include "models/diff/TableComparison.h"

namespace dd {
namespace {

Verification::View viewOf(const TablePlan& plan)
{
    if (plan.origin.table.policyTables.isEmpty())
        return Verification::View::Whole;
    if (plan.drift.refusal || plan.drift.deleteRefusal)
        return Verification::View::Narrowed;
    return plan.hasUnacceptedView ? Verification::View::Unaccepted : Verification::View::Accepted;
}

void compareAllRows(const Snapshots& snapshots, Verification& result, Differences& differences,
                    const RowCounter& progress)
{
    const TablePlan& plan = snapshots.plan();
    const TableDefinition& table = plan.definition();
    if (!plan.target.found.exists || (table.isMerge() && !plan.target.comparable())) {
        result.counts.pending =
            snapshots.source().scalar("SELECT COUNT(*) FROM " + plan.source.filtered("b")).integer();
        return;
    }
    compareRows(snapshots, {progress}, differences);
    // A full load replaces an append's rows, and nothing is wrong with rows that are about to go.
    if (plan.window.isFull() && !table.isMerge()) {
        VerifyCounts& counts = result.counts;
        const qint64 kept = plan.keepsDeletedRows() ? counts.kept : 0;
        counts = {.equal = counts.equal,
                  .pending = counts.pending + counts.wrong() + counts.kept - kept,
                  .kept = kept,
                  .altered = counts.altered};
        result.rows.clear();
        differences.corrections.reset();
    }
    std::ranges::stable_sort(result.rows, {}, &WrongRow::flaw);
}

} // namespace

TableComparison TableComparison::make(const Project& project, const TableDefinition& table, const Databases& databases,
                                      const PlanOptions& planning, Purpose purpose, const RowCounter& progress)
{
    const QDateTime time = QDateTime::currentDateTimeUtc();
    const Snapshots snapshots(project, table, databases, planning);
    const TablePlan& plan = snapshots.plan();
    Verification result{.table = table.name,
                        .target = table.checkpointKey(),
                        .time = time,
                        .afterRun = databases.repository().nextRunNumber() - 1,
                        .view = viewOf(plan)};
    if (const auto fault = plan.fault())
        result.notes << tr("The table cannot run. %1").arg(fault->text());
    if (result.view != Verification::View::Whole)
        result.notes << hiddenRowsNotice(plan.origin.table).text() + ' ' + tr("Verify cannot see those.");

    Differences differences(plan, result, purpose);
    compareAllRows(snapshots, result, differences, progress);
    result.isInconclusive = result.counts.pending > 0 && (plan.window.isFull() || plan.fault());
    return {plan, result, std::move(differences.corrections)};
}

} // namespace dd
