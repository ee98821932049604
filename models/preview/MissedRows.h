#pragma once

#include "models/preview/Preview.h"

namespace dd {

/// The rows that a preview shows as missed, by what would put them right.
struct MissedRows {
    static MissedRows of(const Preview& preview, const Window& window);

    /// Whether some window reaches a segment's rows.
    static bool canBeCaught(const Segment& segment);
    /// Whether the sweep, if it is on, puts them right.
    static bool canBeRepairedBySweep(const Preview& preview, const RowFacts& facts);

    qint64 all = 0;
    qint64 catchable = 0; ///< By `limit`.
    qint64 outliers = 0;  ///< So far back that no window should.
    qint64 healable = 0;
    std::optional<Limit> limit; ///< The shortest round lower limit that catches the catchable ones.
    std::optional<Position> repairedBy;
};

} // namespace dd
