#include "models/db/mariadb/MariaZone.h"

#include "models/db/server/ServerZone.h"

namespace dd {
namespace {

QString unixTimeOfTimestamp(const QString& timestamp, bool isMySql)
{
    if (!isMySql)
        return "UNIX_TIMESTAMP(" + timestamp + ')';
    // Through a view, MySQL's function goes by the wall time too. A copy in a derived table keeps the instant, but is
    // slow, and so is made only where six hours on the wall clock last longer than six hours.
    return QString("IF(UNIX_TIMESTAMP(%1 + INTERVAL 3 HOUR) - UNIX_TIMESTAMP(%1 - INTERVAL 3 HOUR) > 21600, "
                   "(SELECT UNIX_TIMESTAMP(etl_copy) FROM (SELECT %1 AS etl_copy) etl_row), UNIX_TIMESTAMP(%1))")
        .arg(timestamp);
}

} // namespace

SqlZone mariaSqlZone(Connection& connection, const SourceZone& zone, bool isMySql)
{
    const auto statementFor = [&](const QString& setting) {
        // Under ALLOW_INVALID_DATES, MySQL goes through the wall time even to copy a TIMESTAMP.
        return "SET SESSION time_zone = " + connection.dialect().literal(setting)
               + (isMySql ? ", sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'" : "");
    };
    const QString offset = zone.lastOffsetText();
    if (zone.hasFixedOffset())
        return {zone.name(), statementFor(offset)};
    // Many servers have no time zone tables, and then know only the zone of their own machine.
    if (!connection.scalar("SELECT CONVERT_TZ('2026-01-01', '+00:00', ?)", {zone.name()}).isNull())
        return {zone.name(), statementFor(zone.name())};
    const QString onMachine = "CONVERT_TZ(TIMESTAMP '1970-01-01 00:00:00' + INTERVAL %1 SECOND, '+00:00', 'SYSTEM')";
    if (keepsTimeAs(connection, onMachine, zone.name()))
        return {zone.name(), statementFor("SYSTEM")};
    return {"UTC" + offset, statementFor(offset), zone.name()};
}

QString mariaTimeInUtc(const QString& timestamp, bool isMySql)
{
    return QString("(CAST('1970-01-01' AS DATETIME(6)) + INTERVAL COALESCE(%1, 0) SECOND)")
        .arg(unixTimeOfTimestamp(timestamp, isMySql));
}

QString mariaTextInUtc(const QString& timestamp, bool isMySql)
{
    // It always has six decimals, so no zero before the point is trimmed.
    const QString text = "CAST(CAST(" + mariaTimeInUtc(timestamp, isMySql) + " AS DATETIME(6)) AS CHAR)";
    return QString("IF(UNIX_TIMESTAMP(%1) > 0, CONCAT(TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM %2)), '+00'), "
                   "LEFT(%1, 19))")
        .arg(timestamp, text);
}

QString mariaTimeInSessionZone(const QString& utc)
{
    return "CONVERT_TZ(" + utc + ", '+00:00', @@session.time_zone)";
}

} // namespace dd
