#pragma once

#include "models/state/RunHistory.h"

namespace dd {

/// One run, or all the uneventful runs of one plan on one day if there were many.
struct RunGroup {
    /// `runs` and the result are newest first. The newest run always stands alone.
    static std::vector<RunGroup> of(const std::vector<RunDigest>& runs);

    std::vector<std::size_t> places; ///< Among the runs.
};

} // namespace dd
