#include "models/preview/PreviewSummary.h"

#include "models/preview/Explanation.h"
#include "models/preview/Histogram.h"

namespace dd {

namespace {

constexpr int mostBins = 900;
constexpr int mostForecastDays = 800;

/// The bins end at whole steps from the last run, so that an overlap of whole days cuts none in two.
void fillBins(PreviewSummary& summary, const Preview& preview, Position refresh)
{
    const Position first = preview.searchedAfter.value_or(refresh);
    summary.binWidth = roundLength(minus(refresh, first) / mostBins, summary.window.inputs.scale.kind);
    for (const Segment& segment : preview.segments(summary.window)) {
        for (auto rest = segment.entries; !rest.empty() && segment.facts().dated;) {
            const Position end =
                std::max(first, refresh - floorTo(minus(refresh, rest.front().position), summary.binWidth));
            const auto rows = std::ranges::upper_bound(rest, end, {}, &PreviewEntry::position) - rest.begin();
            summary.bins.push_back({rest[rows - 1].position, rows, segment.facts()});
            rest = rest.subspan(rows);
        }
    }
}

} // namespace

PreviewSummary PreviewSummary::of(const Preview& preview, const Window& window)
{
    PreviewSummary summary{.table = preview.table.name,
                           .time = preview.time,
                           .window = window,
                           .recommended = preview.recommendedOverlap,
                           .reach = reachOf(preview, window),
                           .warnings = preview.warnings};
    static_cast<Forecast&>(summary) = summary.forecasts[window.inputs.lower] = Forecast::of(preview, window);
    if (!preview.table.isTimed() || !window.inputs.refresh)
        return summary;

    fillBins(summary, preview, *window.inputs.refresh);
    for (int days = 1; days <= mostForecastDays && !window.inputs.append; ++days) {
        const Window other = summary.windowWith(Limit::days(days));
        if (!preview.covers(other))
            break;
        summary.forecasts[Limit::days(days)] = Forecast::of(preview, other);
    }
    return summary;
}

const Forecast* PreviewSummary::forecastWith(Limit overlap) const
{
    if (!window.inputs.refresh)
        return this;
    const auto found = forecasts.constFind(overlap);
    return found == forecasts.cend() ? nullptr : &*found;
}

Window PreviewSummary::windowWith(Limit overlap) const
{
    WindowInputs inputs = window.inputs;
    inputs.lower = overlap;
    return Window::of(inputs);
}

bool PreviewSummary::setOverlap(Limit overlap)
{
    const Forecast* forecast = forecastWith(overlap);
    if (!forecast)
        return false;
    static_cast<Forecast&>(*this) = Forecast(*forecast);
    window = windowWith(overlap);
    return true;
}

QString projectSentence(const std::vector<PreviewSummary>& previewSummaries)
{
    qint64 loads = 0;
    qint64 missed = 0;
    qint64 tablesAtRisk = 0;
    qint64 unknown = 0;
    for (const PreviewSummary& previewSummary : previewSummaries) {
        loads += previewSummary.loads();
        missed += previewSummary.missed.all;
        tablesAtRisk += qint64(previewSummary.missed.all > 0);
        unknown += qint64(previewSummary.error.has_value());
    }
    const auto tables = [](qint64 count) { return counted(count, "%1 table", "%1 tables"); };
    QStringList sentences{
        tr("The next run of %1 loads %2.").arg(tables(std::ssize(previewSummaries) - unknown), rowsText(loads))};
    sentences << (missed > 0 ? tr("It misses %1, in %2.").arg(rowsText(missed), tables(tablesAtRisk))
                             : tr("It misses none, as far back as each preview looked."));
    if (unknown > 0)
        sentences << tr("No preview could be made of %1.").arg(tables(unknown));
    return sentences.join(' ');
}

} // namespace dd
