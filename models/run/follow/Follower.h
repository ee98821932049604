#pragma once

#include "models/project/Project.h"
#include "models/run/RunObserver.h"

#include <chrono>

namespace dd {

struct FollowOptions {
    static constexpr std::chrono::minutes usualInterval{15};

    QString plan; ///< Its tables are followed, and its steps are left to runs. Empty for all tables.
    std::chrono::milliseconds interval = usualInterval; ///< Between two loads of a table that does not use the log.
    QString logFile;                                    ///< Empty for none.
    /// Readies the project each time that it has been read from its file. An Error of the kind Refused ends the
    /// following.
    std::function<Project(Project)> prepare = [](Project project) { return project; };

    std::chrono::milliseconds runLength = std::chrono::hours(1);
    std::chrono::milliseconds pause{100}; ///< Between two looks at the log.
    std::chrono::milliseconds firstRest =
        std::chrono::minutes(1); ///< Of a table that has failed. It doubles each time.
    std::chrono::milliseconds lagPeriod = std::chrono::seconds(1); ///< Between two reports of the lag.
    Clock clock;                                                   ///< As in RunOptions.
};

/// From a length such as 5m. Throws unless it has a unit, and is at least a second.
std::chrono::milliseconds parseFollowInterval(const QString& text);

/// Hears what a follower does, beyond what its loads report.
struct FollowListener {
    /// A run has ended, in which some table was loaded or failed.
    std::function<void(const Project&, const RunReport&, RunObserver& log)> onRun = [](auto&&...) {};
    /// It has been unable to begin a run for a minute, or has to give up. It is called again each hour.
    std::function<void(const Project&, const Error&, RunObserver& log)> onOutage = [](auto&&...) {};
    /// About once a second, with the live run, but without its tables.
    std::function<void(const RunReport&)> onLag = [](auto&&...) {};
};

/// Keeps loading the project in this file until it is cancelled: the tables that use the log as they change, and the
/// others at an interval. It waits for databases that are down, and reads the project again when it is saved. It throws
/// if it cannot begin, or if a login is refused.
void followProject(const QString& projectFile, const FollowOptions& options, const FollowListener& listener,
                   RunObserver& observer, const Cancellation& cancellation);

} // namespace dd
