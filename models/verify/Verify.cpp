#include "models/verify/Verify.h"

#include "models/core/Result.h"
#include "models/diff/ChecksumDiff.h"
#include "models/plan/CurrentEvidence.h"
#include "models/run/Repair.h"
#include "models/state/Repository.h"

namespace dd {
namespace {

/// Only what a comparison has measured is sealed as a proof. With `listsRows` false, the rows on record stay.
void recordIfAllowed(const Project& project, const TablePlan& plan, Verification& result, bool listsRows,
                     const Cancellation& cancellation)
{
    const bool isProof = result.isProof();
    result.provenFor =
        isProof ? plan.checkpoint.value().proof.sealFor(settingsDigestOf(project, plan.definition())) : QString();
    const auto error = errorOf([&] {
        const auto warehouse = project.warehouse.openWarehouse(Access::Write, cancellation);
        const Repository repository(warehouse.get());
        repository.ensure();
        Transaction transaction(*warehouse, TransactionKind::Write);
        if (listsRows)
            repository.recordVerification(result);
        else
            repository.recordCounts(result);
        transaction.commit();
    });
    if (error)
        result.notes << tr("The findings were not recorded in the warehouse: %1").arg(error->cause.text());
}

/// Returns what `found` had found, with as many counted as repaired as a second comparison no longer finds.
Verification verifyRepair(const Project& project, const Verification& found, TableComparison again,
                          const Cancellation& cancellation)
{
    Verification result = found;
    result.afterRun = again.result.afterRun;
    result.isInconclusive = again.result.isInconclusive;
    const qint64 stillWrong = again.result.counts.wrong();
    if (stillWrong == 0) {
        result.counts.repaired = result.counts.wrong();
        recordIfAllowed(project, again.plan, result, false, cancellation);
        return result;
    }
    recordIfAllowed(project, again.plan, again.result, true, cancellation);
    if (stillWrong > found.counts.wrong())
        result = again.result;
    result.counts.repaired = result.counts.wrong() - stillWrong;
    result.notes = again.result.notes;
    result.notes << counted(stillWrong, "A second comparison, after the repair, finds %1 row wrong.",
                            "A second comparison, after the repair, finds %1 rows wrong.")
                 << again.result.stillDifferentText();
    result.notes.removeAll(QString());
    return result;
}

/// The target cannot equal a source that has such a row, so no earlier proof may stand.
void recordBadRow(const Project& project, const TableDefinition& table, const Databases& databases,
                  const Cancellation& cancellation)
{
    const TablePlan plan = TablePlan::make(project, table, databases);
    Verification result{.table = table.name,
                        .target = table.checkpointKey(),
                        .time = QDateTime::currentDateTimeUtc(),
                        .afterRun = databases.repository().nextRunNumber() - 1,
                        .counts = {.missing = 1},
                        .rows = {{.cause = Cause::Unloadable}}};
    if (plan.checkpoint)
        recordIfAllowed(project, plan, result, true, cancellation);
}

Verification verifyDefinition(const Project& project, const TableDefinition& table, const VerifyOptions& options,
                              const Cancellation& cancellation)
{
    if (!targetOf(table, project.warehouse.warehouseDialect()).capabilities.holdsOurRows)
        return {.table = table.name,
                .target = table.checkpointKey(),
                .time = QDateTime::currentDateTimeUtc(),
                .notes = {tr("An external loader loads this table, so its rows cannot be compared.")},
                .skipped = true};
    Databases databases{project.openSource(project.sourceOf(table), Access::Read, cancellation)};
    if (project.warehouse.exists())
        databases.warehouse =
            project.warehouse.openWarehouse(options.repairs ? Access::Write : Access::Read, cancellation);
    const auto lock = options.repairs && databases.warehouse ? lockAndRecover(*databases.warehouse, table) : nullptr;

    const Clock clock = options.asOf.isEmpty() ? Clock() : clockAt(options.asOf, databases.source->zone());
    const auto compare = [&](Purpose purpose) {
        try {
            return TableComparison::make(project, table, databases, {.asOf = clock}, purpose, options.progress);
        } catch (const Error& error) {
            if (error.sign == Error::Sign::BadRow && options.records)
                recordBadRow(project, table, databases, cancellation);
            throw;
        }
    };
    TableComparison found = compare(options.repairs ? Purpose::Repair : Purpose::Verify);
    const TablePlan& plan = found.plan;
    Verification& result = found.result;
    const bool startsAfresh = plan.window.isFull() && !table.isReadWhole();
    if (startsAfresh || (plan.window.isFull() && result.counts.pending > 0))
        result.notes << tr("The next run is a full load, because %1, so every row that differs is pending.")
                            .arg(plan.fullReason.text());
    if (plan.deleteSearch == DeleteSearch::KeysLater && result.counts.pending > 0)
        result.notes << tr("Rows that are missing or deleted wait for the next run that compares keys.");
    // Hidden rows would be recorded as extra, and a repair would delete them.
    if (result.view == Verification::View::Narrowed)
        return result;

    if (found.correctableRows() > 0 && canBeRepaired(plan)) {
        repairAsRun(project, databases, found, options.allowMassDelete, clock ? clock() : databases.source->clock());
        return verifyRepair(project, result, compare(Purpose::Verify), cancellation);
    }
    if (found.correctableRows() > 0)
        result.notes << tr("Nothing was repaired. Run the full load first.");
    // What waits for a full load would only push a useful record aside.
    const bool hasFindingsThatStay = result.counts.wrong() > 0 && !startsAfresh;
    if (options.records && plan.checkpoint && (!result.isInconclusive || hasFindingsThatStay))
        recordIfAllowed(project, plan, result, true, cancellation);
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
    const QString target = project.table(table).checkpointKey();
    const std::optional<Checkpoint> checkpoint = repository.checkpointOf(target);
    TableFindings findings{.verification = repository.lastVerification(target),
                           .rows = repository.recordedRows(target)};
    if (!checkpoint)
        return findings;
    findings.evidence = currentEvidence(*warehouse, project, project.table(table), *checkpoint);
    if (findings.verification && checkpoint->cursor.origin && !checkpoint->cursor.origin->table.rowPolicies.isEmpty())
        findings.verification->view = checkpoint->cursor.hasUnacceptedView(project.id) ? Verification::View::Unaccepted
                                                                                       : Verification::View::Accepted;
    const Evidence& evidence = findings.evidence;
    for (WrongRow& row : findings.rows) {
        const bool isOnRecord = row.cause == Cause::Undecided ? evidence.undecidedDeletes > 0
                                                              : evidence.wrongByVerify || evidence.leftBySweep > 0;
        row.isOpen = row.isOpen && isOnRecord;
    }
    return findings;
}

} // namespace dd
