#include "models/run/follow/Follower.h"

#include "models/core/Result.h"
#include "models/run/RunLog.h"
#include "models/run/follow/FollowedRun.h"

namespace dd {

namespace {

using namespace std::chrono_literals;

class Follower
{
public:
    Follower(const QString& projectFile, const FollowOptions& options, const FollowListener& listener, RunLog& log,
             const Cancellation& cancellation)
        : m_project(projectFile, options), m_options(options), m_listener(listener), m_log(log),
          m_cancellation(cancellation)
    {
    }

    void follow()
    {
        while (!m_cancellation.requested()) {
            if (m_project.hasChanged())
                reload();
            const auto error = errorOf([this] { performRun(); });
            if (error)
                waitAfter(*error);
        }
    }

private:
    void reload()
    {
        const auto error = errorOf([this] { m_project.reload(); });
        if (error && error->kind == Error::Kind::Refused)
            throw Error(*error);
        if (error) {
            m_log.logged(LogLevel::Warning,
                         tr("Following continues with the project as it was. %1").arg(error->text()));
            return;
        }
        m_log.logged(LogLevel::Note, tr("The project has been saved, and is read again."));
        m_tables.clear();
    }

    void performRun()
    {
        const auto hasFailedBefore = [before = m_tables](const TableReport& task) {
            return before.contains(task.table) && before.at(task.table).failedRun > 0;
        };
        FollowedRun run({m_project, m_options, m_listener, m_tables, m_log, m_cancellation});
        m_hasBegun = true;
        if (std::exchange(m_outage, std::nullopt))
            m_log.logged(LogLevel::Warning, tr("Following has resumed."));
        const auto error = errorOf([&] { run.execute(std::exchange(m_owesRecovery, false)); });

        // A table that keeps failing is tried several times in its first hour, which is worth one alert.
        const RunReport& report = run.report();
        const auto isNews = [&](const TableReport& task) { return task.hasFailed() && !hasFailedBefore(task); };
        const bool hasFailed = report.status == RunStatus::Failed;
        const bool isRepeated = hasFailed && std::ranges::none_of(report.tables, isNews) && steadyNow() < m_quietUntil;
        if (!report.tables.empty() && !isRepeated) {
            m_listener.onRun(m_project.get(), report, m_log);
            if (hasFailed)
                m_quietUntil = steadyNow() + m_options.runLength;
        }
        if (error)
            throw Error(*error);
    }

    void waitAfter(const Error& error)
    {
        // After a lost connection, the server may keep the follower's own lock for a while.
        const bool mayPass = error.kind == Error::Kind::Passing || (m_hasBegun && error.kind != Error::Kind::Refused)
                             || (error.kind == Error::Kind::Locked && error.side == Side::Warehouse);
        if (!mayPass && error.kind != Error::Kind::Locked)
            m_listener.onOutage(m_project.get(), error, m_log);
        if (!mayPass)
            throw Error(error);
        if (!m_outage) {
            m_log.logged(LogLevel::Warning,
                         tr("Following is interrupted, and resumes by itself. %1").arg(error.text()));
            m_outage = {steadyNow(), steadyNow() + 1min};
        }
        if (steadyNow() > m_outage->nextAlert) {
            m_listener.onOutage(m_project.get(), error, m_log);
            m_outage->nextAlert = steadyNow() + 1h;
            m_owesRecovery = true;
        }
        m_cancellation.sleep(std::clamp<std::chrono::nanoseconds>((steadyNow() - m_outage->since) / 2, 200ms, 10s));
    }

    struct Outage {
        SteadyTime since;
        SteadyTime nextAlert;
    };

    FollowedProject m_project;
    const FollowOptions& m_options;
    const FollowListener& m_listener;
    RunLog& m_log;
    const Cancellation& m_cancellation;
    FollowedTables m_tables;
    bool m_hasBegun = false;
    bool m_owesRecovery = false;
    std::optional<Outage> m_outage;
    SteadyTime m_quietUntil;
};

} // namespace

std::chrono::milliseconds parseFollowInterval(const QString& text)
{
    const QString given = text.trimmed();
    Limit length;
    errorOf([&] { length = Limit::parse(given, DeltaKind::Timestamp); });
    if (length.length < oneSecond || length > Limit::days(366) || !given.back().isLetter())
        throw Error::invalid(msg("%1 cannot be \"%2\".").names("--every").arg(text),
                             msg("Write a length of time with its unit, such as 1h or 1d."));
    return std::chrono::milliseconds(length.length / 1000);
}

void followProject(const QString& projectFile, const FollowOptions& options, const FollowListener& listener,
                   RunObserver& observer, const Cancellation& cancellation)
{
    RunLog log(observer, options.logFile);
    try {
        Follower(projectFile, options, listener, log, cancellation).follow();
    } catch (const Cancelled&) {
        // That is how it ends.
    } catch (const Error& error) {
        log.keep(LogLevel::Failure, error.text());
        throw;
    }
}

} // namespace dd
