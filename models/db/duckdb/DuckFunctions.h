#pragma once

#include "models/db/duckdb/DuckLibrary.h"

namespace dd {

/// Puts a database that has just been opened into UTC, and gives it deltadesk_day(time, zone) and
/// deltadesk_product(a, b). Both take texts and give one. It also gets the function of DuckRows. Nothing of this is
/// kept in its file.
void readyDuckDatabase(duck::Database* database);

} // namespace dd
