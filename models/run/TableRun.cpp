#include "models/run/TableRun.h"

#include "models/core/Result.h"
#include "models/run/AppendReload.h"
#include "models/run/LoadVerification.h"
#include "models/run/RescuedFindings.h"
#include "models/run/SqlJournal.h"
#include "models/run/sweep/Sweep.h"
#include "models/target/DeclaredIndexes.h"
#include "models/target/Destination.h"
#include "models/target/lake/LakeJournal.h"
#include "models/target/lake/LakeUpkeep.h"

#include <QScopeGuard>

namespace dd {
namespace {

class TableRun
{
public:
    TableRun(const RunContext& context, TableProgress& progress, std::size_t position)
        : m_context(context), m_progress(progress), m_position(position)
    {
        m_timer.start();
    }

    void execute(const TableDefinition& table)
    {
        m_progress.begin(Step::Window);
        if (const auto run = recoverLastLoad(*m_context.databases.warehouse, table))
            m_progress.note(tr("finished the load of run %1, which was cut short.").arg(*run));
        Transfer transfer = plan(table);
        m_context.databases.warehouse->sendPosted(); // So that others see that the table is running.

        const bool blocksWriters = !m_context.project.sourceOf(table).isServer()
                                   || transfer.plan.origin.table.reading == TableCondition::Reading::Locking;
        if (blocksWriters)
            m_progress.deferPace();
        const std::unique_ptr<ChangeSource> changes =
            transfer.plan.reloadsAppend ? std::make_unique<AppendReload>(transfer) : changeSourceFor(transfer);
        changes->capture();

        m_progress.begin(Step::Extract);
        changes->gather();
        try {
            load(transfer, *changes);
        } catch (const Error& error) {
            changes->noteRefusal(error);
            throw;
        }

        changes->acknowledge();
        reconcileIndexes(transfer.plan);
        tidyLakeTarget(transfer);

        m_progress.catchUpWithPace();
        if (m_checkpoint.proof.isComparisonOwed || m_rechecksFindings)
            compare(transfer, Step::Verify);
        else if (sweeps(table) && !transfer.plan.window.isFull())
            compare(transfer, Step::Sweep);
        if (m_progress.report.wrongRows > 0)
            m_progress.alarm(m_progress.report.proof);
        m_progress.catchUpWithPace();
    }

private:
    void load(Transfer& transfer, ChangeSource& changes)
    {
        const std::unique_ptr<Destination> destination = destinationFor(transfer);
        destination->receive(changes);

        m_progress.begin(Step::Commit);
        noteEndOfExtract(transfer);
        TableReport completed;
        destination->commit(changes, [&](const Checkpoint& checkpoint) {
            changes.completeCounts(m_progress.report.counts);
            completed = recordCompletion(transfer, checkpoint, destination->lastVerification());
        });
        m_progress.report = completed;
    }

    PlanOptions clocks() const
    {
        const RunOptions& options = m_context.options;
        return options.asOf.isEmpty() ? PlanOptions{.clock = options.clock} : PlanOptions{.asOf = options.clock};
    }

    /// Throws if the table cannot run.
    Transfer plan(const TableDefinition& table) const
    {
        const RunOptions& options = m_context.options;
        PlanOptions planning = clocks();
        planning.full = options.full;
        TablePlan plan = TablePlan::make(m_context.project, table, m_context.databases, planning);
        m_progress.report.target = plan.target.name;
        m_progress.report.names << plan.target.name;
        for (const Columns& columns : {plan.source.info.columns, plan.target.found.columns}) {
            for (const Column& column : columns)
                m_progress.report.names << column.name << column.type.declared;
        }
        m_progress.report.since = m_progress.report.refresh = plan.refreshText();
        if (const auto fault = plan.fault())
            throw Error(*fault);
        announce(plan);

        const Clock sourceClock = [&source = *m_context.databases.source] { return source.clock(); };
        const Clock now = options.clock ? options.clock : sourceClock;
        const Position began = plan.instant ? *plan.instant : now();
        return {.project = m_context.project,
                .databases = m_context.databases,
                .progress = m_progress,
                .plan = std::move(plan),
                .now = now,
                .began = began,
                .run = m_context.record.number(),
                .repositoryId = m_context.repositoryId,
                .allowMassDelete = options.allowMassDelete};
    }

    void announce(const TablePlan& plan) const
    {
        TableReport& report = m_progress.report;
        report.full = plan.window.isFull();
        report.fullReason = plan.fullReason;
        report.from = plan.window.fromText();
        report.to = plan.window.toText();
        QString window =
            report.from ? tr("reading from %1").arg(*report.from) : tr("full load, because %1").arg(plan.fullReason);
        if (report.to)
            window = tr("%1, up to %2").arg(window, *report.to);
        m_progress.note(window + '.');
        for (const QString& note : plan.notes)
            m_progress.note(note);
        m_progress.warn(plan.cautions);
    }

    /// With the preference Refresh date at `end`, this moment becomes the refresh value of a window without an upper
    /// end. Not after a load in chunks, which would lose all that changed in its hours.
    static void noteEndOfExtract(Transfer& transfer)
    {
        const TableDefinition& table = transfer.plan.definition();
        const bool isOpenEnded =
            table.deltaKind == DeltaKind::Timestamp && !table.isAppend() && table.upperLimit().isZero();
        std::optional<Position>& next = transfer.plan.window.nextRefresh;
        if (isOpenEnded && !transfer.workTable && transfer.project.preferences.refreshMoment == RefreshMoment::End)
            next = std::max(transfer.now(), next.value_or(lowestPosition));
    }

    /// Returns the report as it is recorded, which holds once the commit has succeeded.
    TableReport recordCompletion(const Transfer& transfer, const Checkpoint& checkpoint,
                                 const std::optional<Verification>& verified)
    {
        const Window& window = transfer.plan.window;
        m_checkpoint = checkpoint;
        m_progress.noteStepTime();
        TableReport completed = m_progress.report;
        completed.status = RunStatus::Completed;
        completed.refresh = window.textOf(window.nextRefresh);
        completed.milliseconds = m_timer.elapsed();
        if (!transfer.plan.definition().hasExternalLoader())
            reviewFindings(transfer, noteEvidence(transfer, checkpoint, verified, completed));
        record(completed);
        return completed;
    }

    /// Rows that are known to be wrong stay so until they are measured again. That is worth a comparison of the whole
    /// table if this run may have put them right, or if the sweep can.
    void reviewFindings(const Transfer& transfer, const Evidence& evidence)
    {
        if (!evidence.wrongByVerify && evidence.leftBySweep == 0)
            return;
        const TablePlan& plan = transfer.plan;
        const bool hasRescuedSome =
            closeRescuedFindings(m_context.databases.repository(), plan, m_progress.report.overwrote);
        const bool hasMassDeleted = transfer.allowMassDelete && m_progress.report.counts.deleted > 0;
        const bool hasNewSettings =
            plan.checkpoint && plan.checkpoint->proof.settingsDigest != m_checkpoint.proof.settingsDigest;
        m_rechecksFindings =
            hasRescuedSome || hasMassDeleted || hasNewSettings || (evidence.wrongByVerify && sweeps(plan.definition()));
    }

    bool sweeps(const TableDefinition& table) const { return table.sweepPeriod(m_context.project.settings).isOn(); }

    /// In a transaction.
    void record(const TableReport& report) const
    {
        m_context.record.post(*m_context.databases.warehouse, m_position, report);
        m_context.record.recordOverwrites(*m_context.databases.warehouse, m_position, report);
    }

    static std::optional<Verification> lastVerification(const Transfer& transfer)
    {
        return transfer.databases.repository().lastVerification(transfer.plan.definition().checkpointKey());
    }

    Evidence noteEvidence(const Transfer& transfer, const Checkpoint& checkpoint,
                          const std::optional<Verification>& verified, TableReport& report) const
    {
        const TableDefinition& table = transfer.plan.definition();
        Evidence evidence = Evidence::of(m_context.project, table, checkpoint, verified);
        report.proof = evidence.text(transfer.began);
        report.wrongRows = evidence.wrongRows();
        return evidence;
    }

    /// After the rows: building an index is quicker than growing one, and the load does not depend on it.
    void reconcileIndexes(const TablePlan& plan) const
    {
        const std::vector<QStringList>& wanted = plan.definition().indexes;
        const auto& before = plan.checkpoint ? plan.checkpoint : plan.target.unshared;
        if (wanted.empty() && !(before && before->hasIndexes))
            return;
        const DeclaredIndexes indexes(*m_context.databases.warehouse, plan.target.place);
        if (const auto error = errorOf([&] { indexes.reconcile(wanted, plan.target.indexSpace); }))
            m_progress.warn({tr("The rows are loaded, but an index was not built. %1").arg(error->text())});
    }

    /// The changes are loaded whatever happens here.
    void compare(const Transfer& transfer, Step step)
    {
        m_progress.begin(step);
        const auto comparison = step == Step::Verify ? verifyLoad : sweepTable;
        const auto recordWithEvidence = [&](TableReport report, const Checkpoint& checkpoint) {
            noteEvidence(transfer, checkpoint, lastVerification(transfer), report);
            record(report);
            return report;
        };
        auto error = errorOf([&] {
            comparison(transfer, m_checkpoint, {clocks(), m_context.options.smallestSlice, recordWithEvidence});
        });
        if (error && (error->kind == Error::Kind::Passing || !sweeps(transfer.plan.definition()))) {
            m_progress.warn({tr("The changes are loaded, but the comparison with the source was cut short. The next "
                                "run makes up for it. %1")
                                 .arg(error->text())});
        } else if (error) {
            m_progress.report.sweepFailed = true;
            error->advice = (error->advice + ' ' + tr("The changes in the window are loaded.")).trimmed();
            throw Error(*error);
        }
    }

    const RunContext& m_context;
    TableProgress& m_progress;
    std::size_t m_position;
    QElapsedTimer m_timer;
    Checkpoint m_checkpoint; ///< The one that this run has stored.
    bool m_rechecksFindings = false;
};

} // namespace

void runTable(const RunContext& context, const TableDefinition& table, TableReport& report, std::size_t position)
{
    const SqlJournal journal(context.databases, report.sql);
    TableProgress progress(report, context.project.acknowledgements, context.observer, context.resources,
                           context.cancellation);
    const auto timing = qScopeGuard([&] { progress.noteStepTime(); });
    try {
        TableRun(context, progress, position).execute(table);
    } catch (Error& error) {
        error.doing = stepLabel(progress.step());
        if (progress.step() == Step::Window
            && error.side == Side::None) // So far it has read only catalogues and settings.
            error.quotes = Error::Quotes::NoRows;
        throw;
    }
}

} // namespace dd
