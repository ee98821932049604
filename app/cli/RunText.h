#pragma once

#include "models/state/RunHistory.h"

namespace dd::cli {

/// One line of totals, and one for each task that changed something or needs attention.
QString briefTextOf(const RunReport& run);
/// Every task, with all its counts.
QString verboseTextOf(const RunReport& run);
/// One line for each run.
QString listOfRuns(const std::vector<RunDigest>& digests);

} // namespace dd::cli
