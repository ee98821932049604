#pragma once

#include "models/core/WorkerThread.h"
#include "models/run/follow/Follower.h"
#include "tests/support/Rig.h"

#include <mutex>

namespace dd::test {

/// Follows a rig's saved project on another thread, until it is stopped or destroyed.
class Following final : private RunObserver
{
public:
    explicit Following(Rig& rig, FollowOptions options = {});
    ~Following() override { stop(); }
    Q_DISABLE_COPY_MOVE(Following)

    /// Returns the text of the Error with which it has ended, if any.
    QString stop();
    /// For each run that has ended, the outcome() of its tables: "t ~1, u full +3".
    QStringList runs() const;
    QString log() const;

private:
    void logged(LogLevel level, const QString& text) override;

    mutable std::mutex m_mutex;
    QStringList m_runs;
    QStringList m_log;
    QString m_error;
    Cancellation m_cancellation;
    WorkerThread m_thread;
};

} // namespace dd::test
