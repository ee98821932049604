#pragma once

#include "models/db/Endpoint.h"

namespace dd {

/// What testing a connection finds.
struct ConnectionReport {
    /// Writes nothing. Throws if the database cannot be opened; a warehouse's file need not exist yet.
    static ConnectionReport test(const Endpoint& endpoint, Side side, const Cancellation& cancellation = {});

    QString text() const;

    bool exists = false;
    QString version;
    QString clock; ///< In `zone`.
    QString zone;
    std::optional<QString> cipher; ///< Of a native server connection; empty if it is not encrypted.
    QString caveat;
    bool writable = false;
    bool isOnlyRead = false; ///< Nothing is ever created in it, so that right is not looked into.
    qint64 tables = 0;
};

} // namespace dd
