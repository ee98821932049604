#pragma once

#include "models/window/Limit.h"

#include <QDateTime>
#include <optional>
#include <vector>

namespace dd {

/// How often a task usually completes, which says when it is overdue if the project has no max-age.
struct UsualInterval {
    /// `completions` holds the task's last completion of each day, in any order. Returns nothing if they all belong to
    /// one sitting, as when somebody has tried a project out.
    static std::optional<UsualInterval> of(std::vector<QDateTime> completions);

    /// Covers a change to summer time, and a run that starts late.
    static constexpr Position margin = 2 * oneHour;
    /// A weekend, for a plan that runs on weekdays.
    static constexpr Limit shortestAgeLimit{3 * oneDay + margin};

    Limit interval; ///< In whole days.
    Limit ageLimit;
};

} // namespace dd
