#include "models/source/images/ImageDialect.h"

#include "models/core/Wording.h"
#include "models/db/db2/Db2Dialect.h"
#include "models/db/mariadb/MariaDialect.h"
#include "models/db/oracle/OracleDialect.h"
#include "models/db/postgres/PostgresDialect.h"
#include "models/db/sqlserver/SqlServerDialect.h"
#include "models/source/images/dialects/ImageDialects.h"

namespace dd {

std::unique_ptr<ImageDialect> ImageDialect::of(const SourceDialect& sql)
{
    const Message advice = msg("Leave the suffix out, and find deletes by comparing keys.");
    if (sql.capture.isOnlyRead)
        throw Error::failed(msg("DeltaDesk has no image tables for a source that it reads through Qt Sql."), advice);
    for (const auto& [engine, make] : {std::pair(sqliteEngine, &sqliteImages),
                                       {postgresEngine, &postgresImages},
                                       {mariaEngine, &mariaImages},
                                       {oracleEngine, &oracleImages},
                                       {sqlServerEngine, &sqlServerImages},
                                       {db2Engine, &db2Images}}) {
        if (engine == sql.traits.engine)
            return make(sql);
    }
    throw Error::failed(msg("DeltaDesk has no image tables for %1.").names(sql.name()), advice);
}

QStringList ImageDialect::dropDeleteTriggers(const TriggerSpec& spec) const
{
    return {sql.dropIfExists("TRIGGER", spec.base.place.sibling(triggerName('D', spec.suffix))),
            sql.dropIfExists("TRIGGER", spec.base.place.sibling(triggerName('K', spec.suffix)))};
}

QString ImageDialect::keyDiffers(const Columns& key, const QString& a, const QString& b) const
{
    QStringList same;
    for (const Column& each : key)
        same << sql.identical(sql.column(a, each.name), sql.column(b, each.name), each.type);
    return "NOT (" + same.join(" AND ") + ')';
}

} // namespace dd
