#include "models/pipeline/RowPipeline.h"

#include "models/pipeline/ColumnHashing.h"
#include "models/pipeline/KeyChecks.h"

namespace dd {
namespace {

/// So few that they are still in the processor's cache when the target writes them.
constexpr std::size_t rowsInPipelineBatch = 128;

} // namespace

RowPipeline::RowPipeline(const SourceTable& table, const Window& window, const Dialect& warehouse, Options options)
    : m_table(table), m_window(window), m_warehouse(warehouse), m_options(std::move(options)),
      m_audit(table, m_options.horizon), m_converter(table.converterFor(warehouse)),
      m_needsKeys(table.definition.isMerge())
{
}

bool RowPipeline::allowsUndecodedCopy() const
{
    const TableDefinition& definition = m_table.definition;
    const bool wantsAllRows = m_window.isFull() && !m_window.range.upTo && !definition.isAppend()
                              && definition.filter.isEmpty() && !m_options.isWanted;
    const bool altersValues = std::ranges::any_of(m_table.loaded, ValueHasher::isHashed) || !m_converter.isNeedless();
    return wantsAllRows && !m_table.info.isView && !altersValues;
}

void RowPipeline::passRows(std::unique_ptr<RowStream> rows, const TakeBatch& take)
{
    constexpr std::size_t rowsBetweenCounts = 4096;
    forEachBatch(*withHashes(m_table, std::move(rows), m_table.selected), rowsBetweenCounts, [&](Batch read) {
        for (std::size_t first = 0; first < read.size(); first += rowsInPipelineBatch) {
            const Batch batch = keepRows(read.subspan(first, std::min(rowsInPipelineBatch, read.size() - first)),
                                         [this](Row& row) { return process(row); });
            if (!batch.empty())
                take(batch);
            m_count += std::ssize(batch);
        }
        if (m_options.counter)
            m_options.counter(m_count);
    });
}

bool RowPipeline::process(Row& row)
{
    if (m_options.isWanted && !m_options.isWanted(row))
        return false;
    const DeltaReading delta = m_audit.note(row);
    if (!m_options.takesAnyTimestamp && isOutsideWindow(delta)) {
        m_leftUndatedRowsOut = m_leftUndatedRowsOut || !delta.known();
        return false;
    }
    m_converter.checkSizes(row, m_options.valueLimit);
    m_converter.convert(row);
    if (m_needsKeys)
        checkKeyNotNull(m_table, row);

    row.resize(m_table.loaded.size() + 1);
    const std::optional<Position>& refresh = m_window.inputs.refresh;
    if (delta.known() && refresh && delta.position <= *refresh)
        row.back().setInteger(minus(*refresh, delta.position));
    else
        row.back().setNull();
    return true;
}

/// A source's condition may let some others through.
bool RowPipeline::isOutsideWindow(const DeltaReading& delta) const
{
    if (!delta.known())
        return m_table.definition.isAppend();
    const Window::Place place = m_window.place(delta.position);
    return place == Window::Place::Before || place == Window::Place::After;
}

void RowPipeline::passKeys(std::unique_ptr<RowStream> keys, const TakeBatch& take) const
{
    ValueConverter converter = m_table.keyConverterFor(m_warehouse);
    forEachBatch(*withHashes(m_table, std::move(keys), m_table.key), rowsInPipelineBatch, [&](Batch batch) {
        for (Row& key : batch)
            converter.convert(key);
        take(batch);
    });
}

} // namespace dd
