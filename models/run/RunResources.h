#pragma once

#include "models/core/Cancellation.h"

#include <QSemaphore>
#include <mutex>
#include <optional>

namespace dd {

/// What a run may ask of its databases, over all its tables. Any thread may use it.
class RunResources
{
public:
    explicit RunResources(std::optional<int> rowsPerSecond = {}) : rowsPerSecond(rowsPerSecond) {}

    /// For so many more rows from a source. It waits for as long as the cap asks.
    void payFor(qint64 rows, const Cancellation& cancellation);
    /// For rows that were paid for, and did not come.
    void refund(qint64 rows);

    const std::optional<int> rowsPerSecond;
    /// Those that no table needs for itself. A large first load may take them.
    QSemaphore spareConnections;
    qint64 rowsInChunk = usualRowsInChunk;
    int cores = 1; ///< This machine's.

    /// A run reads at most 100,000 rows again, and a chunk may grow while it is read.
    static constexpr qint64 usualRowsInChunk = 90'000;

private:
    std::chrono::microseconds priceOf(qint64 rows) const;

    std::mutex m_mutex;
    std::chrono::steady_clock::time_point m_paidUpTo = std::chrono::steady_clock::now();
};

} // namespace dd
