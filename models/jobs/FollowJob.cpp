#include "models/jobs/FollowJob.h"

#include "models/alert/Alerting.h"

namespace dd {

namespace {

class TroubleRelay final : public RunObserver
{
public:
    TroubleRelay(FollowJob* job, const Job::Link& link) : m_job(job), m_link(link) {}

private:
    void logged(LogLevel level, const QString& text) override
    {
        if (level == LogLevel::Warning || level == LogLevel::Failure)
            m_link.post([job = m_job, text] { emit job->troubled(text); });
    }

    FollowJob* m_job;
    const Job::Link& m_link;
};

} // namespace

FollowJob::FollowJob(QObject* parent) : QObject(parent)
{
    connect(&m_job, &Job::failed, this, [this](const Error& error) { emit troubled(error.text()); });
    connect(&m_job, &Job::busyChanged, this, [this] {
        m_run.reset();
        emit changed();
    });
}

void FollowJob::start(const QString& projectFile, const FollowOptions& options)
{
    if (isRunning())
        return;
    m_job.start(
        [this, projectFile, options](const Job::Link& link) {
            TroubleRelay relay(this, link);
            followAndAlert(projectFile, options, relay, link.cancellation, [&](const RunReport& run) {
                link.post([this, run] {
                    m_run = run;
                    emit changed();
                });
            });
        },
        [] {});
}

} // namespace dd
