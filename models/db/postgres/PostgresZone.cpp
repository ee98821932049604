#include "models/db/postgres/PostgresZone.h"

#include "models/db/postgres/PostgresDialect.h"

#include <QRegularExpression>

namespace dd {
namespace {

QString instantTextInUtc(const QString& instant)
{
    return QString("replace(replace((%1 AT TIME ZONE 'UTC')::text || '+00', ' BC+00', '+00 BC'), 'infinity+00', "
                   "'infinity')")
        .arg(instant);
}

/// For an array or a range. Its text is taken apart into times and other characters, and joined again.
QString containerTextInUtc(const QString& container)
{
    return QString(
               "(SELECT string_agg(COALESCE(etl_part[2], %1), '' ORDER BY etl_place) FROM regexp_matches(concat(%2), "
               "'([0-9]+-[0-9]+-[0-9]+ [0-9:.]+[+-][0-9:]+(?: BC)?)|(.)', 'g') "
               "WITH ORDINALITY etl_parts (etl_part, etl_place))")
        .arg(instantTextInUtc("etl_part[1]::timestamptz"), container);
}

} // namespace

SqlZone postgresSqlZone(const SourceZone& zone)
{
    // PostgreSQL would take the name UTC+09:00 for a POSIX rule, in which the sign is the other way round.
    const QString setting = zone.name().startsWith("UTC")
                                ? QString("INTERVAL '%1' HOUR TO MINUTE").arg(zone.lastOffsetText())
                                : postgresDialect().literal(zone.name());
    // Unlike set_config(), this does not make a transaction take its snapshot.
    return {zone.name(), "SET LOCAL TIME ZONE " + setting};
}

QString postgresTextInUtc(const QString& expression, const ColumnType& type)
{
    if (type.family == ColumnType::Family::Instant)
        return instantTextInUtc(expression);
    static const QRegularExpression holdsInstants(
        R"(\A(tstz(multi)?range(\[\])?|timestamp(\(\d\))? with time zone\[\])\z)");
    return type.declared.contains(holdsInstants) ? containerTextInUtc(expression) : QString();
}

} // namespace dd
