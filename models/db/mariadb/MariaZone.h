#pragma once

#include "models/db/Connection.h"
#include "models/db/SourceFacts.h"
#include "models/window/SourceZone.h"

namespace dd {

// What MariaDB and MySQL need for a statement that runs in the source's time zone. They print and compare a TIMESTAMP
// as a wall time of the session's zone, which is ambiguous in the hour that repeats when clocks go back.

/// The settings of every session, as far as a SqlZone's statement changes them.
inline constexpr const char* mariaSettingsForUtc =
    "time_zone = '+00:00', sql_mode = 'STRICT_ALL_TABLES,ALLOW_INVALID_DATES,NO_ENGINE_SUBSTITUTION'";

SqlZone mariaSqlZone(Connection& connection, const SourceZone& zone, bool isMySql);

/// An expression for a TIMESTAMP as a DATETIME in UTC. It is the start of 1970 for NULL and for the zero timestamp.
QString mariaTimeInUtc(const QString& timestamp, bool isMySql);
/// An expression for the text that MariaStatement makes of a TIMESTAMP in a session in UTC.
QString mariaTextInUtc(const QString& timestamp, bool isMySql);
/// An expression for a time in UTC as a wall time of the session's zone.
QString mariaTimeInSessionZone(const QString& utc);

} // namespace dd
