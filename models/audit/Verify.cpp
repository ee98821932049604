#include "models/audit/Verify.h"

#include "models/audit/Repair.h"
#include "models/core/Result.h"
#include "models/load/LakeJournal.h"
#include "models/state/History.h"
#include "models/state/Repository.h"

namespace dd {
namespace {

void compareSnapshots(const Snapshots& snapshots, Verification& result, Differences& differences,
                      const Progress& progress)
{
    const TablePlan& plan = snapshots.plan();
    const TableDefinition& table = plan.definition();
    if (const auto fault = plan.fault())
        result.notes << tr("The table cannot run. %1").arg(fault->text());
    if (const QString hidden = hiddenRowsNotice(plan.origin.table); !hidden.isEmpty()) {
        result.view = plan.drift.refusal || plan.drift.deleteRefusal ? Verification::View::Narrowed
                                                                     : Verification::View::Accepted;
        result.notes << hidden + ' ' + tr("Verify cannot see those.");
    }
    if (!plan.target.found.exists || (table.isMerge() && !plan.target.comparable())) {
        result.counts.pending =
            snapshots.source().scalar("SELECT COUNT(*) FROM " + plan.source.filtered("b")).integer();
        return;
    }
    compareRows(snapshots, {progress}, differences);

    // A full load replaces an append table, and nothing is wrong with rows that are about to go.
    if (plan.window.isFull() && !table.isMerge()) {
        result.counts = {.equal = result.counts.equal, .pending = result.counts.pending + result.counts.wrong()};
        result.rows.clear();
    }
    std::ranges::stable_sort(result.rows, {}, &WrongRow::flaw);
}

void recordIfAllowed(const Project& project, Verification& result, const Cancellation& cancellation)
{
    const auto error = errorOf([&] {
        const auto warehouse = project.warehouse.openWarehouse(Access::Write, cancellation);
        Transaction transaction(*warehouse, TransactionKind::Write);
        Repository(warehouse.get()).recordVerification(result);
        transaction.commit();
    });
    if (error)
        result.notes << tr("The findings were not recorded in the warehouse: %1").arg(error->cause);
}

Verification verifyDefinition(const Project& project, const TableDefinition& table, const VerifyOptions& options,
                              const Cancellation& cancellation)
{
    Verification result{.table = table.name, .target = table.partName(), .time = QDateTime::currentDateTimeUtc()};
    if (table.isHandedOff()) {
        result.skipped = true;
        result.notes << tr("An outside program loads this table, so its rows cannot be compared.");
        return result;
    }
    Databases databases{project.openSource(project.sourceOf(table), Access::Read, cancellation)};
    if (project.warehouse.exists())
        databases.warehouse =
            project.warehouse.openWarehouse(options.repairs ? Access::Write : Access::Read, cancellation);
    const auto lock =
        options.repairs && databases.warehouse ? databases.repository().lockTarget(table.targetName()) : nullptr;
    if (lock)
        settleLastLoad(*databases.warehouse, table);
    const Clock clock = options.asOf.isEmpty() ? Clock() : clockAt(options.asOf, databases.source->zone());

    std::optional<Snapshots> snapshots(std::in_place, project, table, databases, PlanOptions{.asOf = clock});
    const TablePlan plan = snapshots->plan();
    result.afterRun = databases.repository().nextRunNumber() - 1;
    Differences differences(plan, result, options.repairs ? Purpose::Repair : Purpose::Verify);
    compareSnapshots(*snapshots, result, differences, options.progress);
    snapshots.reset();
    const bool hasPendingRows = result.counts.pending > 0;
    const bool startsAfresh = plan.window.isFull() && table.deltaKind != DeltaKind::None;
    result.isInconclusive = hasPendingRows && (plan.window.isFull() || plan.fault());
    if (startsAfresh || (plan.window.isFull() && hasPendingRows))
        result.notes << tr("The next run is a full load, because %1, so every row that differs is pending.")
                            .arg(plan.fullReason);

    // Hidden rows would be recorded as extra, and a repair would delete them.
    if (result.view == Verification::View::Narrowed)
        return result;
    if (differences.corrections && result.counts.wrong() > 0) {
        const bool alwaysFull = table.deltaKind == DeltaKind::None && plan.target.fullReason.isEmpty()
                                && plan.settings.changeSince(plan.checkpoint.value().settings).isEmpty();
        if (!plan.window.isFull() || alwaysFull) {
            repair(project, databases, plan, *differences.corrections, result, options.allowMassDelete,
                   clock ? clock() : databases.source->clock());
            return result;
        }
        result.notes << tr("Nothing was repaired. Run the full load first.");
    }
    // On record, a result without findings would count as proof.
    const bool hasFindingsThatStay = result.counts.wrong() > 0 && !startsAfresh;
    if (options.records && plan.checkpoint && (!result.isInconclusive || hasFindingsThatStay))
        recordIfAllowed(project, result, cancellation);
    return result;
}

} // namespace

Verification verifyTable(const Project& project, const QString& table, const VerifyOptions& options,
                         const Cancellation& cancellation)
{
    const TableDefinition& definition = project.table(table);
    return forTable(definition.name, [&] { return verifyDefinition(project, definition, options, cancellation); });
}

TableFindings recordedFindings(const Project& project, const QString& table, const Cancellation& cancellation)
{
    const auto warehouse = openWarehouse(project, cancellation);
    const Repository repository(warehouse.get());
    if (!repository.id())
        return {};
    const QString target = project.table(table).partName();
    const std::optional<Checkpoint> checkpoint = repository.checkpointOf(target);
    TableFindings findings{.verification = repository.lastVerification(target),
                           .rows = repository.recordedRows(target)};
    if (!checkpoint)
        return findings;
    findings.evidence = Evidence::of(project, project.table(table), *checkpoint, findings.verification);
    if (findings.verification && checkpoint->origin && !checkpoint->origin->table.rowPolicies.isEmpty())
        findings.verification->view = Verification::View::Accepted;
    const bool sweepLeftSome = findings.evidence.leftBySweep > 0;
    for (WrongRow& row : findings.rows)
        row.isOpen = row.isOpen && (findings.evidence.wrongByVerify || sweepLeftSome);
    return findings;
}

} // namespace dd
