#include "models/run/RunResources.h"

#include <thread>

namespace dd {

std::chrono::microseconds RunResources::priceOf(qint64 rows) const
{
    return std::chrono::microseconds(rowsPerSecond ? rows * 1'000'000 / *rowsPerSecond : 0);
}

void RunResources::refund(qint64 rows)
{
    const std::scoped_lock lock(m_mutex);
    m_paidUpTo -= priceOf(rows);
}

void RunResources::payFor(qint64 rows, const Cancellation& cancellation)
{
    using namespace std::chrono;
    std::unique_lock lock(m_mutex);
    // The time that the rows took counts, but no earlier idle time.
    const auto until = m_paidUpTo = std::max(m_paidUpTo + priceOf(rows), steady_clock::now());
    lock.unlock();
    for (; steady_clock::now() < until; std::this_thread::sleep_for(milliseconds(5)))
        cancellation.check();
}

} // namespace dd
