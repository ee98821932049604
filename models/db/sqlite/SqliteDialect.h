#pragma once

#include "models/db/SourceDialect.h"
#include "models/db/WarehouseDialect.h"

namespace dd {

/// The two roles that SQLite's dialect plays.
class SqliteRoles : public SourceDialect, public WarehouseDialect
{
public:
    explicit SqliteRoles(CaptureTraits capture) : SourceDialect(capture) {}
};

const SqliteRoles& sqliteDialect();

/// The family of a declared type. It follows SQLite's rules of affinity, and refines the NUMERIC one by name.
ColumnType sqliteType(const QString& declared);

} // namespace dd
