#pragma once

#include "models/db/Catalogue.h"
#include "models/db/SourceFacts.h"
#include "models/window/SourceZone.h"

namespace dd {

// What PostgreSQL needs for a statement that runs in the source's time zone.

SqlZone postgresSqlZone(const SourceZone& zone);

/// An expression for the text that a value has in a session in UTC. Empty for a type whose text has no zone in it.
QString postgresTextInUtc(const QString& expression, const ColumnType& type);

} // namespace dd
