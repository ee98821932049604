#pragma once

#include "models/core/Value.h"
#include "models/window/Position.h"

namespace dd {

/// How a text is compared with the ends of slices.
enum class SliceOrder {
    Bytes,     ///< Any two databases agree on it, but an index may not follow it.
    Collation, ///< As each database sorts the column. Its keys were in the order of their bytes when it was cut.
};

/// A range of a table's rows that the sweep compares in one go. It begins after the slice before it.
struct Slice {
    Value upTo; ///< A whole number or a text; NULL in the last slice.
    qint64 rows = 0;
    std::optional<Position> comparedAt; ///< On the run's clock. None unless that comparison still counts.
    qint64 comparedBy = 0;              ///< The run that last compared it, or loaded it in full.
    qint64 leftWrong = 0;               ///< The rows that were still wrong afterwards.
};

/// When each part of a target was last measured to equal its source, and where the sweep stands. It is part of a
/// checkpoint.
struct Proof {
    /// The empty text gives that of a target of which nothing is known.
    static Proof fromJson(const QString& text);
    QString toJson() const;

    void noteRun(Position time);
    /// No comparison so far counts any longer, not even Verify's. Rows that are known to be wrong stay so.
    void cancel();
    /// A full load has rewritten the target. That proves nothing, so a comparison is owed.
    void noteFullLoad(qint64 run, qint64 rows);
    /// A run has compared all of the target's `rows` with the source.
    void noteWholeComparison(Position time, qint64 run, qint64 rows);

    /// Makes one slice of all, so that no row's value is left as the end of one. The sweep cuts them again.
    void joinSlices();

    /// Every row has been compared at this time or later.
    std::optional<Position> comparedSince() const;
    /// As many as were last counted.
    qint64 rows() const;
    /// What Verify records with a proof. It stops matching when the settings change or the proof is cancelled.
    QString sealFor(const QString& settings) const { return settings + ' ' + epoch; }

    /// The slice that was compared longest ago.
    const Slice& oldest() const { return *std::ranges::min_element(slices, {}, &Slice::comparedBy); }

    std::vector<Slice> slices{1};
    QString column;     ///< Whose values part the slices, if there are several.
    QString columnType; ///< As the source declared it then.
    SliceOrder order = SliceOrder::Bytes;
    bool isSurveyed = false; ///< The slices have been cut to the table's size.
    qint64 wholeComparisonRun = 0;

    QString settingsDigest;        ///< The settingsDigestOf() the table for which the comparisons were made.
    QString epoch;                 ///< New with each cancellation.
    bool isComparisonOwed = false; ///< The next run compares every row, whether or not the sweep is on.

    // The sweep's pace.
    std::optional<Position> sweptSince; ///< None while it is off.
    Position pacedTo = 0;               ///< It has done its share of the work up to this time.
    std::size_t next = 0;               ///< The slice whose turn it is.
    std::size_t owed = 0;               ///< How many slices a sweep that failed left undone.

    // The rhythm of the table's runs.
    std::optional<Position> lastRun;
    std::optional<Position> lastGap; ///< Between the last two.
    Position usualGap = 0;           ///< The shorter of the last two gaps, so that one pause does not count.
};

} // namespace dd
