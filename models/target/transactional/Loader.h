#pragma once

#include "models/target/transactional/Load.h"

namespace dd {

/// Moves staged rows into their target with set-based SQL, in the warehouse's transaction that is under way. It makes
/// the changes of schema that TargetSchema::prepare() left to it, merges or appends, and applies the rules.
void loadStaged(Load& load);

} // namespace dd
