#include "models/source/window/WindowSource.h"

#include "models/db/Batches.h"
#include "models/diff/Sifter.h"
#include "models/run/CheckpointAdvance.h"

#include <cmath>

namespace dd {

bool WindowSource::comesInKeyOrder() const
{
    const bool isSameKind = m_table.sql == m_plan.target.sql;
    if (m_table.key.empty() || !isSameKind || !m_table.info.guaranteesUnique(namesOf(m_table.key)))
        return false;
    const QString query = m_table.sql->isStoredInOrder(m_table.info.place, m_table.key);
    return !query.isEmpty() && m_source.scalar(query).integer() != 0;
}

/// A full load knows the deleted rows without that, unless it must only count them, or may have missed some.
bool WindowSource::comparesKeys() const
{
    const bool fullLoadNeedsIt = m_plan.awaitsDeleteChoice || m_plan.origin.table.mayMissRows();
    return m_plan.target.comparable()
           && (m_plan.deleteSearch == DeleteSearch::Keys
               || (m_plan.deleteSearch == DeleteSearch::AllRows && fullLoadNeedsIt));
}

DeleteInput WindowSource::deleteInput() const
{
    if (m_plan.awaitsDeleteChoice)
        return DeleteInput::None;
    if (m_goneKeys)
        return *m_goneKeys > 0 || isComplete() ? DeleteInput::DeletedKeys : DeleteInput::None;
    if (m_plan.deleteSearch == DeleteSearch::Trigger)
        return DeleteInput::DeletedKeys;
    return m_plan.deleteSearch == DeleteSearch::AllRows ? DeleteInput::AllRows : DeleteInput::None;
}

ChangeSource::Counts WindowSource::read(const ChangeSink& sink)
{
    std::optional<Snapshot> snapshot(std::in_place, m_source, m_table.everythingRead(), likelyQueries());
    checkSnapshot();
    if (sink.route != CopyRoute::None && m_plan.takesRowsAsTheyAre()) {
        TimestampAudit audit(m_table, RowPipeline::horizonOf(m_transfer));
        audit.scan(m_source);
        // A writer that waits for this snapshot would keep the warehouse's own reader out. The target's unique index
        // catches a key that is repeated meanwhile.
        if (sink.route == CopyRoute::Direct)
            snapshot.reset();
        const qint64 rows = sink.copyWhole();
        m_transfer.progress.warn(audit.warnings());
        return {rows};
    }

    std::optional<KeyComparison> keys;
    if (comparesKeys())
        keys.emplace(m_plan, m_source, m_transfer.warehouse());
    const bool seeksMissingRows = keys && !isComplete();
    Counts counts = sink.sifter ? copySuspectRows(sink) : copyRows(sink, seeksMissingRows ? &*keys : nullptr);
    if (keys) {
        keys->compare();
        const qint64 missingRows = seeksMissingRows ? copyMissingRows(sink, *keys) : 0;
        counts.rows += missingRows;
        counts.hasCorrections = missingRows > 0;
        copyGoneKeys(sink, *keys);
    } else if (m_plan.deleteSearch == DeleteSearch::Trigger) {
        copyNotedDeletes(sink);
    }
    checkIntact(); // Again, as not every source has snapshots.
    return counts;
}

void WindowSource::advance(Checkpoint& checkpoint) const
{
    advancePastWindow(checkpoint, m_transfer, m_goneKeys);
    checkpoint.token = m_token;
    checkpoint.sourceToken.reset();
    checkpoint.captureToken.reset();
}

RowPipeline WindowSource::rowReader() const
{
    return {m_plan, RowPipeline::horizonOf(m_transfer), m_transfer.warehouse().valueLimit(),
            m_transfer.progress.counter()};
}

Queries WindowSource::likelyQueries() const
{
    Queries queries = m_plan.queriesToCheckSource(m_source) + m_source.queriesForClock();
    if (isComplete())
        return queries;
    queries.push_back(
        {.sql = selectCaptured().value_or(m_table.selectRows(RowPipeline::rangeOf(m_plan))), .isStreamed = true});
    if (comparesKeys())
        queries.push_back({.sql = KeyComparison::firstQuery(m_plan), .isStreamed = true});
    else if (m_plan.deleteSearch == DeleteSearch::Trigger)
        queries.push_back({.sql = selectNotedDeletes(), .isStreamed = true});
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
    const LargeValueDigest largeValues = m_plan.largeValues();
    RowPipeline reader = rowReader();
    sink.sifter->compare([&](const Sifter::Take& take) {
        reader.read(m_source, m_table.selectRows(reader.range(), LargeValues::AsDigests), [&](Row& row, Lateness) {
            largeValues.replaceByDigests(row);
            take(row);
        });
    });
    if (!sink.sifter->isClear())
        return copyRows(sink, nullptr);
    m_transfer.fullRead = {.checksum = sink.sifter->checksumOfSource(), .wasFoundInTarget = true};
    m_transfer.progress.warn(reader.warnings());
    return {.cleared = reader.count()};
}

ChangeSource::Counts WindowSource::copyRows(const ChangeSink& sink, KeyComparison* keys)
{
    const std::optional<QString> captured = selectCaptured();
    const RowHasher hasher = m_plan.hasher(m_table.loaded);
    const LargeValueDigest largeValues = m_plan.largeValues();
    RowsChecksum checksum;
    RowPipeline reader = rowReader();
    reader.takesAnyStamp = captured.has_value();
    RowIntake intake = sink.openRows();
    qint64 sent = 0;
    reader.read(m_source, captured ? *captured : m_table.selectRows(reader.range()), [&](Row& row, Lateness lateness) {
        if (isComplete())
            checksum.add(largeValues.hashOf(row, hasher));
        if (sink.sifter && !sink.sifter->mustSend(row))
            return;
        if (keys)
            keys->expect(m_table.keyOf(row));
        intake.add(row, lateness);
        ++sent;
    });
    intake.finish();

    // A read that may have missed rows, or has left some out, cannot stand for the source.
    if (isComplete() && !reader.leftUndatedRowsOut() && !m_plan.origin.table.mayMissRows())
        m_transfer.fullRead.checksum = checksum;
    if (captured)
        reader.audit.recountUndated(m_source); // The capture hides those that were loaded before.
    m_transfer.progress.warn(reader.warnings());
    return {.rows = sent, .cleared = reader.count() - sent};
}

qint64 WindowSource::copyMissingRows(const ChangeSink& sink, KeyComparison& keys)
{
    const std::optional<DeltaRange>& range = keys.rangeOfMissing();
    if (!range)
        return 0;
    m_table.checkKeysUnique(m_source, *range);
    RowPipeline reader = rowReader();
    reader.takesAnyStamp = true;
    reader.isWanted = [&](const Row& row) { return keys.isMissing(row); };
    RowIntake intake = sink.openRows();
    std::map<int, LateGroup> groups; // Within a group, lateness varies by less than a tenth.
    reader.read(m_source, m_table.selectRows(*range), [&](Row& row, Lateness lateness) {
        if (lateness && m_plan.window.place(minus(*m_plan.window.inputs.refresh, *lateness)) == Window::Place::Before) {
            LateGroup& group = groups[int(8 * std::log2(double(*lateness) + 1))];
            group = {std::max(group.lateness, *lateness), group.rows + 1};
        }
        intake.add(row, lateness);
    });
    intake.finish();

    for (const auto& [size, group] : groups)
        m_transfer.progress.report.lateness.push_back(group);
    m_transfer.progress.warn(reader.converter.warnings());
    m_transfer.progress.note(tr("comparing keys found %1 that the window did not reach and the target lacked.")
                                 .arg(rowsText(reader.count())));
    return reader.count();
}

void WindowSource::copyGoneKeys(const ChangeSink& sink, KeyComparison& keys)
{
    m_goneKeys = keys.goneKeys().size();
    if (deleteInput() != DeleteInput::DeletedKeys)
        return;
    const auto writer = sink.openEvidence();
    keys.goneKeys().forEach([&](const Row& key) { writer->write(key); });
    writer->finish();
}

void WindowSource::copyNotedDeletes(const ChangeSink& sink)
{
    ValueConverter converter = m_table.keyConverterFor(*m_plan.target.sql);
    const auto writer = sink.openEvidence();
    forEachRow(m_table.read(m_source, selectNotedDeletes(), m_table.key), [&](Row& key) {
        converter.convert(key);
        writer->write(key);
    });
    writer->finish();
}

} // namespace dd
