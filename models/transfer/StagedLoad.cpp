#include "models/transfer/StagedLoad.h"

#include "models/load/Loader.h"
#include "models/load/TargetSchema.h"
#include "models/load/Versions.h"

namespace dd {
namespace {

Column anchorOf(const SourceTable& table)
{
    if (!table.key.empty())
        return table.key.front();
    const Column* delta = table.delta.empty() ? nullptr : findColumn(table.loaded, table.delta.front().name);
    return delta ? *delta : table.loaded.front();
}

} // namespace

void StagedLoad::receive(ChangeSource& changes)
{
    WarehouseConnection& warehouse = m_transfer.warehouse();
    const TargetTable& target = m_transfer.plan.target;
    m_evidence = changes.deleteEvidence();
    m_isComplete = changes.isComplete();
    m_mends = changes.areCorrections();
    const Staging& staging = m_staging.emplace(warehouse, target);
    if (m_evidence == DeleteEvidence::UnwantedRows)
        m_unwanted.emplace(warehouse, target, target.asLoaded({anchorOf(m_transfer.plan.source)}).front());

    Transaction staged(warehouse, TransactionKind::Snapshot);
    m_received =
        changes.read({.openRows = [&] { return RowIntake(staging.writer(Staging::Part::Rows), target.loaded.size()); },
                      .openEvidence = [this] { return openEvidence(); }});
    staged.commit();
    if (target.keysMayCollide())
        target.refuseRepeatedKeys(warehouse, staging.quoted(Staging::Part::Rows));
    seal();

    // After the rows, so that none is newer than the rates.
    if (Derivation::needsReferences(target.rules) && !m_transfer.plan.definition().source.isEmpty())
        m_firstSource = m_transfer.project.source.openSource(Access::Read, warehouse.cancellation());
    m_now = m_transfer.now();
    m_derivation.emplace(m_transfer.project, target.rules, target.loaded, m_transfer.source().zone(),
                         m_firstSource ? *m_firstSource : m_transfer.source(), warehouse, m_now);
    m_transfer.progress.warn(m_derivation->warnings());
}

std::unique_ptr<BulkWriter> StagedLoad::openEvidence() const
{
    if (m_unwanted)
        return m_unwanted->writer();
    return m_staging.value().writer(m_evidence == DeleteEvidence::LiveKeys ? Staging::Part::LiveKeys
                                                                           : Staging::Part::DeletedKeys);
}

/// What the target's keys are looked up in gets an index.
void StagedLoad::seal() const
{
    const TargetTable& target = m_transfer.plan.target;
    const Staging& staging = m_staging.value();
    if ((target.found.exists || target.found.hasHistory) && !target.append)
        staging.seal(Staging::Part::Rows, m_evidence == DeleteEvidence::AllRows || !target.found.exists);
    if (m_evidence == DeleteEvidence::LiveKeys)
        staging.seal(Staging::Part::LiveKeys, true);
    if (m_evidence == DeleteEvidence::DeletedKeys)
        staging.seal(Staging::Part::DeletedKeys, false);
    if (m_unwanted)
        m_unwanted->seal();
}

std::unique_ptr<Transaction> StagedLoad::beginCommit()
{
    TablePlan& plan = m_transfer.plan;
    TargetSchema(plan.target)
        .prepare(m_transfer.warehouse(), plan.definition().partName(), plan.checkpoint, plan.settings);
    return Destination::beginCommit();
}

void StagedLoad::apply(Checkpoint& checkpoint)
{
    const TablePlan& plan = m_transfer.plan;
    if (m_unwanted && m_unwanted->drop() != m_received.unwantedCopies)
        throw indistinctRowsError();

    // Versions follow one another even where the clock does not.
    const Position time = std::max(m_now, plan.target.found.historyAt.value_or(lowestPosition) + 1);
    Load load(m_transfer.warehouse(), plan.target, m_staging.value(),
              {.run = m_transfer.run,
               .staged = m_received.rows,
               .full = m_isComplete,
               .deletes = m_evidence,
               .allowMassDelete = m_transfer.allowMassDelete,
               .derivation = &m_derivation.value(),
               .mends = m_mends,
               .time = time});
    loadStaged(load);
    reportCounts(load.counts, m_mends || m_evidence != DeleteEvidence::DeletedKeys);
    m_transfer.progress.report.overwrote = load.overwrote;
    reportLateness(load.staging.quoted(Staging::Part::Rows), load.staging.latenessColumn());
    warnOfDefaultRates(load.counts);

    plan.target.describeIn(checkpoint);
    checkpoint.rulesDigest = m_derivation->digest();
    if (plan.target.history)
        checkpoint.historyAt = time;
    if (plan.target.keepsVersions())
        checkpoint.alignVersion = keepVersions(load, m_transfer.project.preferences.alignmentVersion);
    checkpoint.hasRows = load.target.hasRows(m_transfer.warehouse());
}

void StagedLoad::warnOfDefaultRates(const LoadCounts& counts) const
{
    const Preferences& preferences = m_transfer.project.preferences;
    if (counts.defaultRate > 0)
        m_transfer.progress.warn(
            {tr("%1 took the Default Exchange Rate, %2, for want of a rate into %3.")
                 .arg(rowsText(counts.defaultRate), preferences.defaultExchangeRate, preferences.dwCurrency)});
}

} // namespace dd
