#pragma once

#include "models/db/DatabaseKind.h"

namespace dd {

/// Every database that the product knows, in the order in which it offers them.
const std::vector<DatabaseKind>& knownDatabases();

/// Those that are installed, and can play this role.
std::vector<const Driver*> driversFor(Side side);
/// Null if no driver has it.
const Driver* driverOfScheme(const QString& scheme);

/// The engines for which scripts can be printed.
QStringList scriptDialectNames();
/// By its name or an alias. `what` names the setting in the error.
Engine parseEngine(const QString& name, const QString& what);
/// Like parseEngine(), but for the engine of a column's type, which may be one without a dialect for scripts.
Engine storedEngine(const QString& name, const QString& what);
const SourceDialect& dialectOf(Engine engine);

} // namespace dd
