#include "models/transfer/WindowSource.h"

#include "models/db/Batches.h"
#include "models/transfer/Sifter.h"

namespace dd {

bool WindowSource::comesInKeyOrder() const
{
    const bool isSameKind = m_table.sql == m_plan.target.sql;
    if (m_table.key.empty() || !isSameKind || !m_table.info.guaranteesUnique(namesOf(m_table.key)))
        return false;
    const QString query = m_table.sql->isStoredInOrder(m_table.info.place, m_table.key);
    return !query.isEmpty() && m_source.scalar(query).integer() != 0;
}

ChangeSource::Counts WindowSource::read(const ChangeSink& sink)
{
    std::optional<Snapshot> snapshot(std::in_place, m_source, m_table.everythingRead(), likelyQueries());
    checkSnapshot();

    if (sink.route != CopyRoute::None && m_plan.takesRowsAsTheyAre()) {
        StampAudit audit(m_table, RowReader::horizonOf(m_transfer));
        audit.scan(m_source);
        // A writer that waits for this snapshot would keep the warehouse's own reader out. The target's unique index
        // catches a key that is repeated meanwhile.
        if (sink.route == CopyRoute::Direct)
            snapshot.reset();
        const qint64 rows = sink.copyWhole();

        m_transfer.progress.warn(audit.warnings());
        return {rows};
    }

    const Counts counts = sink.sifter && isComplete() ? copySuspectRows(sink) : copyRows(sink);
    if (deleteEvidence() == DeleteEvidence::DeletedKeys || deleteEvidence() == DeleteEvidence::LiveKeys)
        copyKeys(sink);
    checkIntact(); // Again, as not every source has snapshots.
    return counts;
}

void WindowSource::advance(Checkpoint& checkpoint) const
{
    checkpoint.refresh = m_plan.window.nextRefresh;
    checkpoint.heldEdge = m_plan.window.inputs.openEdge;
    checkpoint.token = m_token;
    checkpoint.sourceToken.reset();
    checkpoint.captureToken.reset();
    checkpoint.settings = m_plan.settings;
    checkpoint.origin = m_plan.origin;
    checkpoint.hashKeyMark = m_table.hasher ? m_table.hasher->keyMark() : QString();
    checkpoint.hasIndexes = !m_table.definition.indexes.empty();
    checkpoint.wasReset = false;
    checkpoint.acceptedBy.reset();
    if (isComplete())
        checkpoint.lastFullRun = m_transfer.run;

    Proof& proof = checkpoint.proof;
    proof.noteRun(m_transfer.began);
    if (m_table.definition.isHandedOff())
        proof = {};
    else if (isComplete())
        proof.noteFullLoad(m_transfer.began, m_transfer.run);
    if (!m_table.definition.sweepPeriod(m_transfer.project.settings).isOn())
        proof.sweptSince.reset();
    else if (isComplete())
        proof.sweptSince = m_transfer.began;
}

QString WindowSource::selectEvidence() const
{
    return QString("SELECT %1 FROM %2").arg(m_table.selectList(m_table.key, "b"), m_table.filtered("b"));
}

RowReader WindowSource::rowReader() const
{
    return {m_plan, RowReader::horizonOf(m_transfer), m_transfer.warehouse().valueLimit(),
            m_transfer.progress.counter()};
}

Queries WindowSource::likelyQueries() const
{
    Queries queries = m_plan.queriesToCheckSource(m_source) + m_source.queriesForClock();
    if (!isComplete())
        queries.push_back(
            {.sql = selectCaptured().value_or(m_table.selectRows(RowReader::rangeOf(m_plan))), .isStreamed = true});
    if (deleteEvidence() == DeleteEvidence::DeletedKeys || deleteEvidence() == DeleteEvidence::LiveKeys)
        queries.push_back({.sql = selectEvidence(), .isStreamed = true});
    return queries;
}

void WindowSource::checkSnapshot() const
{
    m_plan.checkSourceUnchanged(m_source);
    checkIntact();
    if (m_table.definition.isMerge())
        m_table.checkKeysUnique(m_source, m_plan.window.range);
}

ChangeSource::Counts WindowSource::copySuspectRows(const ChangeSink& sink)
{
    const Abridger abridger = m_plan.abridger();
    RowReader reader = rowReader();
    sink.sifter->compare([&](const Sifter::Take& take) {
        reader.read(m_source, m_table.selectRows(reader.range(), LargeValues::Abridged), [&](Row& row, Lateness) {
            abridger.abridge(row);
            take(row);
        });
    });
    if (!sink.sifter->isClear())
        return copyRows(sink);
    m_transfer.progress.warn(reader.warnings());
    return {.cleared = reader.count()};
}

ChangeSource::Counts WindowSource::copyRows(const ChangeSink& sink)
{
    const auto mustSend = [&](const Row& row) { return !sink.sifter || !isComplete() || sink.sifter->mustSend(row); };
    const std::optional<QString> captured = selectCaptured();
    RowReader reader = rowReader();
    reader.takesAnyStamp = captured.has_value();
    RowIntake intake = sink.openRows();
    qint64 sent = 0;
    reader.read(m_source, captured ? *captured : m_table.selectRows(reader.range()), [&](Row& row, Lateness lateness) {
        if (!mustSend(row))
            return;
        if (sink.sifter && !isComplete())
            sink.sifter->vouchFor(m_table.keyOf(row));
        intake.add(row, lateness);
        ++sent;
    });
    intake.finish();

    if (captured)
        reader.audit.recountUndated(m_source); // The capture hides those that were loaded before.
    m_transfer.progress.warn(reader.warnings());
    return {.rows = sent, .cleared = reader.count() - sent};
}

void WindowSource::copyKeys(const ChangeSink& sink)
{
    RowFitter fitter = m_table.keyFitterFor(*m_plan.target.sql);
    const auto readKeys = [&](const Sifter::Take& take) {
        forEachRow(m_table.read(m_source, selectEvidence(), m_table.key), [&](Row& key) {
            fitter.fit(key);
            take(key);
        });
    };
    if (sink.sifter) {
        sink.sifter->compare(readKeys);
        if (sink.sifter->isClear())
            return;
    }
    const auto writer = sink.openEvidence();
    readKeys([&](const Row& key) {
        if (!sink.sifter || sink.sifter->mustSend(key))
            writer->write(key);
    });
    writer->finish();
}

} // namespace dd
