#include "models/run/TableProgress.h"

namespace dd {

void TableProgress::begin(Step step)
{
    noteStepTime();
    m_step = step;
    m_observer.stepBegins(report.table, step);
    if (step != Step::Sync)
        m_cancellation.check();
}

void TableProgress::noteStepTime()
{
    if (m_stepTimer.isValid())
        report.steps[m_step] += m_stepTimer.elapsed();
    m_stepTimer.start();
}

std::function<void(qint64)> TableProgress::counter(qint64 before)
{
    return [this, before, paid = qint64(0)](qint64 rows) mutable {
        extracted({before + rows});
        const qint64 unpaid = std::max<qint64>(rows - std::exchange(paid, rows), 0);
        if (m_deferredRows)
            *m_deferredRows += unpaid;
        else
            rateLimit.payFor(unpaid, m_cancellation);
    };
}

void TableProgress::catchUpWithPace()
{
    if (m_deferredRows)
        rateLimit.payFor(std::exchange(*m_deferredRows, 0), m_cancellation);
}

void TableProgress::alarm(const QString& text)
{
    if (!text.isEmpty())
        m_observer.logged(LogLevel::Warning, report.table + ": " + text);
}

void TableProgress::warn(const QStringList& warnings)
{
    for (const QString& warning : warnings) {
        if (report.warnings.contains(warning) || report.acknowledged.contains(warning))
            continue;
        const bool isQuiet = !m_quiet.isEmpty() && m_quiet.contains(report.digestOf(warning));
        (isQuiet ? report.acknowledged : report.warnings) << warning;
        isQuiet ? note(tr("Acknowledged: %1").arg(warning))
                : m_observer.logged(LogLevel::Warning, report.table + ": " + warning);
    }
}

} // namespace dd
