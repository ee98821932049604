#pragma once

#include "models/core/Warning.h"

namespace dd {

/// The digest by which a warning was acknowledged before warnings had ids. It was made from the English text, so this
/// keeps the wording of that time. Those acknowledgements therefore hold however a warning is reworded, as long as its
/// arguments keep their order.
QString digestBeforeIds(const Warning& warning);

} // namespace dd
