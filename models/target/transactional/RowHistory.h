#pragma once

#include "models/target/transactional/Load.h"

namespace dd {

/// Enters the staged rows and deletes in a target's _HIST table.
/// It goes by those and not by the target, so that no edit made in the warehouse becomes a version.
void keepHistory(Load& load);

} // namespace dd
