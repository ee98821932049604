#include "models/preview/Sparkline.h"

#include "models/preview/Histogram.h"

#include <numeric>

namespace dd {

Sparkline Sparkline::of(const Preview& preview, const Window& window)
{
    Sparkline sparkline;
    if (window.inputs.scale.kind == DeltaKind::None)
        return sparkline;
    const auto [first, last] = viewOf(preview, window);
    const Position step = minus(last, first) / width + 1;
    const std::vector<Segment> segments = preview.segments(window);
    float tallest = 1;
    for (Position from = first; std::ssize(sparkline.strips) < width; from += step) {
        VerdictCounts counts;
        for (const Segment& segment : segments)
            counts[segment.verdict] += segment.facts().dated ? std::ssize(segment.between(from, from + step)) : 0;
        sparkline.strips.push_back({.height = float(std::reduce(counts.begin(), counts.end())),
                                    .verdict = Verdict(std::max_element(counts.begin(), counts.end()) - counts.begin()),
                                    .place = window.place(from + step / 2),
                                    .hasLate = counts[Verdict::Late] > 0,
                                    .hasMissed = counts[Verdict::Missed] > 0});
        tallest = std::max(tallest, sparkline.strips.back().height);
    }
    for (Strip& strip : sparkline.strips)
        strip.height /= tallest;
    return sparkline;
}

} // namespace dd
