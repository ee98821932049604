#include "models/preview/PreviewSummary.h"

#include "models/core/Result.h"
#include "models/preview/Explanation.h"
#include "models/preview/PreviewBuilder.h"

namespace dd {

PreviewSummary PreviewSummary::of(const Preview& preview, const Window& window)
{
    return {.table = preview.table.name,
            .time = preview.time,
            .window = window,
            .counts = preview.counts(window),
            .missed = MissedRows::of(preview, window),
            .summary = plainText(summaryOf(preview, window)),
            .reach = reachOf(preview, window),
            .warnings = preview.warnings,
            .sparkline = Sparkline::of(preview, window)};
}

PreviewSummary PreviewSummary::read(const Project& project, const QString& table, const Cancellation& cancellation)
{
    PreviewSummary previewSummary{.table = table};
    const auto error = errorOf([&] {
        const PreviewPtr preview = buildPreview(project, {.table = table}, cancellation);
        previewSummary = of(*preview, preview->window);
    });
    if (error && error->kind == Error::Kind::Refused)
        throw Error(*error);
    previewSummary.error = error;
    return previewSummary;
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
