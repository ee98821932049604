#pragma once

#include "models/preview/Preview.h"

namespace dd {

/// A timeline that fits into a row of a list.
struct Sparkline {
    static constexpr int width = 44; ///< In strips.

    static Sparkline of(const Preview& preview, const Window& window);

    struct Strip {
        float height = 0;                   ///< From 0 to 1.
        Verdict verdict = Verdict::Outside; ///< That of most of its rows.
        Window::Place place = Window::Place::Before;
        bool hasLate = false;
        bool hasMissed = false;
    };
    std::vector<Strip> strips; ///< None if the table has no delta column.
};

} // namespace dd
