#pragma once

#include "models/project/Project.h"
#include "models/run/RunOptions.h"

#include <QElapsedTimer>

namespace dd {

/// Decides whether one chunk of work is tried again after an error that may pass, and waits until then.
class RetryPolicy
{
public:
    /// What went wrong.
    enum class Setback {
        InWork, ///< A lost connection, a deadlock or a lock. These are counted.
        Outage, ///< A database cannot be reached. That is waited for, as long as the setting retry-for says.
    };

    /// All must outlive it.
    RetryPolicy(const Project& project, const RunOptions& options, RunObserver& observer,
                const Cancellation& cancellation)
        : m_project(project), m_options(options), m_observer(observer), m_cancellation(cancellation)
    {
    }

    /// Whether a database that is down from the start is waited for. Else that would hold up whoever mistypes a host.
    bool expectsOutages() const;
    /// False, at once, if it is time to give up. `subject` begins the warning that it logs.
    bool waitAfter(Setback setback, const QString& subject, Error error);

private:
    bool givesUpAfter(Setback setback);

    const Project& m_project;
    const RunOptions& m_options;
    RunObserver& m_observer;
    const Cancellation& m_cancellation;
    int m_setbacks = 0;
    bool m_wasCutOff = false;
    int m_nextPause = 1; ///< In units of the options' first.
    QElapsedTimer m_outage;
    qint64 m_paused = 0; ///< During this outage, in those units.
};

} // namespace dd
