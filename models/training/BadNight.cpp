#include "models/training/BadNight.h"

#include "models/run/Runner.h"
#include "models/state/Databases.h"
#include "models/state/RunHistory.h"
#include "models/state/UsualChanges.h"
#include "models/window/Stamp.h"

namespace dd {

namespace {

constexpr const char* revenueTable = "S_REVN";
constexpr const char* backupTable = "S_REVN_BACKUP";

std::unique_ptr<WarehouseConnection> openDemoSource(const Project& project, const Cancellation& cancellation)
{
    if (!project.demo)
        throw Error::invalid(tr("A bad night can be simulated only in a demo project."));
    return project.source.openOther(Access::Write, cancellation);
}

void runUntilReviewed(const Project& project, const Cancellation& cancellation)
{
    const TableDefinition& table = project.table(revenueTable);
    if (table.hasExternalLoader() || table.paused)
        return;
    const auto hasLoaded = [](const RunReport& run) { return run.tables.front().hasLoaded(); };
    const std::vector<RunReport> runs =
        RunHistory(openWarehouse(project, cancellation).get(), project.id).runsOf(table.checkpointKey());
    for (auto loads = std::size_t(std::ranges::count_if(runs, hasLoaded)); loads < UsualChanges::fewestLoads; ++loads) {
        RunObserver quiet;
        const RunReport report = runProject(project, {.tables = {table.name}}, quiet, cancellation);
        cancellation.check();
        if (!hasLoaded(report))
            throw Error::failed(report.tables.front().error);
    }
}

/// Sets `amount` in the rows that the backup has, and returns their number.
qint64 setAmounts(WarehouseConnection& source, const QString& amount)
{
    return source.execute(QString("UPDATE %1 SET REVN_AMT = %3, LAST_UPD = ?, MODIFICATION_NUM = MODIFICATION_NUM + 1 "
                                  "FROM %2 b WHERE b.ROW_ID = %1.ROW_ID")
                              .arg(revenueTable, backupTable, amount),
                          {stampText(source.clock())});
}

} // namespace

QString simulateBadNight(const Project& project, const Cancellation& cancellation)
{
    const auto source = openDemoSource(project, cancellation);
    if (source->describe(backupTable))
        throw Error::invalid(tr("The demo's amounts are already wrong."), tr("Correct them first."));
    runUntilReviewed(project, cancellation);
    Transaction transaction(*source, TransactionKind::Write);
    source->execute(QString("CREATE TABLE %1 AS SELECT ROW_ID, REVN_AMT FROM %2 WHERE rowid % 3 > 0")
                        .arg(backupTable, revenueTable));
    const qint64 rows = setAmounts(*source, "0");
    transaction.commit();
    return tr("A fault in the application has set REVN_AMT to 0 in %1 of %2. Run the project to see what happens.")
        .arg(rowsText(rows), revenueTable);
}

QString correctBadNight(const Project& project, const Cancellation& cancellation)
{
    const auto source = openDemoSource(project, cancellation);
    if (!source->describe(backupTable))
        throw Error::invalid(tr("The demo has had no bad night, so there is nothing to correct."));
    Transaction transaction(*source, TransactionKind::Write);
    const qint64 rows = setAmounts(*source, "b.REVN_AMT");
    source->execute(QString("DROP TABLE %1").arg(backupTable));
    transaction.commit();
    return tr("The source has the right amounts again in %1 of %2.").arg(rowsText(rows), revenueTable);
}

} // namespace dd
