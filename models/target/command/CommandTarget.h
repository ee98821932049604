#pragma once

#include "models/target/Target.h"

namespace dd {

/// The table's own command loads it. That program reads the changes by itself, so only the checkpoint is committed
/// here.
const Target& commandTarget();

} // namespace dd
