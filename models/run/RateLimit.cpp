#include "models/run/RateLimit.h"

#include <thread>

namespace dd {

std::chrono::microseconds RateLimit::priceOf(qint64 rows) const
{
    return std::chrono::microseconds(rowsPerSecond ? rows * 1'000'000 / *rowsPerSecond : 0);
}

void RateLimit::refund(qint64 rows)
{
    const std::scoped_lock lock(m_mutex);
    m_paidUpTo -= priceOf(rows);
}

void RateLimit::payFor(qint64 rows, const Cancellation& cancellation)
{
    using namespace std::chrono;
    std::unique_lock lock(m_mutex);
    // The time that the rows took counts, but no earlier idle time.
    const auto until = m_paidUpTo = std::max(m_paidUpTo + priceOf(rows), steady_clock::now());
    lock.unlock();
    if (const nanoseconds left = until - steady_clock::now(); left > nanoseconds::zero())
        cancellation.sleep(left);
}

} // namespace dd
