#include "models/db/Registry.h"

#include "models/db/db2/Db2Dialect.h"
#include "models/db/duckdb/DuckConnection.h"
#include "models/db/mariadb/MariaConnection.h"
#include "models/db/odbc/OdbcConnection.h"
#include "models/db/oracle/OracleDialect.h"
#include "models/db/postgres/PostgresConnection.h"
#include "models/db/qtsql/QtSqlDrivers.h"
#include "models/db/sqlite/SqliteConnection.h"
#include "models/db/sqlserver/SqlServerDialect.h"
#include "models/db/trino/TrinoConnection.h"

namespace dd {

const std::vector<DatabaseKind>& knownDatabases()
{
    static const std::vector<DatabaseKind> registry{
        sqliteDatabase(),    // Both roles.
        postgresDatabase(),  // Both roles, and a source through ODBC.
        mariaDatabase(),     // Both roles; also MySQL.
        duckDatabase(),      // A warehouse.
        trinoDatabase(),     // Likewise.
        oracleDatabase(),    // A source through ODBC.
        sqlServerDatabase(), // Likewise.
        db2Database(),       // Likewise.
        odbcDatabase(),      // The driver for those.
        qtSqlDatabases(),    // Firebird, and whatever else Qt has a plug-in for.
    };
    return registry;
}

const Driver* defaultDriver()
{
    return knownDatabases().front().driver;
}

std::vector<const Driver*> driversFor(Side side)
{
    std::vector<const Driver*> drivers;
    for (const DatabaseKind& database : knownDatabases()) {
        if (database.driver && database.driver->canBe(side))
            drivers.push_back(database.driver);
        if (!database.plugIns || side != Side::Source)
            continue;
        for (const Driver& driver : database.plugIns()) {
            if (driver.isInstalled)
                drivers.push_back(&driver);
        }
    }
    return drivers;
}

const Driver* driverOfScheme(const QString& scheme)
{
    for (const DatabaseKind& database : knownDatabases()) {
        if (database.driver && database.driver->schemes.contains(scheme))
            return database.driver;
        if (!database.plugIns)
            continue;
        for (const Driver& driver : database.plugIns()) {
            if (driver.schemes.contains(scheme))
                return &driver;
        }
    }
    return nullptr;
}

QStringList scriptDialectNames()
{
    QStringList names;
    for (const DatabaseKind& database : knownDatabases()) {
        if (database.dialect)
            names << database.dialect->traits.engine.text();
    }
    return names;
}

Engine parseEngine(const QString& name, const QString& what)
{
    const QString wanted = name.trimmed().toLower();
    for (const DatabaseKind& database : knownDatabases()) {
        if (!database.dialect)
            continue;
        const Engine engine = database.dialect->traits.engine;
        if (engine.text() == wanted || database.aliases.contains(wanted))
            return engine;
    }
    throw Error::invalid(msg("%1 cannot be \"%2\".").arg(what).names(name),
                         msg("Use one of: %1.").arg(scriptDialectNames().join(", ")));
}

Engine storedEngine(const QString& name, const QString& what)
{
    for (const DatabaseKind& database : knownDatabases()) {
        if (const auto found = std::ranges::find(database.otherEngines, name, &Engine::text);
            found != database.otherEngines.end())
            return *found;
    }
    return parseEngine(name, what);
}

const SourceDialect& dialectOf(Engine engine)
{
    const auto speaksIt = [&](const DatabaseKind& database) {
        return database.dialect && database.dialect->traits.engine == engine;
    };
    return *std::ranges::find_if(knownDatabases(), speaksIt)->dialect;
}

} // namespace dd
