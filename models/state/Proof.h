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
    std::optional<Position> comparedAt; ///< By a full load or by the sweep, on the run's clock.
    qint64 comparedBy = 0;              ///< That run.
    qint64 leftWrong = 0;               ///< Rows of an append that only a removal would put right.
};

/// When each part of a target was last shown to equal its source, and where the sweep stands. It is part of a
/// checkpoint.
struct Proof {
    /// The empty text gives that of a target of which nothing is known.
    static Proof fromJson(const QString& text);
    QString toJson() const;

    void noteRun(Position time);
    /// A full load compares every row.
    void noteFullLoad(Position time, qint64 run);

    /// The slice that was compared longest ago.
    const Slice& oldest() const { return *std::ranges::min_element(slices, {}, &Slice::comparedBy); }

    std::vector<Slice> slices{1};
    QString column;     ///< Whose values part the slices, if there are several.
    QString columnType; ///< As the source declared it then.
    SliceOrder order = SliceOrder::Bytes;
    bool isSurveyed = false; ///< The slices have been cut to the table's size.
    qint64 fullLoadRun = 0;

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
