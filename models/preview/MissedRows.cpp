#include "models/preview/MissedRows.h"

#include "models/window/Outliers.h"

namespace dd {
namespace {

Limit roundLimitFor(Position lateness, const WindowInputs& inputs)
{
    const DeltaKind kind = inputs.scale.kind;
    if (kind == DeltaKind::Day) // Its window includes the day on which it opens.
        return {lateness};
    const bool inDays = lateness >= 12 * oneHour || inputs.lower >= Limit::days(1);
    const Position unit = kind == DeltaKind::Pointer ? 1 : inDays ? oneDay : lateness >= oneHour ? oneHour : oneMinute;
    return {floorTo(lateness, unit) + unit};
}

} // namespace

bool MissedRows::canBeCaught(const Segment& segment)
{
    return segment.verdict == Verdict::Missed && segment.facts().dated && !segment.facts().isSkipped;
}

bool MissedRows::canBeRepairedBySweep(const Preview& preview, const RowFacts& facts)
{
    return preview.evidence.sweep.isOn() && (facts.match == Match::Absent || !preview.table.isAppend());
}

MissedRows MissedRows::of(const Preview& preview, const Window& window)
{
    MissedRows missed{.repairedBy = preview.evidence.repairedBy(preview.time)};
    std::vector<Segment> reachable;
    qint64 lateRows = 0;
    for (const Segment& segment : preview.segments(window)) {
        const qint64 rows = std::ssize(segment.entries);
        lateRows += segment.verdict == Verdict::Missed || segment.verdict == Verdict::Late ? rows : 0;
        if (segment.verdict != Verdict::Missed)
            continue;
        missed.all += rows;
        missed.healable += canBeRepairedBySweep(preview, segment.facts()) ? rows : 0;
        if (canBeCaught(segment))
            reachable.push_back(segment);
    }
    if (!window.inputs.refresh || window.inputs.append)
        return missed;

    const Position refresh = *window.inputs.refresh;
    const Outliers outliers{window.inputs.scale.kind, window.inputs.lower};
    qint64 farRows = 0;
    for (const Segment& segment : reachable)
        farRows += std::ssize(segment.between(lowestPosition, minus(refresh, outliers.farEdge())));
    const Position oldestCovered = minus(refresh, outliers.edge(farRows, lateRows));
    for (const Segment& segment : reachable) {
        const auto near = segment.between(oldestCovered, highestPosition);
        missed.catchable += std::ssize(near);
        missed.outliers += std::ssize(segment.entries) - std::ssize(near);
        if (!near.empty())
            missed.limit = std::max(missed.limit.value_or(Limit()),
                                    roundLimitFor(minus(refresh, near.front().position), window.inputs));
    }
    return missed;
}

} // namespace dd
