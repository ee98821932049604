#include "models/preview/TimelineStrip.h"

#include "models/preview/Histogram.h"
#include "models/window/Stamp.h"

#include <QLocale>
#include <map>

namespace dd {

std::optional<SharedAxis> SharedAxis::fitting(const std::vector<const PreviewSummary*>& summaries, Limit overlap)
{
    std::vector<const PreviewSummary*> shown;
    std::ranges::copy_if(summaries, std::back_inserter(shown),
                         [](const PreviewSummary* summary) { return TimelineStrip::canShow(*summary); });
    if (shown.empty())
        return std::nullopt;

    const auto middle = shown.begin() + std::ssize(shown) / 2;
    std::ranges::nth_element(shown, middle, {}, [](const PreviewSummary* each) { return each->window.inputs.refresh; });
    const WindowInputs& inputs = (*middle)->window.inputs;
    const Position lastRun = inputs.refresh.value();
    const Position length = std::max(overlap.length, oneHour);

    // A missed row is in view if the advice would stretch the overlap to it, unless that is several times as far.
    Position back = length + length / 3;
    for (const PreviewSummary* summary : shown) {
        if (const auto& catching = summary->missed.limit; catching && catching->length <= 3 * length)
            back = std::max(back, catching->length + length / 5);
    }
    const Position since = std::clamp<Position>(minus(inputs.present.value_or(lastRun), lastRun), 0, 2 * back);
    return SharedAxis{inputs.scale, lastRun - back, lastRun + since + (back + since) / 14, lastRun};
}

double SharedAxis::fractionOf(Position position) const
{
    return std::clamp(double(minus(position, from)) / double(to - from), -0.5, 1.5);
}

QString SharedAxis::dayLabel(Position position) const
{
    const QDateTime time = wallDateTime(scale.wall(position));
    const bool needsYear = std::abs(minus(position, lastRun)) > 300 * oneDay;
    return QLocale().toString(time, needsYear ? "d MMM yyyy" : "d MMM");
}

std::vector<SharedAxis::Tick> SharedAxis::ticks(int most) const
{
    const Position step = roundLength((to - from) / std::max(most, 1), DeltaKind::Timestamp);
    std::vector<Tick> ticks;
    for (Position wall = floorTo(scale.wall(from), step) + step; wall < scale.wall(to); wall += step) {
        const Position position = scale.kind == DeltaKind::Timestamp ? scale.zone.earliestInstant(wall) : wall;
        ticks.push_back(
            {fractionOf(position), wall % oneDay == 0 ? dayLabel(position) : wallDateTime(wall).toString("HH:mm")});
    }
    return ticks;
}

bool TimelineStrip::canShow(const PreviewSummary& summary)
{
    const DeltaKind kind = summary.window.inputs.scale.kind;
    return !summary.error && !summary.window.isFull() && (kind == DeltaKind::Timestamp || kind == DeltaKind::Day);
}

QString TimelineStrip::captionOf(const PreviewSummary& summary, const TableDefinition& table)
{
    const Window& window = summary.window;
    if (summary.error)
        return tr("No preview could be made");
    if (window.inputs.followsLog)
        return tr("Read from the source's log: %1 changed").arg(rowsText(summary.sourceRows()));
    if (table.isReadWhole())
        return (table.isMerge() ? tr("Compared whole in every run: %1") : tr("Replaced in every run: %1"))
            .arg(rowsText(summary.sourceRows()));
    if (window.isFull())
        return tr("Full load: %1").arg(rowsText(summary.sourceRows()));
    return tr("Read by a counter, not by time: %1 above %2")
        .arg(table.deltaColumns.join(", "), number(window.from.value_or(0)));
}

TimelineStrip TimelineStrip::of(const PreviewSummary& summary, const Window& window, const SharedAxis& axis,
                                int mostBars)
{
    const Position lastRun = window.inputs.refresh.value();
    const Position width =
        std::max(summary.binWidth, roundLength((axis.to - axis.from) / mostBars, window.inputs.scale.kind));
    TimelineStrip strip{.overlapFrom = axis.fractionOf(window.from.value_or(lastRun)),
                        .lastRun = axis.fractionOf(lastRun),
                        .end = axis.fractionOf(window.end().value_or(axis.to))};

    std::map<Position, qint64> rowsByEnd;
    qint64 missedEarlier = 0;
    qint64 loadedLater = 0;
    Position newestMissed = lowestPosition;
    for (const RowBin& bin : summary.bins) {
        const Verdict verdict = verdictOf(bin.facts, bin.position, window);
        if (bin.position > axis.to) {
            loadedLater += verdict == Verdict::New || verdict == Verdict::Changed ? bin.rows : 0;
        } else if (bin.position >= axis.from) {
            rowsByEnd[lastRun - floorTo(lastRun - bin.position, width)] += bin.rows;
            if (verdict == Verdict::Late || verdict == Verdict::Missed)
                (verdict == Verdict::Late ? strip.lateMarks : strip.missedMarks)
                    .push_back(axis.fractionOf(bin.position));
        } else if (verdict == Verdict::Missed) {
            missedEarlier += bin.rows;
            newestMissed = std::max(newestMissed, bin.position);
        }
    }

    qint64 tallest = 1;
    for (const auto& [end, rows] : rowsByEnd)
        tallest = std::max(tallest, rows);
    for (const auto& [end, rows] : rowsByEnd) {
        constexpr std::array byPlace{Verdict::Outside, Verdict::Unchanged, Verdict::New, Verdict::Held};
        strip.bars.push_back({axis.fractionOf(end - width), axis.fractionOf(end), double(rows) / double(tallest),
                              byPlace.at(std::size_t(window.place(end - width / 2)))});
    }

    strip.missesEarlierRows = missedEarlier > 0;
    if (strip.missesEarlierRows)
        strip.earlier = tr("%1 missed, %2").arg(number(missedEarlier), axis.dayLabel(newestMissed));
    else if (lastRun < axis.from)
        strip.earlier = tr("Last run, %1").arg(axis.dayLabel(lastRun));
    if (lastRun > axis.to)
        strip.later = tr("Last run, %1").arg(axis.dayLabel(lastRun));
    else if (loadedLater > 0)
        strip.later = tr("%1 more").arg(number(loadedLater));
    return strip;
}

} // namespace dd
