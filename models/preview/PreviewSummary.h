#pragma once

#include "models/preview/MissedRows.h"
#include "models/preview/Sparkline.h"

namespace dd {

/// A table's preview without its rows, small enough to keep for every table of a project.
struct PreviewSummary {
    static PreviewSummary of(const Preview& preview, const Window& window);
    /// Of the next run as it is set up. A table that cannot be previewed gets an `error`; a refused login throws.
    static PreviewSummary read(const Project& project, const QString& table, const Cancellation& cancellation = {});

    qint64 loads() const { return counts[Verdict::New] + counts[Verdict::Changed] + counts[Verdict::Late]; }

    QString table;
    std::optional<Error> error;
    Position time = 0;
    Window window;
    VerdictCounts counts;
    MissedRows missed;
    QString summary;
    QString reach; ///< The part of that which says how far it looked.
    QStringList warnings;
    Sparkline sparkline;
};

/// "The next run loads 431 rows into 6 tables. 4 rows in 3 tables will be missed."
QString projectSentence(const std::vector<PreviewSummary>& previewSummaries);

} // namespace dd
