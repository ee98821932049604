#include "models/target/transactional/Versions.h"

#include "models/project/OwnColumns.h"

namespace dd {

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

    const Dialect& sql = *target.sql;
    const qint64 version = current == 0 || (changed && opensNewOnes) ? current + 1 : current;
    const QString versions = sql.table(target.versionsPlace);
    load.warehouse.execute(QString("DELETE FROM %1 WHERE %2 = ?").arg(versions, alignVersionColumn), {version});
    const qint64 rows = load.warehouse.execute(
        QString("INSERT INTO %1 (%2, %7, %8) SELECT %2, %3, %4 FROM %5 t WHERE %6")
            .arg(versions, sql.list(target.columns()), QString::number(version), QString::number(load.request.run),
                 target.quoted(), target.isLive("t"), alignVersionColumn, runColumn));
    return rows > 0 || current > 0 ? version : 0;
}

} // namespace dd
