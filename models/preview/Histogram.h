#pragma once

#include "models/preview/Preview.h"

namespace dd {

struct Bar {
    Position from = 0; ///< Inclusive.
    Position to = 0;   ///< Exclusive.
    VerdictCounts counts;
};

/// A preview's dated rows, counted in bars of a round width.
struct Histogram {
    /// At most about `most` bars that cover [from, to]. Empty bars are left out.
    static Histogram of(const Preview& preview, const Window& window, Position from, Position to, int most);

    Limit width;
    std::vector<Bar> bars;
};

/// The shortest round length on the axis that is at least `length`.
Position roundLength(Position length, DeltaKind kind);

/// The positions of rows with `verdict` in [from, to), at most one in every `spacing`.
std::vector<Position> marksOf(const Preview& preview, const Window& window, Verdict verdict, Position from, Position to,
                              Position spacing);

/// The stretch of the axis that shows a window best: with the missed rows near it, or else all rows.
std::pair<Position, Position> viewOf(const Preview& preview, const Window& window);

} // namespace dd
