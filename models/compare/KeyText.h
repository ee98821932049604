#pragma once

#include "models/core/Error.h"
#include "models/db/Catalogue.h"

namespace dd {

/// "ROW_ID = 1-A7".
Message keyText(const Columns& key, const Row& values);
Error nullKeyError(const Columns& key, const Row& values);

} // namespace dd
