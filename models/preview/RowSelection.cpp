#include "models/preview/RowSelection.h"

#include "models/plan/TablePlan.h"

namespace dd {
namespace {

/// Enough of a value to order most rows without reading them again.
struct SortKey {
    explicit SortKey(const Value& value, quint32 index, bool numeric) : entry(index)
    {
        bool isNumber = value.isNumber();
        number = isNumber ? value.real() : numeric ? value.text().toDouble(&isNumber) : 0;
        rank = value.isNull() ? 0 : isNumber ? 1 : 2;
        if (rank == 2)
            cut = value.bytes().copy(prefix.data(), prefix.size()) < value.bytes().size();
    }

    double number = 0;
    std::array<char, 26> prefix{};
    quint8 rank = 0;
    bool cut = false;
    quint32 entry;
};

void keepMatching(RowSelection& rows, const Preview& preview, const RowQuery& query, const Cancellation& cancellation)
{
    const auto matches = [&](const Value& value) { return value.text().contains(query.text, Qt::CaseInsensitive); };
    std::erase_if(rows, [&](quint32 index) {
        cancellation.check();
        const Row values = preview.row(preview.entries[index]).values;
        return query.textColumn ? !matches(values.at(*query.textColumn)) : std::ranges::none_of(values, matches);
    });
}

void sortByColumn(RowSelection& rows, const Preview& preview, std::size_t column, const Cancellation& cancellation)
{
    const auto valueOf = [&](quint32 index) {
        cancellation.check();
        return preview.row(preview.entries[index]).values.at(column);
    };
    const bool numeric = preview.columns.at(column).type.isNumeric();
    std::vector<SortKey> keys;
    keys.reserve(rows.size());
    for (const quint32 index : rows)
        keys.emplace_back(valueOf(index), index, numeric);

    std::ranges::sort(keys, [&](const SortKey& a, const SortKey& b) {
        if (a.rank != b.rank || a.number != b.number)
            return std::tie(a.rank, a.number) < std::tie(b.rank, b.number);
        int order = std::memcmp(a.prefix.data(), b.prefix.data(), a.prefix.size());
        if (order == 0 && (a.cut || b.cut))
            order = valueOf(a.entry).bytes().compare(valueOf(b.entry).bytes());
        return order != 0 ? order < 0 : a.entry < b.entry;
    });
    std::ranges::transform(keys, rows.begin(), &SortKey::entry);
}

} // namespace

RowQuery RowQuery::allReported()
{
    RowQuery query;
    for (const Verdict verdict : reportedVerdicts)
        query.verdicts[verdict] = true;
    return query;
}

RowSelection selectRows(const Preview& preview, const Window& window, const RowQuery& query,
                        const Cancellation& cancellation)
{
    std::vector<Segment> segments = preview.segments(window);
    std::ranges::stable_sort(segments, {}, &Segment::verdict);
    const auto positionOf = [&](quint32 index) { return preview.entries[index].position; };

    RowSelection rows;
    std::optional<Verdict> current;
    std::ptrdiff_t verdictStart = 0;
    for (const Segment& segment : segments) {
        if (!query.verdicts[segment.verdict] || (query.span && !segment.facts().dated))
            continue;
        const std::ptrdiff_t start = std::ssize(rows);
        if (std::exchange(current, segment.verdict) != segment.verdict)
            verdictStart = start;
        for (const PreviewEntry& entry :
             query.span ? segment.between(query.span->first, query.span->second) : segment.entries)
            rows.push_back(quint32(&entry - preview.entries.data()));
        std::ranges::inplace_merge(rows.begin() + verdictStart, rows.begin() + start, rows.end(), {}, positionOf);
    }

    if (!query.text.isEmpty())
        keepMatching(rows, preview, query, cancellation);
    if (query.sortColumn) {
        const SourceTable& table = preview.plan->source;
        if (table.delta.size() == 1 && table.indexOf(table.delta.front()) == *query.sortColumn)
            std::ranges::stable_sort(rows, {}, positionOf); // As times, however they are spelled.
        else
            sortByColumn(rows, preview, *query.sortColumn, cancellation);
    }
    if (query.descending)
        std::ranges::reverse(rows);
    return rows;
}

} // namespace dd
