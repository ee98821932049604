#include "models/target/transactional/StagedLoad.h"

#include "models/db/Batches.h"
#include "models/db/RowSpool.h"
#include "models/diff/Sifter.h"
#include "models/target/TargetSchema.h"
#include "models/target/transactional/Loader.h"
#include "models/target/transactional/Versions.h"

namespace dd {
namespace {

Column anchorOf(const SourceTable& table)
{
    if (!table.key.empty())
        return table.key.front();
    const Column* delta = table.delta.empty() ? nullptr : findColumn(table.loaded, table.delta.front().name);
    return delta ? *delta : table.loaded.front();
}

/// Rows are written far quicker within a transaction. It ends with them, so that it holds nothing while others are
/// read.
class WriterInTransaction final : public BulkWriter
{
public:
    WriterInTransaction(Connection& warehouse, const std::function<std::unique_ptr<BulkWriter>()>& open)
        : m_transaction(warehouse, TransactionKind::Snapshot), m_writer(open())
    {
    }

    void write(const Row& row) override { m_writer->write(row); }
    void finish() override
    {
        m_writer->finish();
        m_writer.reset();
        m_transaction.commit();
    }

private:
    Transaction m_transaction;
    std::unique_ptr<BulkWriter> m_writer;
};

} // namespace

void StagedLoad::receive(ChangeSource& changes)
{
    WarehouseConnection& warehouse = m_transfer.warehouse();
    const TargetTable& target = m_transfer.plan.target;
    m_isComplete = changes.isComplete();
    const Staging& staging = m_staging.emplace(warehouse, target);

    std::optional<Sifter> sifter;
    if (!m_transfer.workTable && m_isComplete && Sifter::suits(m_transfer.plan))
        sifter.emplace(m_transfer.plan, warehouse);
    m_received = changes.read({.openRows = [&] { return RowIntake(open(Staging::Part::Rows), target.loaded.size()); },
                               .openEvidence = [&] { return openEvidence(changes.deleteInput()); },
                               .sifter = sifter ? &*sifter : nullptr,
                               .takeGathered = [this] { stageGathered(); }});
    m_evidence = changes.deleteInput();
    m_isRepair = changes.areCorrections() || m_received.hasCorrections;
    if (sifter && sifter->narrows())
        stageSuspects(*sifter);
    if (target.keysMayCollide())
        target.refuseRepeatedKeys(warehouse, staging.quoted(Staging::Part::Rows));
    seal();
    if (m_received.rows > 0 && !m_isRepair)
        lookForRepeatedKeys(staging.quoted(Staging::Part::Rows));

    // After the rows, so that none is newer than the rates.
    if (Derivation::needsReferences(target.rules) && !m_transfer.plan.definition().source.isEmpty())
        m_firstSource = m_transfer.project.source.openSource(Access::Read, warehouse.cancellation());
    m_now = target.history || !target.rules.empty() ? m_transfer.now() : m_transfer.began;
    m_derivation.emplace(m_transfer.project, target.rules, target.loaded, m_transfer.source().zone(),
                         m_firstSource ? *m_firstSource : m_transfer.source(), warehouse, m_now);
    m_transfer.progress.warn(m_derivation->warnings());
}

std::unique_ptr<BulkWriter> StagedLoad::open(Staging::Part part) const
{
    return std::make_unique<WriterInTransaction>(m_transfer.warehouse(),
                                                 [&] { return m_staging.value().writer(part); });
}

std::unique_ptr<BulkWriter> StagedLoad::openEvidence(DeleteInput evidence)
{
    if (evidence != DeleteInput::UnwantedRows)
        return open(Staging::Part::DeletedKeys);
    const TargetTable& target = m_transfer.plan.target;
    const UnwantedRows& unwanted = m_unwanted.emplace(m_transfer.warehouse(), target, target.loaded,
                                                      target.asLoaded({anchorOf(m_transfer.plan.source)}).front());
    return std::make_unique<WriterInTransaction>(m_transfer.warehouse(), [&] { return unwanted.writer(); });
}

void StagedLoad::stageGathered() const
{
    const Dialect& sql = *m_transfer.plan.target.sql;
    m_transfer.warehouse().execute(QString("INSERT INTO %1 (%2) SELECT %2 FROM %3")
                                       .arg(m_staging.value().quoted(Staging::Part::Rows),
                                            sql.list(m_transfer.plan.target.loaded),
                                            sql.table(m_transfer.workTable.value().place)));
}

/// Only those of the target's rows can be gone.
void StagedLoad::stageSuspects(const Sifter& sifter)
{
    m_isSifted = true;
    if (sifter.agreesOnKeys())
        m_evidence = DeleteInput::None;
    if (m_evidence != DeleteInput::AllRows)
        return;
    RowSpool suspects(m_transfer.plan.target.key.size()); // A connection cannot write while it reads.
    forEachRow(sifter.readSuspectKeys(), [&](const Row& key) { suspects.add(key); });
    const auto writer = open(Staging::Part::DeletedKeys);
    suspects.forEach([&](const Row& key) { writer->write(key); });
    writer->finish();
}

/// What the target's keys are looked up in gets an index.
void StagedLoad::seal() const
{
    const TargetTable& target = m_transfer.plan.target;
    const Staging& staging = m_staging.value();
    if ((target.found.exists || target.found.hasHistory) && !target.append)
        staging.seal(Staging::Part::Rows, m_evidence == DeleteInput::AllRows || !target.found.exists);
    if (m_evidence == DeleteInput::DeletedKeys || (m_isSifted && m_evidence != DeleteInput::None))
        staging.seal(Staging::Part::DeletedKeys, false);
    if (m_unwanted)
        m_unwanted->seal();
}

std::unique_ptr<Transaction> StagedLoad::beginCommit()
{
    TablePlan& plan = m_transfer.plan;
    TargetSchema(plan.target)
        .prepare(m_transfer.warehouse(), plan.definition().checkpointKey(), plan.checkpoint, plan.settings);
    return Destination::beginCommit();
}

void StagedLoad::apply(Checkpoint& checkpoint)
{
    const TablePlan& plan = m_transfer.plan;

    // Versions follow one another even where the clock does not.
    const Position time = std::max(m_now, plan.target.found.historyAt.value_or(lowestPosition) + 1);
    Load load(m_transfer.warehouse(), plan.target, m_staging.value(),
              {.run = m_transfer.run,
               .staged = m_received.rows,
               .cleared = m_received.cleared,
               .full = m_isComplete,
               .deletes = m_evidence,
               .isNarrowed = m_isSifted,
               .isTargetEqual = m_transfer.fullRead.wasFoundInTarget,
               .allowMassDelete = m_transfer.allowMassDelete,
               .derivation = &m_derivation.value(),
               .isRepair = m_isRepair,
               .time = time,
               .unwanted = m_unwanted ? &*m_unwanted : nullptr,
               .unwantedCopies = m_received.unwantedCopies});
    load.rowsWithoutRate = checkpoint.rowsWithoutRate;
    loadStaged(load);
    checkpoint.rowsWithoutRate = load.rowsWithoutRate;
    reportCounts(load.counts);
    m_transfer.progress.report.overwrote = load.overwrote;
    reportLateness(load.staging.quoted(Staging::Part::Rows), load.staging.latenessColumn());
    warnOfMissingRates(load.rowsWithoutRate.value_or(0));

    plan.target.describeIn(checkpoint);
    checkpoint.rulesDigest = m_derivation->digest();
    if (plan.target.history)
        checkpoint.historyAt = time;
    if (plan.target.keepsVersions())
        checkpoint.alignVersion = keepVersions(load, m_transfer.project.preferences.alignmentVersion);
    checkpoint.hasRows = (m_received.rows > 0 && !plan.target.append) || load.target.hasRows(m_transfer.warehouse());
}

void StagedLoad::warnOfMissingRates(qint64 rows) const
{
    if (rows == 0)
        return;
    const Preferences& preferences = m_transfer.project.preferences;
    const QString lack =
        tr("The source has no exchange rate into %1 for %2 of the target.").arg(preferences.dwCurrency, rowsText(rows));
    m_transfer.progress.warn(
        {lack + ' '
         + (preferences.defaultExchangeRate.isEmpty()
                ? tr("The converted amount is NULL until it has one.")
                : tr("The Default Exchange Rate, %1, is used instead.").arg(preferences.defaultExchangeRate))});
}

} // namespace dd
