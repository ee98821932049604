#include "models/alert/Alerting.h"

#include "models/alert/Delivery.h"
#include "models/alert/Memory.h"
#include "models/core/Result.h"
#include "models/run/RunLog.h"

namespace dd {
namespace {

/// Decides what is news to one alert, and sends that.
class Teller
{
public:
    Teller(const Project& project, const Alert& alert, Told& told, RunObserver& log, const Cancellation& cancellation)
        : m_project(project), m_alert(alert), m_told(told), m_log(log), m_cancellation(cancellation)
    {
    }

    void tellOf(const RunReport& run)
    {
        const Message::Matters failures = Message::failuresOf(m_project, run);
        if (!failures.empty()) {
            for (const TableReport& task : run.tables) { // If it fails again, that is news.
                if (task.status == RunStatus::Completed && m_told.failures.contains(task.identity()))
                    m_told.failures[task.identity()].digest.clear();
            }
            tellFailures(failures, m_alert.quietFor.value_or(Limit()),
                         [&] { return Message::failed(m_project, run, failures); });
        } else if (run.status == RunStatus::Completed && run.run > 0) {
            QSet<QString> mended{Message::wholeRun(run.plan), Message::unreadableWarehouse};
            for (const TableReport& task : run.tables)
                mended << task.identity();
            tellRecovery(mended, &run);
        }
        tellNewWarnings(run);
        if (const auto healed = Message::healed(m_project, run))
            send(*healed);
        if (run.status == RunStatus::Completed && run.run > 0 && m_alert.events.contains(AlertEvent::Completed))
            send(Message::completed(m_project, run));
    }

    void tellOf(const Monitoring& monitoring)
    {
        const Message::Matters lapses = Message::lapsesOf(monitoring);
        if (!lapses.empty())
            return tellLapses(lapses);
        QSet<QString> mended{Message::stuckRun, Message::unreadableWarehouse};
        for (const Monitoring::Task& task : monitoring.tasks) {
            // A failure that never reached the warehouse is not mended by an older success.
            if (const QDateTime told = m_told.failures.value(task.identity).at;
                told.isValid() && task.outcome.completed > told)
                mended << task.identity;
        }
        tellRecovery(mended, nullptr);
    }

    /// What a run has lately told of a task is no news, in whatever words.
    void tellLapses(Message::Matters lapses)
    {
        for (Message::Matter& lapse : lapses) {
            if (!m_told.failures.value(lapse.identity).digest.isEmpty() && lapse.identity != Message::stuckRun)
                lapse.digest = m_told.failures[lapse.identity].digest;
        }

        tellFailures(lapses, std::max(Limit::days(1), m_alert.quietFor.value_or(Limit())),
                     [&] { return Message::lapsed(m_project, lapses); });
    }

private:
    /// False if it should have arrived, and has not.
    bool send(const Message& message)
    {
        if (!m_alert.events.contains(message.event))
            return true;
        if (m_isBroken)
            return false;
        const auto error = errorOf([&] { deliver(m_project, m_alert, message, m_cancellation); });
        m_log.logged(error ? LogLevel::Warning : LogLevel::Note,
                     error ? error->text() : tr("The alert %1 has told: %2").arg(m_alert.name, message.subject));
        m_isBroken = error.has_value();
        return !m_isBroken;
    }

    void tellFailures(const Message::Matters& failures, Limit quiet, const std::function<Message()>& message)
    {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const auto isNews = [&](const Message::Matter& failure) {
            const Told::Failure known = m_told.failures.value(failure.identity);
            return known.digest != failure.digest || !known.at.isValid()
                   || std::abs(known.at.secsTo(now)) * oneSecond >= quiet.length;
        };
        if (std::ranges::none_of(failures, isNews))
            return;
        const bool isSent = send(message());
        for (const Message::Matter& failure : failures)
            m_told.failures[failure.identity] = {failure.task, failure.digest, isSent ? now : QDateTime()};
    }

    void tellRecovery(const QSet<QString>& mended, const RunReport* run)
    {
        const auto isOver = [&](const QString& identity, const QString& task) {
            return mended.contains(identity) || (!task.isEmpty() && !isDue(task));
        };
        QStringList tasks;
        QStringList others;
        bool hasNews = false;
        for (auto failure = m_told.failures.cbegin(); failure != m_told.failures.cend(); ++failure) {
            hasNews = hasNews || isOver(failure.key(), failure->task);
            if (!failure->task.isEmpty() && (mended.contains(failure.key()) || isDue(failure->task)))
                (mended.contains(failure.key()) ? tasks : others) << failure->task;
        }
        // That the warehouse is back is no recovery while its tables have yet to catch up.
        if (hasNews && (!tasks.isEmpty() || others.isEmpty())
            && send(Message::recovered(m_project, run, tasks, others)))
            m_told.failures.removeIf([&](const auto& failure) { return isOver(failure.key(), failure->task); });
    }

    /// Not if it has been paused or removed.
    bool isDue(const QString& task) const
    {
        if (m_project.preferences.hasAnalysisDates() && std::ranges::count(calendarNames, task) > 0)
            return true;
        const TableDefinition* table = m_project.findExactly(task);
        return table ? !table->paused : std::ranges::any_of(m_project.plans, [&](const ExecutionPlan& plan) {
            return plan.find(task) != nullptr;
        });
    }

    void tellNewWarnings(const RunReport& run)
    {
        Message::Matters news = Message::warningsOf(m_project, run);
        QMap<QString, QStringList> present;
        for (const Message::Matter& warning : news)
            present[warning.identity] << warning.digest;
        std::erase_if(news, [this](const Message::Matter& warning) {
            return m_told.warnings.value(warning.identity).contains(warning.digest);
        });
        if (!news.empty() && !send(Message::warning(m_project, run, news)))
            return; // The next run tries again.
        for (const TableReport& task : run.tables) {
            // One that did not complete may not have come as far as its usual warnings.
            QStringList known =
                present.value(task.identity())
                + (task.status == RunStatus::Completed ? QStringList() : m_told.warnings.value(task.identity()));
            known.removeDuplicates();
            m_told.warnings.remove(task.identity());
            if (!known.isEmpty())
                m_told.warnings[task.identity()] = known;
        }
    }

    const Project& m_project;
    const Alert& m_alert;
    Told& m_told;
    RunObserver& m_log;
    const Cancellation& m_cancellation;
    bool m_isBroken = false; ///< After one message has failed, the others do not hold the run up.
};

void tellEachAlert(const Project& project, RunObserver& log, const Cancellation& cancellation,
                   const std::function<void(Teller&)>& tell)
{
    if (project.alerts.empty())
        return;
    try {
        AlertMemory memory(project.file, cancellation);
        memory.alerts.removeIf([&](const auto& told) { return !findNamed(project.alerts, told.key()); });
        for (const Alert& alert : project.alerts) {
            Teller teller(project, alert, memory.alerts[alert.name], log, cancellation);
            tell(teller);
        }
        memory.save();
    } catch (const Error& error) {
        log.logged(LogLevel::Warning, error.text());
    } catch (const Cancelled&) {
        log.logged(LogLevel::Warning, tr("It was stopped before all alerts were sent."));
    }
}

} // namespace

RunReport runAndAlert(const Project& project, const RunOptions& options, RunObserver& observer,
                      const Cancellation& cancellation)
{
    RunReport report;
    const auto refusal = errorOf([&] { report = runProject(project, options, observer, cancellation); });
    if (refusal)
        report = {.status = RunStatus::Failed,
                  .started = QDateTime::currentDateTimeUtc(),
                  .error = refusal->text(),
                  .plan = options.plan};
    // Whoever stops a run knows of it, and the run that holds a lock tells for itself.
    const bool isNews = report.status != RunStatus::Cancelled && !(refusal && refusal->kind == Error::Kind::Locked);
    if (isNews && !project.alerts.empty()) {
        RunLog log(observer, options.logFile);
        tellEachAlert(project, log, cancellation, [&](Teller& teller) { teller.tellOf(report); });
    }
    if (refusal)
        throw Error(*refusal);
    return report;
}

void alertOfObstacle(const Project& project, const QString& plan, const Error& obstacle, RunObserver& log,
                     const Cancellation& cancellation)
{
    tellEachAlert(project, log, cancellation, [&](Teller& teller) {
        teller.tellLapses({{.identity = Message::wholeRun(plan), .text = obstacle.text(), .digest = "obstacle"}});
    });
}

void alertOfStatus(const Project& project, const std::optional<Monitoring>& monitoring,
                   const std::optional<Error>& fault, RunObserver& log, const Cancellation& cancellation)
{
    tellEachAlert(project, log, cancellation, [&](Teller& teller) {
        if (monitoring)
            teller.tellOf(*monitoring);
        else if (fault)
            teller.tellLapses(
                {{.identity = Message::unreadableWarehouse, .text = fault->text(), .digest = "unreadable"}});
    });
}

} // namespace dd
