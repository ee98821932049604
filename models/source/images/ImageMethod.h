#pragma once

#include "models/source/CaptureMethod.h"

namespace dd {

/// Finds changes as DAC does for Siebel: with image tables and delete triggers in the source.
const CaptureMethod& imageMethod();

} // namespace dd
