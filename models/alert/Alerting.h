#pragma once

#include "models/run/Runner.h"
#include "models/status/Monitoring.h"

namespace dd {

// An alert that cannot be sent is logged, and changes nothing else.

/// As runProject(), and then the project's alerts tell what is news to them.
RunReport runAndAlert(const Project& project, const RunOptions& options, RunObserver& observer,
                      const Cancellation& cancellation = {});

/// Tells, once a day, of what keeps runs of this plan from even beginning.
void alertOfObstacle(const Project& project, const QString& plan, const Error& obstacle, RunObserver& log,
                     const Cancellation& cancellation = {});

/// Tells of runs that never started, died or are stuck, or of the `fault` for which there is no `monitoring`. It can be
/// called as often as one likes: what has been told is repeated once a day.
void alertOfStatus(const Project& project, const std::optional<Monitoring>& monitoring,
                   const std::optional<Error>& fault, RunObserver& log, const Cancellation& cancellation = {});

} // namespace dd
