#pragma once

#include "models/target/transactional/Load.h"

namespace dd {

/// Inserts or updates the staged rows by key, and applies the deletes.
void mergeStaged(Load& load);

/// Keeps the first rows that mergeStaged() would write and delete, and leaves the target as it is.
void keepHeldRows(Load& load);

} // namespace dd
