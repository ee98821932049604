#pragma once

#include "models/run/Agenda.h"

#include <QDeadlineTimer>
#include <condition_variable>

namespace dd {

/// Hands an agenda's tasks to any number of threads, each once those it runs after have ended.
class TaskQueue
{
public:
    struct Turn {
        std::size_t position;
        std::optional<std::size_t> obstacle;    ///< A predecessor that did not complete.
        std::chrono::milliseconds postponed{0}; ///< For how long in all.
    };

    explicit TaskQueue(const Agenda& agenda)
        : m_tasks(agenda.tasks), m_states(m_tasks.size(), State::Waiting), m_delays(m_tasks.size())
    {
    }

    /// Waits for a task that can start. Nothing once none is left, or the queue is closed.
    std::optional<Turn> take();
    void end(std::size_t position, bool completed);
    /// Puts a task back, to be handed out again after `pause`. Other tasks go ahead meanwhile.
    void postpone(std::size_t position, std::chrono::milliseconds pause);
    void close();

private:
    enum class State { Waiting, Taken, Completed, Unfinished };
    struct Delay {
        QDeadlineTimer end;
        std::chrono::milliseconds total{0};
    };

    bool isReady(const Task& task) const;

    const std::vector<Task>& m_tasks;
    std::vector<State> m_states;
    std::vector<Delay> m_delays;
    bool m_closed = false;
    std::mutex m_mutex;
    std::condition_variable m_changed;
};

} // namespace dd
