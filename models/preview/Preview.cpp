#include "models/preview/Preview.h"

#include "models/compare/RowComparison.h"
#include "models/plan/TablePlan.h"

namespace dd {
namespace {

using Entries = std::span<const PreviewEntry>;

/// Calls `visit` with each stretch of entries that share their facts.
template <typename Visit>
void forEachClass(Entries entries, Visit visit)
{
    while (!entries.empty()) {
        const auto end = std::ranges::upper_bound(entries, entries.front().facts, {}, &PreviewEntry::facts);
        visit(Entries(entries.begin(), end));
        entries = {end, entries.end()};
    }
}

} // namespace

Entries Segment::between(Position from, Position to) const
{
    const auto first = std::ranges::lower_bound(entries, from, {}, &PreviewEntry::position);
    return {first, std::ranges::lower_bound(first, entries.end(), to, {}, &PreviewEntry::position)};
}

Preview Preview::of(const TablePlan& plan)
{
    return {.table = plan.definition(),
            .sourceName = plan.source.info.name,
            .targetName = plan.target.name,
            .columns = plan.source.selected,
            .loadedColumns = plan.source.loaded.size(),
            .keyIndexes = plan.source.keyIndexes(),
            .window = plan.window,
            .refreshText = plan.refreshText(),
            .skipsLoadedRows = plan.capture.skipsLoadedRows,
            .plan = std::make_shared<const TablePlan>(plan),
            .time = plan.instant.value_or(systemTime())};
}

void Preview::add(const PreviewEntry& entry)
{
    if (std::ssize(entries) >= maxRows)
        throw Error::failed(
            tr("The window has more than %1, which is the most that a preview can hold.").arg(rowsText(maxRows)),
            tr("Try a later refresh value, or a shorter overlap."));
    entries.push_back(entry);
}

void Preview::arrange()
{
    // A merge sort, since rows mostly arrive in order.
    std::ranges::stable_sort(entries, [](const PreviewEntry& a, const PreviewEntry& b) {
        return a.facts == b.facts ? a.position < b.position : a.facts < b.facts;
    });
}

std::vector<Segment> Preview::segments(const Window& window) const
{
    // A verdict can change only just after one of these.
    std::array cuts{window.range.after.value_or(highestPosition), window.inputs.refresh.value_or(highestPosition),
                    window.range.upTo.value_or(highestPosition), highestPosition};
    std::ranges::sort(cuts);

    std::vector<Segment> found;
    forEachClass(entries, [&](Entries rest) {
        for (const Position cut : cuts) {
            const auto end = std::ranges::upper_bound(rest, cut, {}, &PreviewEntry::position);
            if (end != rest.begin())
                found.push_back({verdictOf(rest.front().facts, rest.front().position, window), {rest.begin(), end}});
            rest = {end, rest.end()};
        }
    });
    return found;
}

VerdictCounts Preview::counts(const Window& window) const
{
    VerdictCounts counts;
    for (const Segment& segment : segments(window))
        counts[segment.verdict] += std::ssize(segment.entries);
    return counts;
}

qint64 Preview::reread(const Window& window) const
{
    qint64 rows = 0;
    for (const Segment& segment : segments(window)) {
        if (segment.facts().dated && window.place(segment.entries.front().position) == Window::Place::Overlap)
            rows += std::ssize(segment.entries);
    }
    return rows;
}

std::optional<std::pair<Position, Position>> Preview::extent() const
{
    std::pair extent(highestPosition, lowestPosition);
    forEachClass(entries, [&](Entries same) {
        if (same.front().facts.dated)
            extent = {std::min(extent.first, same.front().position), std::max(extent.second, same.back().position)};
    });
    return extent.first <= extent.second ? std::optional(extent) : std::nullopt;
}

bool Preview::covers(const Window& window) const
{
    return !searchedAfter || (window.range.after && *window.range.after >= *searchedAfter);
}

Window Preview::whatIf(Limit lower, Limit upper) const
{
    WindowInputs inputs = window.inputs;
    inputs.lower = lower;
    inputs.upper = upper;
    return Window::of(inputs);
}

PreviewRow Preview::row(const PreviewEntry& entry) const
{
    PreviewRow row;
    store->read({entry.offset, entry.size}, row.values);
    const std::size_t width = columns.size();
    if (row.values.size() > width) { // Only a row that differs has the warehouse's answer.
        row.warehouseVersion = row.values[width];
        row.differsIn = DifferingColumns::in(std::span(row.values).subspan(width + 1));
        row.values.resize(width);
    }
    return row;
}

} // namespace dd
