#include "models/transfer/WindowSource.h"

#include "models/db/Batches.h"
#include "models/db/RowFitter.h"

namespace dd {
namespace {

constexpr qint64 rowsInBatch = 4096;

} // namespace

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
    StampAudit audit = stampAudit();
    std::optional<Snapshot> snapshot(std::in_place, m_source, m_table.everythingRead());
    checkSnapshot();

    if (sink.route != CopyRoute::None && isWholeTableUnaltered()) {
        audit.scan(m_source);
        // A writer that waits for this snapshot would keep the warehouse's own reader out. The target's unique index
        // catches a key that is repeated meanwhile.
        if (sink.route == CopyRoute::Direct)
            snapshot.reset();
        const qint64 rows = sink.copyWhole();
        m_transfer.progress.extracted(rows);
        m_transfer.progress.warn(audit.warnings());
        return {rows};
    }

    const qint64 rows = copyRows(sink, audit);
    if (deleteEvidence() == DeleteEvidence::DeletedKeys || deleteEvidence() == DeleteEvidence::LiveKeys)
        copyKeys(sink.openEvidence());
    checkIntact(); // Again, as not every source has snapshots.
    return {rows};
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

StampAudit WindowSource::stampAudit() const
{
    if (!m_table.definition.isTimed())
        return {m_table, std::nullopt};
    // The minute allows for an application whose clock is a little ahead of the database's.
    return {m_table, m_table.scale.ofInstant(m_transfer.now() + oneMinute)};
}

void WindowSource::checkSnapshot() const
{
    m_plan.checkSourceUnchanged(m_source);
    checkIntact();
    if (m_table.definition.isMerge())
        m_table.checkKeysUnique(m_source, m_plan.window.range);
}

bool WindowSource::isWholeTableUnaltered() const
{
    const bool wantsAllRows = isComplete() && !m_table.definition.isAppend() && !m_plan.window.range.upTo
                              && m_table.definition.filter.isEmpty();
    return wantsAllRows && !m_table.info.isView && m_table.fitterFor(*m_plan.target.sql).isNeedless();
}

/// A source's condition may let some others through.
bool WindowSource::isOutsideWindow(const DeltaReading& delta) const
{
    if (!delta.known())
        return m_table.definition.isAppend();
    const Window::Place place = m_plan.window.place(delta.position);
    return place == Window::Place::Before || place == Window::Place::After;
}

qint64 WindowSource::copyRows(const ChangeSink& sink, StampAudit& audit)
{
    const ValueLimit limit = m_transfer.warehouse().valueLimit();
    RowIntake intake = sink.openRows();
    const std::optional<QString> captured = selectCaptured();
    const bool needsKeys = m_table.definition.isMerge();
    const std::optional<Position> refresh = m_plan.window.inputs.refresh;
    DeltaRange range = m_plan.window.range;
    range.undated = true; // An append table reads them only to count them.
    RowFitter fitter = m_table.fitterFor(*m_plan.target.sql);

    qint64 count = 0;
    const auto take = [&](Row& row) {
        const DeltaReading delta = audit.note(row);
        if (!captured && isOutsideWindow(delta))
            return;
        fitter.checkSizes(row, limit);
        fitter.fit(row);
        if (needsKeys && m_table.hasNullKey(row))
            throw m_table.nullKeyError(m_table.keyOf(row));
        const bool isInOverlap = delta.known() && refresh && delta.position <= *refresh;
        intake.add(row, isInOverlap ? std::optional(minus(*refresh, delta.position)) : std::nullopt);
        if (++count % rowsInBatch == 0)
            m_transfer.progress.extracted(count);
    };
    forEachBatch(*m_table.read(m_source, captured ? *captured : m_table.selectRows(range), m_table.selected),
                 rowsInBatch, [&](std::span<Row> batch) { std::ranges::for_each(batch, take); });
    intake.finish();
    m_transfer.progress.extracted(count);

    if (captured)
        audit.recountUndated(m_source); // The capture hides those that were loaded before.
    m_transfer.progress.warn(audit.warnings() + fitter.warnings());
    return count;
}

void WindowSource::copyKeys(const std::unique_ptr<BulkWriter>& writer)
{
    RowFitter fitter = m_table.keyFitterFor(*m_plan.target.sql);
    forEachBatch(*m_table.read(m_source, selectEvidence(), m_table.key), rowsInBatch, [&](std::span<Row> batch) {
        for (Row& key : batch) {
            fitter.fit(key);
            writer->write(key);
        }
    });
    writer->finish();
}

} // namespace dd
