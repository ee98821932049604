#pragma once

#include "models/target/TargetTable.h"

namespace dd {

/// Works out how the columns of the change log, the history and the versions have to change. Such a table may have
/// missed a change of type, while it was turned off or because the column was dropped from the target and is loaded
/// again. `inTarget` are the target's columns as the catalogue has them.
void inspectSiblingColumns(TargetTable& target, const Columns& inTarget);

} // namespace dd
