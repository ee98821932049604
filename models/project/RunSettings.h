#pragma once

#include "models/core/Names.h"
#include "models/project/SweepPeriod.h"
#include "models/window/Limit.h"

namespace dd {

enum class RunSetting { Connections, KeepDays, MaxAge, Sweep, RetryFor, Compact, KeepSnapshots };
inline constexpr Names<RunSetting, 7> runSettingNames{
    {"connections", "keep-days", "max-age", "sweep", "retry-for", "compact", "keep-snapshots"}};
inline constexpr std::array allRunSettings{RunSetting::Connections,  RunSetting::KeepDays, RunSetting::MaxAge,
                                           RunSetting::Sweep,        RunSetting::RetryFor, RunSetting::Compact,
                                           RunSetting::KeepSnapshots};

constexpr bool isForLakes(RunSetting setting)
{
    return setting == RunSetting::Compact || setting == RunSetting::KeepSnapshots;
}

/// Throws unless it is a number of connections that a run can have.
int parseConnections(const QString& text);

/// How one installation runs its project. Promotion leaves these alone.
struct RunSettings {
    static constexpr Limit usualRetryTime{5 * oneMinute};

    int connections = 1;           ///< How many tables load side by side.
    int keepDays = 365;            ///< Of history.
    std::optional<Limit> maxAge;   ///< A table that has not loaded for longer is overdue.
    SweepPeriod sweep;             ///< For the tables that have none of their own.
    std::optional<Limit> retryFor; ///< How long a run waits for a database to come back.
    // For a lake.
    std::optional<Limit> compactEvery;
    std::optional<Limit> keepSnapshots;

    QString text(RunSetting setting) const;
    /// Throws if the value is not valid.
    void set(RunSetting setting, const QString& text);

    bool operator==(const RunSettings&) const = default;
};

} // namespace dd
