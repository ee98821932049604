#include "models/run/TaskQueue.h"

namespace dd {

bool TaskQueue::isReady(const Task& task) const
{
    // The entries of a shared target take turns at its lock.
    for (std::size_t other = 0; task.table && task.table->isShared() && other < m_tasks.size(); ++other) {
        if (m_states[other] == State::Taken && m_tasks[other].table
            && m_tasks[other].table->sharesTargetWith(*task.table))
            return false;
    }
    return std::ranges::all_of(task.after,
                               [this](std::size_t position) { return m_states[position] >= State::Completed; });
}

std::optional<TaskQueue::Turn> TaskQueue::take()
{
    constexpr std::chrono::milliseconds tick(100); // Nothing signals the end of a postponement.
    for (std::unique_lock lock(m_mutex); !m_closed && std::ranges::count(m_states, State::Waiting) > 0;
         m_changed.wait_for(lock, tick)) {
        for (std::size_t position = 0; position < m_tasks.size(); ++position) {
            if (m_states[position] != State::Waiting || !m_delays[position].end.hasExpired()
                || !isReady(m_tasks[position]))
                continue;
            m_states[position] = State::Taken;
            const auto& after = m_tasks[position].after;
            const auto obstacle =
                std::ranges::find(after, State::Unfinished, [this](std::size_t each) { return m_states[each]; });
            return Turn{position, obstacle == after.end() ? std::nullopt : std::optional(*obstacle),
                        m_delays[position].total};
        }
    }
    return std::nullopt;
}

void TaskQueue::end(std::size_t position, bool completed)
{
    const std::scoped_lock lock(m_mutex);
    m_states[position] = completed ? State::Completed : State::Unfinished;
    m_changed.notify_all();
}

void TaskQueue::postpone(std::size_t position, std::chrono::milliseconds pause)
{
    const std::scoped_lock lock(m_mutex);
    m_states[position] = State::Waiting;
    m_delays[position] = {QDeadlineTimer(pause), m_delays[position].total + pause};
    m_changed.notify_all();
}

void TaskQueue::close()
{
    const std::scoped_lock lock(m_mutex);
    m_closed = true;
    m_changed.notify_all();
}

} // namespace dd
