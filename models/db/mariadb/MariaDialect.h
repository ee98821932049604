#pragma once

#include "models/db/server/ServerDialect.h"

namespace dd {

inline constexpr Engine mariaEngine{"mysql"};

const ServerWarehouseDialect& mariaDialect();
/// MySQL's dialect. Only a connection can tell which of the two an address leads to.
const ServerWarehouseDialect& mysqlDialect();

} // namespace dd
