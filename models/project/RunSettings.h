#pragma once

#include "models/core/Names.h"
#include "models/project/Period.h"
#include "models/project/ReviewRule.h"
#include "models/window/Limit.h"

namespace dd {

enum class RunSetting {
    Connections,
    KeepDays,
    MaxAge,
    Sweep,
    Review,
    KeepChanges,
    RetryFor,
    RowsPerSecond,
    Compact,
    KeepSnapshots
};
inline constexpr Names<RunSetting, 10> runSettingNames{{"connections", "keep-days", "max-age", "sweep", "review",
                                                        "keep-changes", "retry-for", "rows-per-second", "compact",
                                                        "keep-snapshots"}};
inline constexpr std::array allRunSettings{RunSetting::Connections,  RunSetting::KeepDays,      RunSetting::MaxAge,
                                           RunSetting::Sweep,        RunSetting::Review,        RunSetting::KeepChanges,
                                           RunSetting::RetryFor,     RunSetting::RowsPerSecond, RunSetting::Compact,
                                           RunSetting::KeepSnapshots};

constexpr bool isSnapshotUpkeep(RunSetting setting)
{
    return setting == RunSetting::Compact || setting == RunSetting::KeepSnapshots;
}

/// Throws unless it is a number of connections that a run can have.
int parseConnections(const QString& text);

/// How one installation runs its project. Promotion leaves these alone.
struct RunSettings {
    static constexpr Limit usualRetryTime{5 * oneMinute};
    static constexpr int connectionsOfNewProject = 6;

    int connections = 1;              ///< For tables side by side, or the chunks of a large first load.
    int keepDays = 365;               ///< Of history.
    std::optional<Limit> maxAge;      ///< A table that has not loaded for longer is overdue.
    Period sweep;                     ///< For the tables that have none of their own.
    ReviewRule review;                ///< For the tables that have none of their own.
    Period keepChanges;               ///< For the tables that have none of their own.
    std::optional<Limit> retryFor;    ///< How long a run waits for a database to come back.
    std::optional<int> rowsPerSecond; ///< The most that a run reads from its sources.
    // For a warehouse that keeps snapshots.
    std::optional<Limit> compactEvery;
    std::optional<Limit> keepSnapshots;
    /// The sweep is off only because that was the default of the release that made the project.
    bool isSweepUndecided = false;

    /// Turns on review and kept changes, as new projects have them.
    void guardAgainstBadNights();

    QString text(RunSetting setting) const;
    /// Throws if the value is not valid.
    void set(RunSetting setting, const QString& text);

    bool operator==(const RunSettings&) const = default;
};

} // namespace dd
