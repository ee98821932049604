#include "models/pipeline/RowPipeline.h"

#include "models/db/Batches.h"

namespace dd {

std::optional<Position> RowPipeline::horizonOf(const Transfer& transfer)
{
    const SourceTable& table = transfer.plan.source;
    if (!table.definition.isTimed())
        return std::nullopt;
    // The minute allows for an application whose clock is a little ahead of the database's.
    return table.scale.ofInstant(transfer.now() + oneMinute);
}

RowPipeline::RowPipeline(const TablePlan& plan, std::optional<Position> horizon, ValueLimit limit,
                         std::function<void(qint64)> counter)
    : audit(plan.source, horizon), converter(plan.source.converterFor(*plan.target.sql)), m_plan(plan),
      m_limit(std::move(limit)), m_counter(std::move(counter))
{
}

DeltaRange RowPipeline::rangeOf(const TablePlan& plan)
{
    DeltaRange range = plan.window.range;
    range.undated = true; // An append table reads them only to count them.
    return range;
}

/// A source's condition may let some others through.
bool RowPipeline::isOutsideWindow(const DeltaReading& delta) const
{
    if (!delta.known())
        return m_plan.definition().isAppend();
    const Window::Place place = m_plan.window.place(delta.position);
    return place == Window::Place::Before || place == Window::Place::After;
}

void RowPipeline::read(SourceConnection& source, const QString& select, const std::function<void(Row&, Lateness)>& take)
{
    constexpr std::size_t rowsInBatch = 4096;
    const SourceTable& table = m_plan.source;
    const bool needsKeys = table.definition.isMerge();
    const std::optional<Position> refresh = m_plan.window.inputs.refresh;
    forEachBatch(*table.read(source, select, table.selected), rowsInBatch, [&](std::span<Row> batch) {
        for (Row& row : batch) {
            if (isWanted && !isWanted(row))
                continue;
            const DeltaReading delta = audit.note(row);
            if (!takesAnyStamp && isOutsideWindow(delta)) {
                m_leftUndatedRowsOut = m_leftUndatedRowsOut || !delta.known();
                continue;
            }
            converter.checkSizes(row, m_limit);
            converter.convert(row);
            if (needsKeys && table.hasNullKey(row))
                throw table.nullKeyError(table.keyOf(row));
            const bool isInOverlap = delta.known() && refresh && delta.position <= *refresh;
            take(row, isInOverlap ? Lateness(minus(*refresh, delta.position)) : std::nullopt);
            ++m_count;
        }
        m_counter(m_count);
    });
}

} // namespace dd
