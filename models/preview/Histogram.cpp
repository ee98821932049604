#include "models/preview/Histogram.h"

namespace dd {

Position roundLength(Position length, DeltaKind kind)
{
    if (kind == DeltaKind::Timestamp) {
        for (const Position seconds :
             {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200}) {
            if (seconds * oneSecond >= length)
                return seconds * oneSecond;
        }
    }
    if (kind != DeltaKind::Pointer) {
        for (const Position days : {1, 2, 7, 14, 30, 90, 180}) {
            if (days * oneDay >= length)
                return days * oneDay;
        }
    }
    for (Position unit = kind == DeltaKind::Pointer ? 1 : 365 * oneDay;; unit *= 10) {
        for (const Position factor : {1, 2, 5}) {
            if (factor * unit >= length || unit > highestPosition / 100)
                return factor * unit;
        }
    }
}

Histogram Histogram::of(const Preview& preview, const Window& window, Position from, Position to, int most)
{
    const DeltaScale& scale = window.inputs.scale;
    const Position width = roundLength(minus(to, from) / std::max(most, 1), scale.kind);
    std::vector<Segment> segments = preview.segments(window);
    std::erase_if(segments, [](const Segment& segment) { return !segment.facts().dated; });

    Histogram histogram{{width}};
    // Bars start at round times on the source's wall clock.
    const Position offset = scale.wall(to) - to;
    for (Position start = floorTo(from + offset, width) - offset; start <= to; start += width) {
        Bar bar{start, start + width};
        for (const Segment& segment : segments)
            bar.counts[segment.verdict] += std::ssize(segment.between(bar.from, bar.to));
        if (bar.counts != VerdictCounts())
            histogram.bars.push_back(bar);
    }
    return histogram;
}

std::vector<Position> marksOf(const Preview& preview, const Window& window, Verdict verdict, Position from, Position to,
                              Position spacing)
{
    std::vector<Position> marks;
    for (const Segment& segment : preview.segments(window)) {
        if (segment.verdict != verdict || !segment.facts().dated)
            continue;
        for (auto rest = segment.between(from, to); !rest.empty();
             rest = segment.between(marks.back() + std::max<Position>(spacing, 1), to))
            marks.push_back(rest.front().position);
    }
    return marks;
}

std::pair<Position, Position> viewOf(const Preview& preview, const Window& window)
{
    const auto extent = preview.extent();
    const Position present = window.inputs.present.value_or(window.inputs.refresh.value_or(0));
    const Position unit = window.inputs.scale.kind == DeltaKind::Pointer ? 10 : oneHour;
    const Position last = std::max(present, window.inputs.refresh.value_or(present));
    if (!window.from) {
        // A table that stopped changing years ago is shown by its rows, not by the gap since.
        const auto [first, newest] = extent.value_or(std::pair(minus(last, 24 * unit), last));
        const Position width = std::max(minus(std::min(newest, last), first), 24 * unit);
        const Position end = minus(last, newest) > 4 * width ? newest : last;
        return {minus(std::min(first, minus(end, 24 * unit)), width / 30), end + width / 12};
    }
    const Position start = std::min({*window.from, window.end().value_or(last), minus(last, unit)});
    const Position width = minus(last, start);
    Position first = minus(start, width / 3);
    for (const Position missed : marksOf(preview, window, Verdict::Missed, minus(start, 3 * width), start, width / 20))
        first = std::min(first, minus(missed, width / 12));
    return {first, last + minus(last, first) / 16};
}

} // namespace dd
