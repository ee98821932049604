#include "models/target/transactional/DroppedColumns.h"

#include "models/compare/RowComparison.h"
#include "models/project/OwnColumns.h"
#include "models/rules/RuleColumns.h"
#include "models/window/Stamp.h"

namespace dd {

void clearDroppedColumns(const Load& load)
{
    const TargetTable& target = load.target;
    const WarehouseDialect& sql = load.sql;
    std::vector<WarehouseDialect::Assignment> clearing;
    QStringList isCleared;
    for (const Column& column : target.droppedColumns()) {
        clearing.push_back({column.name, "NULL"});
        isCleared << sql.column("t", column.name) + " IS NULL";
    }
    if (clearing.empty())
        return;

    QStringList isUnchanged{target.isLive("t")};
    for (const Column& column : target.steadyColumns)
        isUnchanged << sql.identical(sql.column("t", columnHolding(sql, target.rules, column.name)),
                                     sql.column("s", column.name), column.type);
    const QString match =
        QString("%1 AND NOT (%2) AND NOT (%3)")
            .arg(target.amongOurs(sameKey(sql, target.key, "t", "s"), "t"), allOf(isCleared), allOf(isUnchanged));
    load.warehouse.execute(
        sql.updateKeyed(target.place, target.key, load.staging.place(Staging::Part::Rows), match, clearing));
}

void carryDroppedColumnsIntoHistory(const Load& load)
{
    const TargetTable& target = load.target;
    const WarehouseDialect& sql = load.sql;
    std::vector<WarehouseDialect::Assignment> carrying;
    for (const Column& column : target.columnsCarriedInHistory())
        carrying.push_back({column.name, sql.column("s", column.name)});
    if (carrying.empty())
        return;

    // `t` is a version that this load has opened, and `s` the one before it.
    const QString run = QString::number(load.request.run);
    QStringList match{sameKey(sql, target.key, "t", "s"),
                      target.isOurs("t"),
                      target.isOurs("s"),
                      QString("t.%1 = 'Y' AND t.%2 = %3").arg(currentColumn, runColumn, run),
                      QString("s.%1 = 'N' AND s.%2 = t.%3").arg(deletedColumn, validToColumn, validFromColumn),
                      sameValues(sql, target.steadyColumns, "t", "s")};
    if (target.numbersVersions())
        match << QString("s.%1 = %2").arg(closingRunColumn, run);
    load.warehouse.execute(
        sql.updateKeyed(target.historyPlace, target.key, target.historyPlace, match.join(" AND "), carrying));
}

} // namespace dd
