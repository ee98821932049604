#pragma once

#include "models/db/Session.h"

#include <memory>
#include <mysql.h>

namespace dd {

/// Connects to a MariaDB or MySQL server, and blocks meanwhile. mysql_errno() says whether it has succeeded.
std::shared_ptr<MYSQL> openMaria(const Session& session);

} // namespace dd
