#pragma once

#include "models/run/follow/Follower.h"

#include <map>

namespace dd {

using SteadyTime = std::chrono::steady_clock::time_point;
inline SteadyTime steadyNow()
{
    return std::chrono::steady_clock::now();
}

/// A project, and whether its file has been saved since it was read.
class FollowedProject
{
public:
    /// Throws if it cannot be read. `options` must outlive it.
    FollowedProject(QString path, const FollowOptions& options);

    const Project& get() const { return m_project; }
    /// Any thread may ask.
    bool hasChanged() const { return contents() != m_contents; }
    /// Throws if the file is no longer a project that can be followed. It then stays as it was.
    void reload();

private:
    QByteArray contents() const;

    QString m_path;
    const FollowOptions& m_options;
    QByteArray m_contents;
    Project m_project;
};

/// What a follower remembers of one table from run to run.
struct FollowedTable {
    bool isResting(SteadyTime now) const { return failedRun > 0 && now < due; }

    SteadyTime due;                      ///< When it is loaded at the latest.
    SteadyTime upToDateAt = steadyNow(); ///< Its target has all that was committed before then.
    bool isSubscribed = false;           ///< Its last load has shown that the log will tell of its changes.
    QString definition;                  ///< As the LogWatch last gave it.
    qint64 failedRun = 0;                ///< Set from a failure until it has been loaded again.
    std::chrono::milliseconds rest{0};   ///< How long it was left alone after that failure.
};

/// By the tables' names.
using FollowedTables = std::map<QString, FollowedTable>;

} // namespace dd
