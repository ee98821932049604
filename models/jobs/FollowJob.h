#pragma once

#include "models/jobs/Job.h"
#include "models/run/follow/Follower.h"

namespace dd {

/// Follows a project on a thread of its own.
class FollowJob : public QObject
{
    Q_OBJECT
public:
    explicit FollowJob(QObject* parent = nullptr);

    void start(const QString& projectFile, const FollowOptions& options);
    /// It ends once its run is on record.
    void stop() { m_job.requestStop(); }
    bool isRunning() const { return m_job.isBusy(); }
    /// Its live run, without the tables. Nothing until it has begun one.
    const std::optional<RunReport>& run() const { return m_run; }

signals:
    void changed();
    void troubled(const QString& text);

private:
    Job m_job;
    std::optional<RunReport> m_run;
};

} // namespace dd
