#pragma once

#include "models/preview/PreviewSummary.h"

namespace dd {

/// One stretch of time on which several tables are drawn.
struct SharedAxis {
    /// It shows the windows of these tables, and the missed rows near them. `overlap` is the longest that it has to
    /// leave room for. Nothing if none of them has a strip.
    static std::optional<SharedAxis> fitting(const std::vector<const PreviewSummary*>& summaries, Limit overlap);

    /// From 0 at its start to 1 at its end, and a little beyond those for what lies outside.
    double fractionOf(Position position) const;
    Position positionAt(double fraction) const { return from + Position(fraction * double(to - from)); }

    struct Tick {
        double at = 0;
        QString label;
    };
    /// At round times, and no more than about `most`.
    std::vector<Tick> ticks(int most) const;
    /// "2 Nov".
    QString dayLabel(Position position) const;

    DeltaScale scale;
    Position from = 0;
    Position to = 1;
    Position lastRun = 0; ///< That of most tables.
};

/// One table's timeline, small enough for a line of a list. All places are fractions of a SharedAxis.
struct TimelineStrip {
    /// Whether the table has a place on an axis of time.
    static bool canShow(const PreviewSummary& summary);
    /// What is said in place of a strip.
    static QString captionOf(const PreviewSummary& summary, const TableDefinition& table);
    static TimelineStrip of(const PreviewSummary& summary, const Window& window, const SharedAxis& axis, int mostBars);

    struct Bar {
        double from = 0;
        double to = 0;
        double height = 0; ///< From 0 to 1.
        Verdict verdict = Verdict::Outside;
    };

    std::vector<Bar> bars;
    std::vector<double> lateMarks;
    std::vector<double> missedMarks;
    double overlapFrom = 0;
    double lastRun = 0;
    double end = 0;
    QString earlier; ///< About what lies before the axis: missed rows, or the table's last run.
    bool missesEarlierRows = false;
    QString later; ///< About the rows to load that lie after it.
};

} // namespace dd
