#pragma once

#include "models/db/ColumnarDialect.h"

namespace dd {

inline constexpr Engine duckEngine{"duckdb"};

const ColumnarDialect& duckDialect();

} // namespace dd
