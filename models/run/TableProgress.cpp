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

void TableProgress::alarm(const Message& message)
{
    if (!message.isEmpty())
        log(LogLevel::Warning, message);
}

void TableProgress::warn(const Warnings& warnings)
{
    for (const Warning& warning : warnings) {
        if (report.warnings.contains(warning) || report.acknowledged.contains(warning))
            continue;
        if (isAcknowledged(warning, m_quiet)) {
            report.acknowledged << warning;
            note(msg("Acknowledged: %1").arg(warning.message));
        } else {
            report.warnings << warning;
            log(LogLevel::Warning, warning.message);
        }
    }
}

} // namespace dd
