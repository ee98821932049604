#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// $$ parameters in filters, queries and steps, and steps that start a program.
class ParametersTest : public QObject
{
    Q_OBJECT

private slots:
    void filtersAndQueriesTakeTypedValues()
    {
        DD_NOT_IN_A_LAKE();
        Site site;
        site.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(20), ts STAMP); INSERT INTO t VALUES (1, "
                 "'USD', '2025-06-01 00:00:00'); "
                 "INSERT INTO t VALUES (2, 'USD', '2026-01-02 00:00:00'); INSERT INTO t VALUES (3, '$$DW_CURRENCY', "
                 "'2026-01-02 00:00:00'); "
                 "INSERT INTO t VALUES (4, 'EUR', '2026-01-02 00:00:00'); INSERT INTO t VALUES (40, 'USD', '2026-01-02 "
                 "00:00:00')");
        const QString filter = "ts >= $$ANALYSIS_START AND id < $$MAX_DAYS_IN_STAGE AND v IN ($$DW_CURRENCY, "
                               "'$$DW_CURRENCY') AND ts > $$LAST_EXTRACT_DATE -- $$NONE";
        const QStringList adding{"table", "add", "PROJECT", "t", "--deletes", "compare", "--where", filter};
        DD_CONTAINS(site.cli(adding), "exit 2: Error: t: $$ANALYSIS_START is used");
        DD_CONTAINS(site.cli({"table", "add", "PROJECT", "t", "--where", "id = $$PRUNE_DAY"}),
                    "no parameter $$PRUNE_DAY.");
        site.cli("prefs PROJECT analysis-start=2026-01-01 analysis-end=2026-01-03");
        QCOMPARE(site.cli(adding), "");
        QCOMPARE(site.cli({"table", "add", "PROJECT", "q", "--key", "id", "--delta-column", "ts", "--query",
                           "SELECT id, ts FROM t WHERE v = $$DW_CURRENCY"}),
                 "");
        QCOMPARE(site.runAsOf("2026-02-01 00:00:00"), "full +2; full +3");
        site.cli("settings PROJECT sweep=1d");
        QCOMPARE(site.runAsOf("2026-02-03 00:00:00"), "nothing; nothing");
        QCOMPARE(site.cli("verify PROJECT"), "");

        site.cli("prefs PROJECT dw-currency=EUR");
        QCOMPARE(site.runAsOf("2026-02-04 00:00:00", {"t"}), "full +1 =1 -1");
        QCOMPARE(site.seen("SELECT id FROM " + site.table().targetName() + " WHERE DELETE_FLG = 'N' ORDER BY id"),
                 "3;4");
    }

    void stepsGetTheRunAndItsWindow()
    {
        Site site;
        site.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, ts STAMP)");
        site.warehouseSql("CREATE TABLE seen (run INTEGER, since STAMP, twice INTEGER)");
        site.cli("table add PROJECT t --lower 2d");
        DD_CONTAINS(site.cli({"plan", "add", "PROJECT", "p", "--sql", "note=SELECT $$RUN"}), "exit 2");
        QCOMPARE(site.cli({"plan", "add", "PROJECT", "p", "--exec",
                           "dbt=sh -c 'grep LAST_EXTRACT \"$0\" > told; test ! -e broken' {params}", "--sql",
                           "note=INSERT INTO seen VALUES ($$ETL_PROC_WID, $$LAST_EXTRACT_DATE, 2*$$MAX_DAYS_IN_STAGE)",
                           "--after", "dbt=t", "--after", "note=dbt"}),
                 "");
        const auto runOn = [&](const QString& day) {
            return site.cli({"run", "PROJECT", "--plan", "p", "--as-of", "2026-01-" + day + " 00:00:00"});
        };
        QCOMPARE(runOn("10"), "");
        QCOMPARE(runOn("11"), "");
        QCOMPARE(contentsOf(site.folder.filePath("told")), "$$LAST_EXTRACT_DATE=01/08/2026 00:00:00\n");
        writeFile(site.folder.filePath("broken"), {});
        DD_CONTAINS(runOn("12"), "dbt: The program sh ended with exit status 1");
        QFile::remove(site.folder.filePath("broken"));
        QCOMPARE(runOn("13"), ""); // The steps have missed a window, so they get all.
        QCOMPARE(runOn("14"), "");
        site.sql("INSERT INTO t VALUES (1, '2020-01-01 00:00:00')");
        site.cli("settings PROJECT sweep=1d");
        runOn("16"); // And so they do when the sweep has healed a row.
        const auto seenWhere = [&](const QString& columns, const QString& condition) {
            const QString mark =
                site.analyst->capabilities().keepsSnapshots ? "TIMESTAMP" : ""; // Trino compares no text with a time.
            return site.seen(QString("SELECT %1 FROM seen WHERE %2 ORDER BY run").arg(columns, condition.arg(mark)));
        };
        QCOMPARE(seenWhere("run, twice", "since < %1 '1800-01-01'"), "1|40;4|40;6|40");
        QCOMPARE(seenWhere("run", "since IN (%1 '2026-01-08 00:00:00', %1 '2026-01-11 00:00:00')"), "2;5");
    }

    void postgresKeepsItsDollarQuotes()
    {
        Site site;
        if (site.warehouseEngine() != postgresEngine)
            QSKIP("Only PostgreSQL has them.");
        const QString step = "s=CREATE FUNCTION f() RETURNS text AS $$SELECT 'it''s'$$LANGUAGE sql; DO $x$ BEGIN "
                             "PERFORM $$LANGUAGE$$; END $x$; "
                             "CREATE TABLE seen AS SELECT f() a, $$LANGUAGE b, $$LANGUAGE is it$$ c, $$x$$ d, "
                             "E'\\'$$LANGUAGE' e, pg_typeof($$INITIAL_EXTRACT_DATE)::text g";
        DD_CONTAINS(site.cli({"plan", "add", "PROJECT", "p", "--sql", "s=SELECT $$PRUNE_DAY, $$ETL_PROC"}),
                    "no parameter $$PRUNE_DAY.");
        QCOMPARE(
            site.cli({"plan", "add", "PROJECT", "p", "--sql", step, "--sql", "t=SELECT $$LANGUAGE$$, $$DW_CURRENCY"}),
            "");
        QCOMPARE(site.cli("run PROJECT --plan p"), "");
        QCOMPARE(site.seen("SELECT * FROM seen"), "it's|ENU|LANGUAGE is it|x|'$$LANGUAGE|timestamp without time zone");
    }
};

DD_SUITE(ParametersTest)

} // namespace dd::test

#include "ParametersTest.moc"
