#include "models/run/KeptExpiry.h"

#include "models/core/Result.h"
#include "models/state/LoadRecord.h"
#include "models/state/Record.h"
#include "models/state/Repository.h"
#include "models/target/KeptTable.h"

namespace dd {

namespace {

/// Each change of a replaced table keeps all its rows, so frequent runs would otherwise fill the warehouse.
constexpr qint64 mostCopiesOfReplacedTable = 14;

struct Retention {
    QDateTime oldest;
    qint64 mostRuns = std::numeric_limits<qint64>::max();
};

Retention retentionOf(const Project& project, const TableDefinition* table, const QDateTime& now)
{
    const Period period = table ? table->keepPeriod(project.settings) : project.settings.keepChanges;
    Retention retention{.oldest = now.addMSecs(-period.period.length / 1000)};
    if (!period.isOn())
        retention.mostRuns = 0;
    else if (table && table->load == LoadMode::Replace)
        retention.mostRuns = mostCopiesOfReplacedTable;
    return retention;
}

/// `part` is a checkpointKeyOf(), and `keptRuns` the FROM and WHERE for the tasks that have kept changes.
void expire(WarehouseConnection& warehouse, const QString& part, const QString& keptRuns, const Retention& retention)
{
    static const QRegularExpression checkpointKey(R"(\A(.*?)(?:#(\d+))?\z)");
    const QRegularExpressionMatch match = checkpointKey.match(part);
    const WarehouseDialect& sql = warehouse.dialect();
    const QString name = match.captured(1);
    const TableName target = sql.traits.hasSchemas ? TableName::parse(name) : TableName{{}, name};
    const auto lock = Repository(&warehouse).lockTarget(name);
    const std::optional<TableInfo> kept = warehouse.find(KeptTable::placeOf(sql, target));
    const bool isShared = match.hasCaptured(2) && kept && findColumn(kept->columns, datasourceColumn);
    const QString isOurs = isShared ? QString("%1 = %2").arg(datasourceColumn, match.captured(2)) : "1 = 1";

    const std::vector<Row> runs = warehouse.rows(
        "SELECT ETL_PROC_WID, STARTED_UTC " + keptRuns + " AND TARGET_TABLE = ? ORDER BY 1 DESC", {part});
    Transaction transaction(warehouse, TransactionKind::Write);
    for (qint64 newerRuns = 0; const Row& run : runs) {
        if (newerRuns++ < retention.mostRuns && utcTime(run[1]) >= retention.oldest)
            continue;
        if (kept)
            warehouse.post(QString("DELETE FROM %1 WHERE %2 IN (%3, -%3) AND %4")
                               .arg(sql.table(kept->place), KeptTable::changedByColumn, run[0].text(), isOurs));
        LoadRecords(warehouse, part).noteExpired(run[0].integer());
    }
    transaction.commit();
}

} // namespace

void expireKeptChanges(const Project& project, WarehouseConnection& warehouse, const QDateTime& now)
{
    if (!warehouse.capabilities().hasTransactions)
        return;
    QHash<QString, const TableDefinition*> tables;
    for (const TableDefinition& table : project.tables)
        tables[table.checkpointKey().toUpper()] = &table;
    const QString keptRuns =
        "FROM W_ETL_RUN_SDTL JOIN W_ETL_RUN_S USING (ETL_PROC_WID) WHERE KEPT_CHANGES IS NOT NULL AND PROJECT_ID = "
        + warehouse.dialect().literal(project.id);
    for (const Row& part :
         warehouse.rows("SELECT TARGET_TABLE, MIN(STARTED_UTC), COUNT(*) " + keptRuns + " GROUP BY TARGET_TABLE")) {
        const Retention retention = retentionOf(project, tables.value(part[0].text().toUpper()), now);
        if (utcTime(part[1]) >= retention.oldest && part[2].integer() <= retention.mostRuns)
            continue;
        const auto error = errorOf([&] { expire(warehouse, part[0].text(), keptRuns, retention); });
        if (error && error->kind != Error::Kind::Locked)
            throw Error(*error);
    }
}

} // namespace dd
