#pragma once

#include "models/core/Cancellation.h"

#include <QtGlobal>
#include <mutex>
#include <optional>

namespace dd {

/// Keeps a run to so many rows a second from its sources, over all its tables. Any thread may use it.
class RateLimit
{
public:
    explicit RateLimit(std::optional<int> rowsPerSecond = {}) : rowsPerSecond(rowsPerSecond) {}

    /// Waits for as long as so many more rows call for.
    void payFor(qint64 rows, const Cancellation& cancellation);
    /// For rows that were paid for, and did not come.
    void refund(qint64 rows);

    const std::optional<int> rowsPerSecond;

private:
    std::chrono::microseconds priceOf(qint64 rows) const;

    std::mutex m_mutex;
    std::chrono::steady_clock::time_point m_paidUpTo = std::chrono::steady_clock::now();
};

} // namespace dd
