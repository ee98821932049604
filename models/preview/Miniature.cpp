#include "models/preview/Miniature.h"

#include "models/preview/Histogram.h"

#include <numeric>

namespace dd {

Miniature Miniature::of(const Preview& preview, const Window& window)
{
    Miniature miniature;
    if (window.inputs.scale.kind == DeltaKind::None)
        return miniature;
    const auto [first, last] = viewOf(preview, window);
    const Position step = minus(last, first) / width + 1;
    const std::vector<Segment> segments = preview.segments(window);
    float tallest = 1;
    for (Position from = first; std::ssize(miniature.strips) < width; from += step) {
        VerdictCounts counts;
        for (const Segment& segment : segments)
            counts[segment.verdict] += segment.facts().dated ? std::ssize(segment.between(from, from + step)) : 0;
        miniature.strips.push_back({.height = float(std::reduce(counts.begin(), counts.end())),
                                    .verdict = Verdict(std::max_element(counts.begin(), counts.end()) - counts.begin()),
                                    .place = window.place(from + step / 2),
                                    .hasLate = counts[Verdict::Late] > 0,
                                    .hasMissed = counts[Verdict::Missed] > 0});
        tallest = std::max(tallest, miniature.strips.back().height);
    }
    for (Strip& strip : miniature.strips)
        strip.height /= tallest;
    return miniature;
}

} // namespace dd
