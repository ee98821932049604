#pragma once

#include <QThread>
#include <atomic>
#include <functional>
#include <tuple>

namespace dd {

/// Does one chunk of work. Unlike a std::thread, it lets the work use Qt's timers and processes.
class WorkerThread final : public QThread
{
public:
    explicit WorkerThread(std::function<void()> work) : m_work(std::move(work)) {}
    ~WorkerThread() override { join(); }

    /// Use it in place of wait(), whose locks the thread sanitizer cannot see.
    void join()
    {
        wait();
        std::ignore = m_hasEnded.load();
    }

private:
    void run() override
    {
        m_work();
        m_hasEnded = true;
    }

    std::function<void()> m_work;
    std::atomic<bool> m_hasEnded = false;
};

} // namespace dd
