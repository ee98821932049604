#pragma once

#include "models/target/transactional/Load.h"

namespace dd {

/// Enters the staged rows and deletes in a target's _HIST table, as of `time`, which is later than all that it has.
/// It goes by those and not by the target, so that no edit made in the warehouse becomes a version.
void keepHistory(const Load& load, Position time);

} // namespace dd
