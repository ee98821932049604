#pragma once

#include "models/verify/Advice.h"

namespace dd {

/// Counts a table's late rows into `advice`, each once, and returns how late they were: those that runs rescued, those
/// that Verify and the sweep found, and those that the preview shows.
std::vector<LateGroup> gatherLateRows(Advice& advice, WarehouseConnection& warehouse, const Preview& preview);

} // namespace dd
