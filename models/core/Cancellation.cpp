#include "models/core/Cancellation.h"

#include <QtGlobal>
#include <atomic>
#include <cerrno>
#include <semaphore.h>

namespace dd {

/// Of all that a thread can wait on, only a POSIX semaphore may be posted by a signal handler.
struct Cancellation::State {
    using Time = std::chrono::steady_clock::time_point;

    State() { sem_init(&wakeUp, 0, 0); }
    ~State() { sem_destroy(&wakeUp); }
    Q_DISABLE_COPY_MOVE(State)

    std::atomic<Time> requestedAt;
    sem_t wakeUp{};
};

Cancellation::Cancellation() : m_state(std::make_shared<State>()) {}

void Cancellation::request() const
{
    State::Time never;
    if (m_state->requestedAt.compare_exchange_strong(never, std::chrono::steady_clock::now()))
        sem_post(&m_state->wakeUp);
}

bool Cancellation::requested() const
{
    return m_state->requestedAt.load(std::memory_order_relaxed) != State::Time();
}

bool Cancellation::requestedBefore(std::chrono::milliseconds time) const
{
    return requested() && std::chrono::steady_clock::now() - m_state->requestedAt.load() > time;
}

void Cancellation::sleep(std::chrono::nanoseconds time) const
{
    using namespace std::chrono;
    const nanoseconds end = steady_clock::now().time_since_epoch() + time;
    const timespec deadline{duration_cast<seconds>(end).count(), (end % seconds(1)).count()};
    while (sem_clockwait(&m_state->wakeUp, CLOCK_MONOTONIC, &deadline) != 0) {
        if (errno != EINTR)
            return;
    }
    sem_post(&m_state->wakeUp); // For the next thread that sleeps.
    throw Cancelled();
}

} // namespace dd
