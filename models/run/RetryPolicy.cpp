#include "models/run/RetryPolicy.h"

#include <QDeadlineTimer>
#include <QLocale>
#include <QThread>

namespace dd {

bool RetryPolicy::expectsOutages() const
{
    const auto canFailOver = [](const Endpoint* database) { return !database->otherHosts.empty(); };
    return m_project.settings.retryFor || canFailOver(&m_project.warehouse)
           || std::ranges::any_of(m_project.sources(), canFailOver);
}

bool RetryPolicy::givesUpAfter(Setback setback)
{
    const Position longest = m_project.settings.retryFor.value_or(RunSettings::usualRetryTime).length;
    if (m_options.retries == 0 || longest == 0)
        return true;
    if (setback == Setback::InWork || !m_outage.isValid()) {
        m_outage.start();
        m_paused = 0;
    }
    m_wasCutOff = m_wasCutOff || setback == Setback::InWork;
    if (setback == Setback::InWork || !(m_wasCutOff || expectsOutages()))
        return ++m_setbacks > m_options.retries;
    // Where tests shorten the pauses, each still counts in full.
    return std::max(m_outage.elapsed() * 1000, m_paused * oneSecond) >= longest;
}

bool RetryPolicy::waitAfter(Setback setback, const QString& subject, Error error)
{
    constexpr int longestPause = 9;
    if (givesUpAfter(setback))
        return false;
    const auto length = m_options.firstPause * m_nextPause;
    m_paused += m_nextPause;
    m_nextPause = std::min(3 * m_nextPause, longestPause);
    error.advice = msg("Trying again in %1 s.").arg(QLocale().toString(double(length.count()) / 1000));
    m_observer.logged(LogLevel::Warning, (subject.isEmpty() ? QString() : subject + ": ") + error.text());
    m_cancellation.sleep(length);
    return true;
}

} // namespace dd
