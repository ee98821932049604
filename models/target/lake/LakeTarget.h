#pragma once

#include "models/target/Target.h"

namespace dd {

/// A table in a lake. There the rows commit before the checkpoint does, and a LakeJournal bridges the gap.
const Target& lakeTarget();

} // namespace dd
