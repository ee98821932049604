#pragma once

#include "models/db/Session.h"

#include <memory>

struct pg_conn;

namespace dd {

/// What came of one attempt to connect to a PostgreSQL server.
struct PostgresLogin {
    /// It blocks, for at most the address's connectSeconds for each of the host's network addresses.
    static PostgresLogin attempt(const Session& session);

    std::shared_ptr<pg_conn> handle;
    QString failure; ///< Empty if it is connected.
    bool hasSentPassword = false;
};

} // namespace dd
