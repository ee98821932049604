#pragma once

#include "models/run/Transfer.h"

namespace dd {

/// After a load that has changed a target in a lake: compacts its files and expires its snapshots, as far as the run
/// settings ask for that. A failure is a warning.
void tidyLakeTarget(const Transfer& transfer);

} // namespace dd
