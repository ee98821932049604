#pragma once

#include "models/state/RunReport.h"
#include "models/window/Limit.h"

namespace dd {

enum class Standing { Ok, Warned, Failed, NeverRan, Overdue, Paused };
inline constexpr Names<Standing, 6> standingNames{{"ok", "warning", "failed", "never-ran", "overdue", "paused"}};

/// How the runs of one table or task have gone.
struct Outcome {
    Standing standing(const std::optional<Limit>& maxAge, const QDateTime& now) const;
    /// The error, the warnings or the age, whichever makes its standing.
    QString detail(Standing standing, const QDateTime& now) const;

    qint64 lastRun = 0; ///< That ended for it, other than by a cancellation or at a lock.
    TableReport last;
    QDateTime completed; ///< The start of the last run in which it did.
};

/// By TableReport::identity(). `lastOutcomes` are the History's.
QHash<QString, Outcome> outcomesOf(const std::vector<RunReport>& lastOutcomes,
                                   const Acknowledgements& acknowledgements);

} // namespace dd
