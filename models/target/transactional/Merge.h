#pragma once

#include "models/target/transactional/Load.h"

namespace dd {

/// Inserts or updates the staged rows by key, and applies the deletes.
void mergeStaged(Load& load);

} // namespace dd
