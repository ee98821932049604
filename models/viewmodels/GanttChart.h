#pragma once

#include "models/state/RunReport.h"

namespace dd {

/// Where a run's tasks and their steps lie in time, in milliseconds after it began.
struct GanttChart {
    /// Of format 1's runs only the tasks' lengths are known, so those are laid end to end.
    static GanttChart of(const RunReport& run);

    struct Stretch {
        qint64 from = 0;
        qint64 to = 0;
        std::optional<Step> step;
    };
    struct Lane {
        std::optional<Stretch> whole; ///< Nothing if its task has not begun.
        std::vector<Stretch> steps;
        std::vector<std::size_t> after; ///< The lanes that it waits for.
    };

    std::vector<Lane> lanes; ///< One for each task.
    qint64 length = 1;
};

} // namespace dd
