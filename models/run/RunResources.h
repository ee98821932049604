#pragma once

#include "models/run/RateLimit.h"

#include <QSemaphore>

namespace dd {

/// What the tables of one run share.
struct RunResources {
    /// A run reads at most 100,000 rows again, and a chunk may grow while it is read.
    static constexpr qint64 usualRowsInChunk = 90'000;

    RateLimit rateLimit;
    qint64 rowsInChunk = usualRowsInChunk;
    int cores = 1; ///< This machine's.
    /// The connections that no table needs for itself. A large first load may take them.
    QSemaphore spareConnections{0};
};

} // namespace dd
