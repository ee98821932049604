#pragma once

#include "models/target/transactional/Load.h"

// A column that is no longer extracted keeps its value in a row until the source changes that row, and is NULL from
// then on. A row that is written only to fill a new column has not changed. Other kinds of target do the same.

namespace dd {

/// Call it before the staged rows are written into the target, and after the change log has noted the old ones.
void clearDroppedColumns(const Load& load);
/// Call it after the history has got its new versions, which have only the loaded columns.
void carryDroppedColumnsIntoHistory(const Load& load);

} // namespace dd
