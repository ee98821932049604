#pragma once

#include "models/core/Warning.h"

namespace dd {

/// The digest by which a warning was acknowledged before warnings had ids. It was made from the English text, so this
/// keeps the wording of that time. Those acknowledgements therefore hold however a warning is reworded, as long as its
/// arguments keep their order.
QString digestBeforeIds(const Warning& warning);
/// Like digestBeforeIds(), with an example of a row in the present language, as those releases left it.
QString translatedDigestBeforeIds(const Warning& warning);
/// What the alerts of those releases remembered of a warning that they had sent.
QString gistBeforeIds(const Warning& warning);

} // namespace dd
