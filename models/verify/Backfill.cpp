#include "models/verify/Backfill.h"

#include "models/core/Result.h"
#include "models/diff/KeyComparison.h"
#include "models/diff/Snapshots.h"
#include "models/pipeline/KeyChecks.h"
#include "models/run/Repair.h"
#include "models/run/Transfer.h"

#include <QRegularExpression>
#include <unordered_set>

namespace dd {

namespace {

bool loadsItsChangeColumns(const SourceTable& table)
{
    return table.watched.empty() && std::ranges::all_of(table.delta, [&](const Column& column) {
               return hasExactly(table.loaded, column.name);
           });
}

void checkSuits(const TablePlan& plan)
{
    if (const auto fault = plan.fault())
        throw Error(*fault);
    if (!plan.isTargetReadable())
        throw Error::invalid(msg("An external loader loads this table, so its rows cannot be compared."));
    if (!canBeRepaired(plan))
        throw Error::invalid(msg("The next run is a full load, because %1.").arg(plan.fullReason),
                             msg("Run the table first."));
    if (plan.definition().isAppend() && !loadsItsChangeColumns(plan.source))
        throw Error::invalid(
            msg("Its target does not have the change column, so the rows of a range cannot be found there."),
            msg("Verify the table, and repair it."));
}

/// The keys of the target's rows in `range` that were not `read`, and that the source no longer has.
RowSpool goneKeysIn(const DeltaRange& range, const std::unordered_set<quint64>& read, const TablePlan& plan,
                    const Databases& databases)
{
    const SourceTable& table = plan.source;
    RowSpool unread(table.key.size());
    if (plan.keepsDeletedRows() || plan.awaitsDeleteChoice || !loadsItsChangeColumns(table))
        return unread;
    const RowHasher hasher = plan.hasher(table.key);
    Snapshots snapshots(plan, databases);
    snapshots.narrowTo(range);
    forEachRow(snapshots.readLive(table.loaded), [&](const Row& row) {
        const Row key = table.keyOf(row);
        if (std::ranges::none_of(key, &Value::isNull) && !read.contains(hasher.ofRow(key)))
            unread.add(key);
    });
    return keysNotInSource(std::move(unread), plan, snapshots.source());
}

/// The merge itself passes over the rows that the target has as they are.
ChangeSet writeMergedRange(const DeltaRange& range, const LoadJob& job, TargetLoad& load)
{
    const SourceTable& table = job.plan.source;
    const RowHasher hasher = job.plan.hasher(table.key);
    std::unordered_set<quint64> read;
    ChangeSet changes{.isRepair = true};
    {
        const Snapshot snapshot(job.source(), table.everythingRead());
        job.plan.forSource().checkUnchanged(job.source());
        checkKeysUnique(table, job.source(), range);
        RowPipeline pipeline = job.newPipeline({.takesAnyTimestamp = true});
        const auto isInRange = [&](const Row& row) {
            const DeltaReading delta = table.scale.read(table.deltaCell(row));
            return delta.known() && range.contains(delta.position);
        };
        changes.rows = transferRows(filtered(job.source().stream(table.selectRows(range)), isInRange), pipeline, load,
                                    [&](Row& row) {
                                        row.back().setNull(); // It is not late, since no window was meant to find it.
                                        read.insert(hasher.ofRow(table.keyOf(row)));
                                        return true;
                                    });
        job.progress.warn(pipeline.conversionWarnings());
    }
    if (RowSpool gone = goneKeysIn(range, read, job.plan, job.databases); gone.size() > 0) {
        changes.deletes = DeleteInput::DeletedKeys;
        transferSpooledDeletes(gone, changes.deletes, load);
    }
    return changes;
}

/// Rows after the refresh value are pending, and are left to the next run, which would load them a second time. The
/// rows that it leaves wrong count as undecided.
Corrections compareAppendedRange(const DeltaRange& range, TablePlan plan, const Databases& databases,
                                 VerifyCounts& counts)
{
    plan.startingValue.reset();
    Verification found;
    // Without a key, a row that only the target has may be one that the source has purged, so none is taken out.
    Differences differences(plan, found, plan.target.comparable() ? Purpose::Repair : Purpose::Sweep);
    Snapshots snapshots(plan, databases);
    snapshots.narrowTo(range);
    compareRows(snapshots, {}, differences);
    counts = found.counts;
    counts.undecided =
        plan.target.comparable() ? 0 : std::exchange(counts.different, 0) + std::exchange(counts.extra, 0);
    return std::move(differences.corrections.value());
}

} // namespace

DeltaRange BackfillOptions::rangeOn(const DeltaScale& scale) const
{
    static const QRegularExpression hasTime(R"(:|\d{9})");
    const Position first = scale.parse(from);
    Position last = scale.parse(to);
    if (scale.kind == DeltaKind::Timestamp && !to.contains(hasTime))
        last = scale.zone.latestInstant(scale.wall(last) + oneDay - 1);
    if (last < first)
        throw Error::invalid(msg("The range ends before it begins: %1 is later than %2.").arg(from, to));
    return {minus(first, 1), last, false};
}

Backfill Backfill::perform(const Project& project, const QString& table, const BackfillOptions& options,
                           const Cancellation& cancellation)
{
    const TableDefinition& definition = project.table(table);
    return forTable(definition.name, [&] {
        if (definition.deltaKind == DeltaKind::None)
            throw Error::invalid(msg("It has no change column, so it has no range to backfill."),
                                 msg("Every run reads the whole table."));
        Databases databases{project.openSource(project.sourceOf(definition), Access::Read, cancellation)};
        const DeltaScale scale{definition.deltaKind, databases.source->zone()};
        const DeltaRange range = options.rangeOn(scale);
        if (project.warehouse.exists())
            databases.warehouse = project.warehouse.openWarehouse(Access::Write, cancellation);
        const auto lock = databases.warehouse ? lockAndRecover(*databases.warehouse, definition) : nullptr;
        const TablePlan plan = TablePlan::make(project, definition, databases, {.asOf = options.clock});
        checkSuits(plan);

        Backfill backfill{.table = definition.name,
                          .from = scale.text(range.after.value() + 1),
                          .to = scale.text(range.upTo.value())};
        const auto isInRange = [&](const WrongRow& row) {
            Position delta = 0;
            const bool isCorrected =
                row.flaw == Flaw::Missing || (row.flaw == Flaw::Different && plan.target.comparable());
            return isCorrected && row.delta && !errorOf([&] { delta = scale.parse(*row.delta); })
                   && range.contains(delta);
        };
        const RepairRun run{.now = options.clock ? options.clock() : databases.source->clock(),
                            .allowMassDelete = options.allowMassDelete,
                            .note = msg("compared and loaded %1 to %2").names(backfill.from, backfill.to),
                            .record =
                                [&](qint64 number) {
                                    closeFindings(databases.repository(), definition.checkpointKey(), number,
                                                  isInRange);
                                },
                            .kind = Correction::Backfill};
        VerifyCounts found;
        const AppliedRepair applied = applyAsRun(
            project, databases, plan,
            [&](const LoadJob& job, TargetLoad& load) {
                if (definition.isMerge())
                    return writeMergedRange(range, job, load);
                Corrections corrections = compareAppendedRange(range, plan, databases, found);
                plan.changeGuard(job.warehouse(), job.accepted).checkDeletes(found.extra);
                return transferCorrections(corrections, plan.target, load);
            },
            run);
        std::tie(backfill.run, backfill.counts, backfill.warnings) =
            std::tuple(applied.run, applied.counts, applied.warnings.texts());
        if (definition.isAppend()) // Its load has seen only the corrections.
            backfill.counts = {.extracted = found.missing + found.different + found.equal + found.altered,
                               .inserted = found.missing,
                               .updated = found.different,
                               .unchanged = found.equal + found.altered,
                               .deleted = found.extra};
        if (found.undecided > 0)
            backfill.warnings << tr("Left as they are: %1. The target has other rows with the same timestamps, and "
                                    "without a key those may be either earlier forms or rows that the source has "
                                    "purged. Verify the table to see them.")
                                     .arg(rowsText(found.undecided));
        if (found.pending > 0)
            backfill.warnings << counted(found.pending,
                                         "%1 row lies after the refresh value, and is left to the next run.",
                                         "%1 rows lie after the refresh value, and are left to the next run.");
        return backfill;
    });
}

QString Backfill::summary() const
{
    return tr("Run %1 compared %2 of %3: %4 new, %5 changed and %6 deleted. The refresh value is as it was.")
        .arg(QString::number(run), rowsText(counts.extracted), table, number(counts.inserted), number(counts.updated),
             number(counts.deleted));
}

} // namespace dd
