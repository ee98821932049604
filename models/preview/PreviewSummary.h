#pragma once

#include "models/preview/Forecast.h"

#include <QMap>

namespace dd {

/// Rows with the same facts and nearly the same timestamp.
struct RowBin {
    Position position = 0; ///< Of the newest.
    qint64 rows = 0;
    RowFacts facts;
};

/// A table's preview without its rows, small enough to keep for every table of a project. It can still answer for any
/// overlap of whole days that the preview covered.
struct PreviewSummary : Forecast {
    static PreviewSummary of(const Preview& preview, const Window& window);

    /// Null if that is not known.
    const Forecast* forecastWith(Limit overlap) const;
    Window windowWith(Limit overlap) const;
    /// Makes it the summary for that overlap. Returns false, and changes nothing, if that is not known.
    bool setOverlap(Limit overlap);

    QString table;
    std::optional<Error> error;
    Position time = 0;
    Window window;
    std::optional<Limit> recommended; ///< As in its preview.
    bool isOnlyCounted = false;       ///< The next run is a large full load, and all its rows are given as new.
    QString reach;                    ///< How far it looked, as a sentence.
    QStringList warnings;
    QList<RowBin> bins; ///< None unless the window is an incremental one of times.
    Position binWidth = 1;
    QMap<Limit, Forecast> forecasts; ///< By overlap.
};

/// "The next run of 6 tables loads 431 rows. It misses 4 rows, in 3 tables."
QString projectSentence(const std::vector<PreviewSummary>& previewSummaries);

} // namespace dd
