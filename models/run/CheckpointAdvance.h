#pragma once

#include "models/run/Transfer.h"

namespace dd {

/// Moves `checkpoint` past the window that `transfer` has read. `goneKeys` is the number of the target's keys that the
/// source no longer has, if the run has compared them.
void advancePastWindow(Checkpoint& checkpoint, const Transfer& transfer, std::optional<qint64> goneKeys);

} // namespace dd
