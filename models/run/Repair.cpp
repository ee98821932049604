#include "models/run/Repair.h"

#include "models/core/Result.h"
#include "models/state/RunRecord.h"
#include "models/target/Destination.h"

#include <QScopeGuard>

namespace dd {
namespace {

/// The changes are the corrections that a comparison has found.
class RepairSource final : public ChangeSource
{
public:
    /// Both must outlive it.
    RepairSource(const TablePlan& plan, Corrections& corrections) : m_plan(plan), m_corrections(corrections) {}

    bool isComplete() const override { return false; }
    bool areCorrections() const override { return true; }
    DeleteInput deleteInput() const override { return evidenceOf(m_corrections, m_plan.target); }
    Counts read(const ChangeSink& sink) override { return pourCorrections(m_corrections, sink); }

    /// The window stays where it is. With these tokens the next run ignores the reference image, which still vouches
    /// for any row that is dropped here.
    void advance(Checkpoint& checkpoint) const override
    {
        checkpoint.token = randomToken();
        checkpoint.sourceToken = m_plan.images.seenToken();
    }

private:
    const TablePlan& m_plan;
    Corrections& m_corrections;
};

/// In one transaction, with whatever `record` writes to the repository.
void applyCorrections(Transfer& transfer, Corrections& corrections,
                      const std::function<void(const Checkpoint&)>& record)
{
    RepairSource changes(transfer.plan, corrections);
    const std::unique_ptr<Destination> destination = destinationFor(transfer);
    destination->receive(changes);
    destination->commit(changes, record);
}

} // namespace

DeleteInput evidenceOf(const Corrections& corrections, const TargetTable& target)
{
    if (corrections.drop.size() == 0)
        return DeleteInput::None;
    return target.append ? DeleteInput::UnwantedRows : DeleteInput::DeletedKeys;
}

ChangeSource::Counts pourCorrections(Corrections& corrections, const ChangeSink& sink)
{
    {
        RowIntake intake = sink.openRows();
        corrections.load.forEach([&](Row& row) { intake.add(row, std::nullopt); });
        intake.finish();
    }
    if (corrections.drop.size() > 0) {
        const auto writer = sink.openEvidence();
        corrections.drop.forEach([&](const Row& row) { writer->write(row); });
        writer->finish();
    }
    return {.rows = corrections.load.size(), .unwantedCopies = corrections.droppedCopies};
}

void repairDuringRun(const Transfer& load, const TablePlan& plan, Corrections& corrections, const Verification& found,
                     const SweepRequest& request)
{
    std::vector<WrongRow> rows = found.rows;
    std::erase_if(rows, [](const WrongRow& row) { return !row.isCorrectable; });
    for (WrongRow& row : rows) {
        row.found = dateTimeOf(load.began);
        row.foundAfterRun = row.repairedBy = load.run;
        row.isOpen = false;
    }

    TableReport repaired;
    RunObserver nobody;
    TableProgress progress(repaired, {}, nobody, load.progress.resources, load.warehouse().cancellation());
    Transfer transfer{load.project,      load.databases,      progress, plan, load.now, load.began, load.run,
                      load.repositoryId, load.allowMassDelete};
    TableReport report = load.progress.report;
    applyCorrections(transfer, corrections, [&](const Checkpoint& checkpoint) {
        report.counts.healed += corrections.wrongRows + repaired.counts.recomputed;
        report.overwrote.insert(report.overwrote.end(), repaired.overwrote.begin(), repaired.overwrote.end());
        if (!rows.empty())
            load.databases.repository().recordFindings(plan.definition().checkpointKey(), rows);
        report = request.record(report, checkpoint);
    });
    load.progress.report = report;
    if (corrections.wrongRows > 0)
        load.progress.warn(repaired.warnings);
}

void repairAsRun(const Project& project, const Databases& databases, TableComparison& comparison, bool allowMassDelete,
                 Position now)
{
    const TablePlan& plan = comparison.plan;
    Verification& verification = comparison.result;
    Corrections& corrections = comparison.corrections.value();
    const VerifyCounts counts = verification.counts;
    if (plan.target.append && !allowMassDelete)
        refuseMassDelete(*databases.warehouse, plan.target, counts.extra);

    const Repository repository = databases.repository();
    repository.ensure();

    TableReport loaded; // The history gets its counts, and no more.
    RunObserver nobody;
    RunResources unlimited;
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
    repaired.counts.repaired = corrections.wrongRows;
    const auto error = errorOf([&] {
        applyCorrections(transfer, corrections, [&](const Checkpoint&) {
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
