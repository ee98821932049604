#pragma once

#include "models/core/Cancellation.h"
#include "models/core/Error.h"

#include <QObject>
#include <deque>
#include <functional>
#include <mutex>

namespace dd {

class WorkerThread;

/// Runs one chunk of work at a time on a thread of its own. Starting another, or destroying the job, cancels the older
/// one and drops whatever it would still have reported. Use it from the thread that made it.
class Job : public QObject
{
    Q_OBJECT
public:
    /// The worker's side.
    struct Link {
        Cancellation cancellation;
        /// Calls a function on the job's thread, unless this work has been dropped by then.
        std::function<void(std::function<void()>)> post;
    };

    using QObject::QObject;
    ~Job() override;

    /// `work(link)` must hold copies of all it needs. What it returns goes to `done` on this thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](const Link& link) -> std::function<void()> {
            if constexpr (std::is_void_v<decltype(work(link))>) {
                work(link);
                return done;
            } else {
                return
                    [done, result = std::make_shared<decltype(work(link))>(work(link))] { done(std::move(*result)); };
            }
        });
    }

    /// Asks the work to stop, and still reports what it returns.
    void requestStop() { m_cancellation.request(); }
    /// Asks the work to stop, and forgets it.
    void drop();
    bool isBusy() const { return m_busy; }

signals:
    void busyChanged(bool busy);
    void failed(const dd::Error& error);

private:
    void launch(std::function<std::function<void()>(const Link&)> work);
    void setBusy(bool busy);
    void post(quint64 request, std::function<void()> call);
    Q_INVOKABLE void deliverOne();

    Cancellation m_cancellation;
    quint64 m_request = 0;
    bool m_busy = false;
    QList<WorkerThread*> m_threads;
    // Calls wait here, not in Qt's events, whose locks the thread sanitizer cannot see.
    std::mutex m_mutex;
    std::deque<std::pair<quint64, std::function<void()>>> m_posted;
};

} // namespace dd
