#include "models/target/transactional/Versions.h"

#include "models/db/SqlTemplate.h"
#include "models/project/OwnColumns.h"

namespace dd {

qint64 writeVersion(WarehouseConnection& warehouse, const TargetTable& target, qint64 version, qint64 run)
{
    const Dialect& sql = *target.sql;
    const QString versions = sql.table(target.versionsPlace);
    warehouse.execute(QString("DELETE FROM %1 WHERE %2 >= ?").arg(versions, alignVersionColumn), {version});
    if (version == 0)
        return 0;
    return warehouse.execute(fillSql("INSERT INTO {versions} ({columns}, {versionColumn}, {runColumn}) SELECT "
                                     "{columns}, {version}, {run} FROM {target} t WHERE {isLive}",
                                     {{"versions", versions},
                                      {"columns", sql.list(target.columns())},
                                      {"version", QString::number(version)},
                                      {"run", QString::number(run)},
                                      {"target", target.quoted()},
                                      {"isLive", target.isLive("t")},
                                      {"versionColumn", alignVersionColumn},
                                      {"runColumn", runColumn}}));
}

qint64 keepVersions(const Load& load, bool opensNewOnes)
{
    const TargetTable& target = load.target;
    const LoadCounts& counts = load.counts;
    const qint64 current = target.found.alignVersion;
    // While the rule was off, anything may have changed.
    const bool changed =
        counts.inserted + counts.updated + counts.deleted > 0 || !hasRule(target.found.rules, Rule::Kind::Alignment);
    if (current > 0 && !changed && counts.recomputed == 0)
        return current;

    const qint64 version = current == 0 || (changed && opensNewOnes) ? current + 1 : current;
    const qint64 rows = writeVersion(load.warehouse, target, version, load.request.run);
    return rows > 0 || current > 0 ? version : 0;
}

} // namespace dd
