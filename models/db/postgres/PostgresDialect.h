#pragma once

#include "models/db/server/ServerDialect.h"

namespace dd {

inline constexpr Engine postgresEngine{"postgresql"};

const ServerWarehouseDialect& postgresDialect();
/// Like postgresDialect(), but it selects most values as text: psqlODBC alters zones, infinities and booleans.
const ServerWarehouseDialect& postgresOdbcDialect();

} // namespace dd
