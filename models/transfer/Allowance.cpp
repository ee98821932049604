#include "models/transfer/Allowance.h"

#include <thread>

namespace dd {

void Allowance::payFor(qint64 rows, const Cancellation& cancellation)
{
    using namespace std::chrono;
    if (!rowsPerSecond)
        return;
    const microseconds price(rows * 1'000'000 / *rowsPerSecond);
    std::unique_lock lock(m_mutex);
    // The time that the rows took counts, but no earlier idle time.
    const auto until = m_paidUpTo = std::max(m_paidUpTo + price, steady_clock::now());
    lock.unlock();
    for (; steady_clock::now() < until; std::this_thread::sleep_for(milliseconds(5)))
        cancellation.check();
}

} // namespace dd
