#pragma once

#include "models/run/Extraction.h"

namespace dd {

/// Moves `checkpoint` past the window that `job` has read, up to the refresh value `refresh`.
void advancePastWindow(Checkpoint& checkpoint, const LoadJob& job, const Extracted& extracted, const LoadResult& loaded,
                       std::optional<Position> refresh);

} // namespace dd
