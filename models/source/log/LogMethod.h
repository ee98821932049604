#pragma once

#include "models/source/CaptureMethod.h"

namespace dd {

/// Takes the keys of changed rows from the source's write-ahead log.
const CaptureMethod& logMethod();

} // namespace dd
