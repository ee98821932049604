#include "models/preview/Outlook.h"

#include "models/core/Result.h"
#include "models/preview/Explanation.h"
#include "models/preview/PreviewBuilder.h"

namespace dd {

Outlook Outlook::of(const Preview& preview, const Window& window)
{
    return {.table = preview.plan.definition().name,
            .time = preview.time,
            .window = window,
            .counts = preview.counts(window),
            .missed = MissedRows::of(preview, window),
            .summary = plainText(summaryOf(preview, window)),
            .reach = reachOf(preview, window),
            .warnings = preview.warnings,
            .miniature = Miniature::of(preview, window)};
}

Outlook Outlook::read(const Project& project, const QString& table, const Cancellation& cancellation)
{
    Outlook outlook{.table = table};
    const auto error = errorOf([&] {
        const PreviewPtr preview = buildPreview(project, {.table = table}, cancellation);
        outlook = of(*preview, preview->plan.window);
    });
    if (error && error->kind == Error::Kind::Refused)
        throw Error(*error);
    outlook.error = error;
    return outlook;
}

QString projectSentence(const std::vector<Outlook>& outlooks)
{
    qint64 loads = 0;
    qint64 missed = 0;
    qint64 tablesAtRisk = 0;
    qint64 unknown = 0;
    for (const Outlook& outlook : outlooks) {
        loads += outlook.loads();
        missed += outlook.missed.all;
        tablesAtRisk += qint64(outlook.missed.all > 0);
        unknown += qint64(outlook.error.has_value());
    }
    const auto tables = [](qint64 count) { return counted(count, "%1 table", "%1 tables"); };
    QStringList sentences{
        tr("The next run of %1 loads %2.").arg(tables(std::ssize(outlooks) - unknown), rowsText(loads))};
    sentences << (missed > 0 ? tr("It misses %1, in %2.").arg(rowsText(missed), tables(tablesAtRisk))
                             : tr("It misses none, as far back as each preview looked."));
    if (unknown > 0)
        sentences << tr("No preview could be made of %1.").arg(tables(unknown));
    return sentences.join(' ');
}

} // namespace dd
