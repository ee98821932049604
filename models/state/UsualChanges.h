#pragma once

#include "models/window/Position.h"

#include <vector>

namespace dd {

/// One earlier load of a table.
struct PastLoad {
    Position time = 0;      ///< By the source's clock.
    qint64 rows = 0;        ///< That it changed or deleted.
    bool isOrdinary = true; ///< It was no first load, and no reload that a user caused.
};

/// How many rows a table's next load may change or delete before `review=auto` holds it. docs/review.md explains the
/// rule to users.
struct UsualChanges {
    /// With fewer earlier loads, none is held.
    static constexpr std::size_t fewestLoads = 5;
    /// Loads from further back than this say nothing about the next one.
    static constexpr Position memory = 400 * oneDay;

    /// `loads` are oldest first, and the next one begins at `now`.
    static UsualChanges of(const std::vector<PastLoad>& loads, Position now);
    /// False if a load of so many `rows` passes whatever the earlier ones were.
    static bool isNoticeable(qint64 rows, qint64 liveRows);

    /// Whether changing or deleting so many `rows` needs a review.
    bool isExceededBy(qint64 rows, qint64 liveRows) const;

    qint64 usualRows = 0; ///< The median of the recent loads.
    bool hasEnoughLoads = false;
    bool hasSeenTwoMonthEnds = false;
    double ordinaryLimit = 0; ///< For a load that takes in no month end.
    qint64 monthEndRows = 0;  ///< The largest load of an earlier month end, if the next one takes in a month end too.
};

} // namespace dd
