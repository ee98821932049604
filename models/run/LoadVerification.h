#pragma once

#include "models/diff/RowsChecksum.h"
#include "models/run/sweep/Sweep.h"

namespace dd {

/// After `job` has committed `checkpoint`: measures the whole target against the source, and records the result in the
/// checkpoint's proof. If the sweep is on, it repairs what is wrong and measures again.
/// `checksum` is that of the source's rows, if the load has seen them all in one snapshot.
void verifyLoad(const LoadJob& job, const std::optional<RowsChecksum>& checksum, Checkpoint& checkpoint,
                const SweepRequest& request);

} // namespace dd
