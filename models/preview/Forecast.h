#pragma once

#include "models/preview/MissedRows.h"

namespace dd {

/// What a run would do with one window, in numbers.
struct Forecast {
    static Forecast of(const Preview& preview, const Window& window);

    qint64 loads() const { return counts[Verdict::New] + counts[Verdict::Changed] + counts[Verdict::Late]; }
    /// The source's rows among them, which a full load reads.
    qint64 sourceRows() const;

    VerdictCounts counts;
    MissedRows missed;
    qint64 reread = 0; ///< The source's rows in the overlap.
};

} // namespace dd
