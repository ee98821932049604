#pragma once

#include "models/db/server/ServerDialect.h"

namespace dd {

/// The zone of a session that has not been given another. MariaDB often knows it only as "CET" or "EST", which does not
/// say when the clocks change; it is then found by asking the server for wall times. Throws if there is no telling.
SourceZone zoneOfServer(Connection& connection, const ServerDialect& dialect);

/// Whether the server's wall times are those of a zone, in the years around this one. `wallTime` is an expression as in
/// ServerQueries.
bool keepsTimeAs(Connection& connection, const QString& wallTime, const QString& zoneName);

} // namespace dd
