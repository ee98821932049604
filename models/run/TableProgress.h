#pragma once

#include "models/run/RateLimit.h"
#include "models/run/RunObserver.h"
#include "models/state/TableLog.h"

#include <QElapsedTimer>

namespace dd {

/// Keeps one table's report up to date, and tells the run's observer.
class TableProgress final : public TableLog
{
public:
    /// All must outlive it.
    TableProgress(TableReport& report, const Acknowledgements& acknowledgements, RunObserver& observer,
                  RateLimit& rateLimit, const Cancellation& cancellation)
        : report(report), rateLimit(rateLimit), m_quiet(acknowledgements.value(report.table)), m_observer(observer),
          m_cancellation(cancellation)
    {
    }

    /// Throws Cancelled if the run should stop, unless the step has to follow a commit.
    void begin(Step step);
    Step step() const { return m_step; }
    /// Adds the time since the last call to the step under way.
    void noteStepTime();

    void note(const Message& message) override { log(LogLevel::Note, message); }
    void warn(const Warnings& warnings) override;
    /// Logs a warning about wrong rows, unless the text is empty. The report does not keep it, since the table's
    /// evidence says the same for just as long as it is true.
    void alarm(const Message& message);
    void quote(const QString& line) override { m_observer.logged(LogLevel::Output, report.table + "> " + line); }
    void extracted(const Progress& progress) { m_observer.extracted(report.table, progress); }
    /// For one read of the source, which it keeps to the run's pace. It takes the number of rows so far, and shows
    /// them on top of `before`.
    std::function<void(qint64)> counter(qint64 before = 0);

    /// From now on the counters only note their rows, since waiting would keep the source's writers waiting too.
    void deferPace() { m_deferredRows = 0; }
    /// Waits for the rows that they have noted. Call it while no transaction is open.
    void catchUpWithPace();

    TableReport& report;
    RateLimit& rateLimit;

private:
    void log(LogLevel level, const Message& message) { m_observer.logged(level, report.table + ": " + message.text()); }

    QStringList m_quiet; ///< The digests of its acknowledged warnings.
    RunObserver& m_observer;
    const Cancellation& m_cancellation;
    QElapsedTimer m_stepTimer;
    Step m_step = Step::Lock;
    std::optional<qint64> m_deferredRows;
};

/// The progress of work that nobody watches, such as a repair, of which only the report is wanted.
struct UnwatchedProgress {
    /// Both must outlive it.
    UnwatchedProgress(RateLimit& rateLimit, const Cancellation& cancellation)
        : progress(report, {}, nobody, rateLimit, cancellation)
    {
    }

    TableReport report;
    RunObserver nobody;
    TableProgress progress;
};

} // namespace dd
