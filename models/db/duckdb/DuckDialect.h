#pragma once

#include "models/db/ColumnarDialect.h"

namespace dd {

inline constexpr Engine duckEngine{"duckdb"};

const ColumnarDialect& duckDialect();
/// Like duckDialect(), under the name that messages about a file should use.
const ColumnarDialect& parquetDialect();

} // namespace dd
