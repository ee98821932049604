#pragma once

#include "models/run/sweep/Sweep.h"

namespace dd {

/// After `load` has committed `checkpoint`: measures the whole target against the source, and records the result in the
/// checkpoint's proof. If the sweep is on, it repairs what is wrong and measures again.
void verifyLoad(const Transfer& load, Checkpoint& checkpoint, const SweepRequest& request);

} // namespace dd
