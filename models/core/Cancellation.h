#pragma once

#include <chrono>
#include <memory>

namespace dd {

/// Thrown to unwind cancelled work. It is an outcome, not an Error.
struct Cancelled {
};

/// A request to stop. Copies share one request, which any thread or a signal handler may make.
class Cancellation
{
public:
    Cancellation();

    void request() const;
    bool requested() const;
    /// Whether it was requested more than `time` ago.
    bool requestedBefore(std::chrono::milliseconds time) const;
    /// Then nothing may be waited for any more, not even a commit.
    bool isOverdue() const { return requestedBefore(std::chrono::milliseconds(3500)); }

    /// Throws Cancelled if it has been requested.
    void check() const
    {
        if (requested())
            throw Cancelled();
    }
    /// Waits for so long, or throws Cancelled as soon as that is requested.
    void sleep(std::chrono::nanoseconds time) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace dd
