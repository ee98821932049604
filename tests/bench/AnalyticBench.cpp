#include "tests/bench/Timing.h"
#include "tests/support/Cluster.h"

#include <QDir>

namespace dd::test {
namespace {

/// `script` finds the port of the source's server in $1, its database in $2, and then `more`.
double timeShell(Rig& rig, const QString& script, const QStringList& more)
{
    return timed(QStringList{"bash", "-o", "pipefail", "-c", script, "-",
                             QString::number(rig.sourceDatabase.server()->port()), rig.sourceDatabase.name()}
                 + more)
        .seconds;
}

double timePsqlPipe(Rig& rig)
{
    const Database other(Backend::Postgres, {});
    other.client("CREATE TABLE t (id varchar(15) PRIMARY KEY, ts timestamp, ver integer, a varchar(50), b varchar(50), "
                 "c varchar(50), "
                 "d varchar(50), e text, amount decimal(14,2), n integer)");
    return timeShell(rig,
                     "psql -X -h 127.0.0.1 -U admin -p $1 $2 -c 'COPY t TO STDOUT' | psql -X -h 127.0.0.1 -U admin -p "
                     "$1 $3 -c 'COPY t FROM STDIN'",
                     {other.name()});
}

/// Writes t as Parquet with the two engines' own clients, and has Trino make a table of it.
double timeTrinosOwnLoad(Rig& rig)
{
    const QString columns = "id varchar, ts timestamp(6), ver integer, a varchar, b varchar, c varchar, d varchar, e "
                            "varchar, amount decimal(14,2), n integer";
    const QString folder = Cluster::shared().path("staging/own");
    QDir().mkpath(folder);
    const QString toParquet =
        QString("CREATE TABLE t (%1); COPY t FROM '/dev/stdin' (FORMAT csv, HEADER false, AUTO_DETECT false); "
                "COPY t TO '%2/t.parquet' (PARQUET_VERSION V1)")
            .arg(columns, folder);
    const double writing =
        timeShell(rig, R"(psql -X -h 127.0.0.1 -U admin -p $1 $2 -c 'COPY t TO STDOUT CSV' | "$3" -no-init -c "$4")",
                  {programsOf(Backend::DuckDb) + "duckdb", toParquet});
    rig.warehouseSql(
        QString("CREATE TABLE files.staging.own (%1) WITH (format = 'PARQUET', external_location = 'file://%2')")
            .arg(columns, folder));
    const double loading = secondsOf([&] { rig.warehouseSql("CREATE TABLE own AS SELECT * FROM files.staging.own"); });
    rig.warehouseSql("DROP TABLE own; DROP TABLE files.staging.own");
    QDir(folder).removeRecursively();
    printFigure("  writing Parquet; CREATE TABLE AS", QString::asprintf("%.2f s; %.2f s", writing, loading));
    return writing + loading;
}

Timing timeFirstAnalyticLoad(Rig& rig, int rows)
{
    rig.warehouseSql("DROP TABLE IF EXISTS W_t");
    const Timing timing = timedDeltaDesk(rig, "run", {{"inserted", rows}});
    const QString sums = "SELECT COUNT(*), SUM(n), SUM(LENGTH(e)), MAX(id) FROM ";
    if (rig.warehouseDatabase.client(sums + "W_t;") != rig.sourceDatabase.client(sums + "t;"))
        qFatal("The rows did not arrive");
    return timing;
}

} // namespace

void benchAnalytic(Backend warehouse, int rows)
{
    Rig rig(Backend::Postgres, warehouse);
    generateTable(rig, rows);
    addBenchTable(rig, false);
    rig.project.settings.connections = RunSettings::connectionsOfNewProject;
    const bool isLake = warehouse == Backend::Trino;
    const auto baseline = [&] { return isLake ? timeTrinosOwnLoad(rig) : timePsqlPipe(rig); };
    baseline(); // It warms the cluster up.
    std::vector<double> baselines;
    compareTimings(
        "First load", [&] { return baselines.emplace_back(baseline()); },
        [&] { return timeFirstAnalyticLoad(rig, rows); });

    const auto printOnce = [&](const QString& what, const Timing& timing) {
        printFigure(what, QString::asprintf("%.2fx (%.2f s), %.0f MB", timing.seconds / median(baselines),
                                            timing.seconds, timing.megabytes));
    };
    printOnce("No changes", timedDeltaDesk(rig, "run", {{"inserted", 0}, {"updated", 0}}));
    const int changes = std::min(rows, 10'000);
    rig.sql(QString("UPDATE t SET ver = ver + 1, ts = now() WHERE id IN (SELECT id FROM t ORDER BY md5(id) LIMIT %1)")
                .arg(changes));
    printOnce("Scattered changes", timedDeltaDesk(rig, "run", {{"updated", changes}}));
    printOnce("Verify", timedDeltaDesk(rig, "verify", {{"equal", rows}}));
    if (!isLake)
        return;
    rig.project.warehouse.staging.clear();
    rig.project.warehouse.stagingSchema.clear();
    printOnce("First load through SQL", timeFirstAnalyticLoad(rig, rows));
}

} // namespace dd::test
