#pragma once

#include "models/source/CaptureMethod.h"

namespace dd {

/// Finds changes by a window on the table's delta values, or reads all rows of a table that has none.
const CaptureMethod& windowMethod();

} // namespace dd
