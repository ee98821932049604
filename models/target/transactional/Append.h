#pragma once

#include "models/target/transactional/Load.h"

namespace dd {

/// Adds the staged rows to the target. A full load first empties it.
void appendStaged(Load& load);

} // namespace dd
