#include "models/audit/Repair.h"

#include "models/core/Result.h"
#include "models/state/RunRecord.h"
#include "models/transfer/Destination.h"

#include <QScopeGuard>

namespace dd {
namespace {

/// The changes are the corrections that a comparison has found.
class RepairSource final : public ChangeSource
{
public:
    /// All must outlive it.
    RepairSource(const TablePlan& plan, Corrections& corrections, const VerifyCounts& counts)
        : m_plan(plan), m_corrections(corrections), m_counts(counts)
    {
    }

    bool isComplete() const override { return false; }
    bool areCorrections() const override { return true; }
    DeleteEvidence deleteEvidence() const override
    {
        if (m_corrections.drop.size() == 0)
            return DeleteEvidence::None;
        return m_plan.target.append ? DeleteEvidence::UnwantedRows : DeleteEvidence::DeletedKeys;
    }

    Counts read(const ChangeSink& sink) override
    {
        pourRows(sink.openRows());
        if (deleteEvidence() != DeleteEvidence::None)
            pourEvidence(sink.openEvidence());
        // Of an append's rows, all copies go, and those that should have stayed come back.
        const qint64 returning = m_corrections.load.size() - m_counts.missing;
        return {.rows = m_corrections.load.size(), .unwantedCopies = m_counts.extra + returning};
    }

    /// The window stays where it is. With these tokens the next run ignores the reference image, which still vouches
    /// for any row that is dropped here.
    void advance(Checkpoint& checkpoint) const override
    {
        checkpoint.token = randomToken();
        checkpoint.sourceToken = m_plan.images.seenToken();
    }

private:
    void pourRows(RowIntake intake)
    {
        m_corrections.load.forEach([&](Row& row) { intake.add(row, std::nullopt); });
        intake.finish();
    }

    void pourEvidence(const std::unique_ptr<BulkWriter>& writer)
    {
        m_corrections.drop.forEach([&](const Row& row) { writer->write(row); });
        writer->finish();
    }

    const TablePlan& m_plan;
    Corrections& m_corrections;
    const VerifyCounts& m_counts;
};

} // namespace

void mend(Transfer& transfer, Corrections& corrections, const VerifyCounts& counts, const std::function<void()>& record)
{
    RepairSource changes(transfer.plan, corrections, counts);
    const std::unique_ptr<Destination> destination = destinationFor(transfer);
    destination->receive(changes);
    destination->commit(changes, [&](const Checkpoint&) { record(); });
}

void repair(const Project& project, const Databases& databases, const TablePlan& plan, Corrections& corrections,
            Verification& verification, bool allowMassDelete, Position now)
{
    const VerifyCounts counts = verification.counts;
    const qint64 live = counts.equal + counts.different + counts.extra;
    if (plan.target.append && !allowMassDelete && isMassDelete(counts.extra, live))
        throw massDeleteError(counts.extra, live, plan.target.name);
    const Repository repository = databases.repository();
    repository.ensure();

    TableReport loaded; // The history gets its counts, and no more.
    RunObserver nobody;
    Allowance unlimited;
    TableProgress progress(loaded, {}, nobody, unlimited, databases.warehouse->cancellation());
    Transfer transfer{.project = project,
                      .databases = databases,
                      .progress = progress,
                      .plan = plan,
                      .now = [now] { return now; },
                      .allowMassDelete = allowMassDelete};

    RunReport run{.started = QDateTime::currentDateTimeUtc()};
    TableReport& task = run.tables.emplace_back(TableReport{.table = "repair " + plan.definition().name,
                                                            .target = plan.target.name,
                                                            .isTask = true,
                                                            .status = RunStatus::Running,
                                                            .datasource = plan.target.datasource});
    RunRecord record(project, *databases.warehouse, run);
    const auto finish = qScopeGuard([&] {
        if (!task.hasEnded())
            task.status = RunStatus::Cancelled;
        run.status = task.status;
        run.ended = QDateTime::currentDateTimeUtc();
        errorOf([&] { record.finish(run); }); // Without it the run shows as interrupted, and no more.
    });
    transfer.run = record.number();

    Verification repaired = verification;
    repaired.repairedBy = record.number();
    repaired.counts.repaired = counts.wrong();
    const auto error = errorOf([&] {
        mend(transfer, corrections, counts, [&] {
            repository.recordVerification(repaired);
            record.recordOverwrites(*databases.warehouse, 0, loaded);
        });
    });
    task.counts = loaded.counts;
    task.conclude(error);
    if (error)
        throw Error(*error);
    task.note = tr("repaired %1").arg(counts.wrongText());
    verification = repaired;
}

} // namespace dd
