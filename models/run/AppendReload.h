#pragma once

#include "models/run/Extraction.h"

namespace dd {

/// The full load of an append that nobody asked for, as after a new column. The target may hold rows that the source
/// has purged, so this compares the two, and replaces only the rows that the source still has.
Extracted reloadAppend(const LoadJob& job, TargetLoad& load);

} // namespace dd
