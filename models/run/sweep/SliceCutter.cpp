#include "models/run/sweep/SliceCutter.h"

namespace dd {

SliceCutter::SliceCutter(Columns columns, const Columns& layout) : m_columns(std::move(columns))
{
    for (const Column& column : m_columns)
        m_indexes.push_back(std::ranges::find(layout, column.name, &Column::name) - layout.begin());
}

void SliceCutter::see(const Row& row)
{
    constexpr std::size_t largestSample = 8192;
    if (m_rows++ % m_stride != 0)
        return;
    auto& bounds = m_sample.emplace_back();
    for (std::size_t i = 0; i < m_columns.size(); ++i)
        bounds.push_back(boundAt(row[m_indexes[i]], m_columns[i].type));
    if (m_sample.size() < largestSample)
        return;
    for (std::size_t i = 1; i < largestSample / 2; ++i)
        m_sample[i] = std::move(m_sample[2 * i]);
    m_sample.resize(largestSample / 2);
    m_stride *= 2;
}

SliceCutter::Cut SliceCutter::cut(const RowRange& range, qint64 rowsInSlice) const
{
    const qint64 count = std::max<qint64>((m_rows + rowsInSlice / 2) / rowsInSlice, 1);
    Cut best{range.column, {{range.upTo, m_rows}}};
    // The first column is likeliest to have an index, so another has to do twice as well.
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        if (std::vector<Slice> slices = slicesBy(i, range, count); slices.size() >= 2 * best.slices.size())
            best = {m_columns[i], std::move(slices)};
    }
    return best;
}

std::vector<Slice> SliceCutter::slicesBy(std::size_t column, const RowRange& range, qint64 count) const
{
    std::vector<Value> values;
    for (const auto& bounds : m_sample) {
        if (const std::optional<Value>& bound = bounds[column]; bound && *bound != range.after)
            values.push_back(*bound);
    }
    const auto isBefore = [](const Value& a, const Value& b) {
        return a.isNumber() ? a.integer() < b.integer() : a.bytes() < b.bytes();
    };
    std::ranges::sort(values, isBefore);

    std::vector<Slice> slices;
    qint64 taken = 0; // Of the values.
    qint64 rowsLeft = m_rows;
    const qint64 size = std::ssize(values);
    for (qint64 part = 1; part < count; ++part) {
        const qint64 wanted = size * part / count;
        if (wanted <= taken)
            continue;
        const Value& bound = values[wanted - 1];
        const qint64 upToBound = std::ranges::upper_bound(values, bound, isBefore) - values.begin();
        if (upToBound == size)
            break;
        slices.push_back({bound, m_rows * (upToBound - taken) / size});
        rowsLeft -= slices.back().rows;
        taken = upToBound;
    }
    slices.push_back({range.upTo, rowsLeft});
    return slices;
}

} // namespace dd
