#include "models/admin/RefreshValue.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {

/// The backfill of a range, and the steps that it puts out of date.
class BackfillTest : public QObject
{
    Q_OBJECT

    /// Row n is from the nth of January, at noon.
    static void create(Site& site, const QString& options)
    {
        site.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(50), ver INTEGER, ts STAMP)");
        for (int id = 1; id <= 6; ++id)
            site.sql(QString("INSERT INTO t VALUES (%1, 'v%1', %1, '2026-01-0%1 12:00:00')").arg(id));
        site.cli(("table add PROJECT t " + options).trimmed());
    }

private slots:
    void aMergeGetsJustItsRange()
    {
        Site site;
        create(site, {});
        DD_CONTAINS(site.cli("backfill PROJECT t --from 2026-01-02 --to 2026-01-05"), "Run the table first");
        QCOMPARE(site.runAsOf(february(10)), "full +6");
        const auto refresh = readRefresh(site.project, "t");
        // Row 4 has moved out of the range, which is no delete.
        site.sql("UPDATE t SET v = 'silent' WHERE id IN (1, 2, 5, 6); DELETE FROM t WHERE id = 3; UPDATE t SET ts = "
                 "'2026-01-20 00:00:00' WHERE id = 4; "
                 "INSERT INTO t VALUES (7, 'old', 7, '2026-01-02 00:00:00')");
        const QJsonObject result = site.json("backfill PROJECT t --from 2026-01-02 --to 2026-01-05");
        QCOMPARE(QList({result["inserted"].toInt(), result["updated"].toInt(), result["deleted"].toInt()}),
                 QList({1, 2, 1}));
        QCOMPARE(site.loaded(), "1|v1;2|silent;4|v4;5|silent;6|v6;7|old");
        QCOMPARE(readRefresh(site.project, "t"), refresh);
        DD_CONTAINS(site.cli("backfill PROJECT t --from 2026-01-05 --to 2026-01-02"), "ends before it begins");
        DD_CONTAINS(site.cli("backfill PROJECT t --from soon --to 2026-01-02"), "soon");
    }

    void anAppendGetsRowsFromBeforeItsStartAndNoneTwice()
    {
        Site site;
        create(site, "--load append");
        setRefresh(site.project, "t", "2026-01-05 00:00:00");
        QCOMPARE(site.runAsOf("2026-01-06 00:00:00"), "+1");
        site.sql("UPDATE t SET v = 'silent' WHERE id = 5");
        for (int times = 0; times < 2; ++times) {
            DD_CONTAINS(site.cli("backfill PROJECT t --from 2026-01-03 --to 2026-01-31"),
                        "1 row lies after the refresh value");
            QCOMPARE(site.seen("SELECT id, v FROM W_t ORDER BY id"), "3|v3;4|v4;5|silent");
        }
        QCOMPARE(site.runAsOf(february(1)), "+1");
    }

    void anAppendWithoutAKeyLosesNoArchivedRow()
    {
        Site site;
        create(site, "--load append --key=");
        QCOMPARE(site.runAsOf(february(10)), "full +6");
        site.sql("DELETE FROM t WHERE id = 5; INSERT INTO t VALUES (7, 'twin', 7, '2026-01-05 12:00:00'), (8, 'old', "
                 "8, '2026-01-05 13:00:00')");
        DD_CONTAINS(site.cli("backfill PROJECT t --from 2026-01-05 --to 2026-01-05"), "Left as they are: 1 row");
        QCOMPARE(site.seen("SELECT id FROM W_t WHERE id > 4 ORDER BY id"), "5;6;8");
    }

    void aCounterHasItsRangeToo()
    {
        Site site;
        create(site, "--delta-column ver --delta-kind pointer");
        QCOMPARE(site.runAsOf(february(10)), "full +6");
        site.sql("UPDATE t SET v = 'silent'");
        QCOMPARE(site.cli("backfill PROJECT t --from 2 --to 3"), "");
        QCOMPARE(site.seen("SELECT id FROM W_t WHERE v = 'silent' ORDER BY id"), "2;3");
    }

    void theStepsAfterItAreOutOfDateUntilTheyRun()
    {
        Site site;
        create(site, {});
        site.warehouseSql("CREATE TABLE seen (since VARCHAR(40))");
        const QString step = "mart=INSERT INTO seen SELECT CASE WHEN $$LAST_EXTRACT_DATE < $$LAST_REFRESH_DATE THEN "
                             "'window' ELSE 'all' END";
        QCOMPARE(site.cli({"plan", "add", "PROJECT", "nightly", "t", "--sql", step}), "");
        const auto statusOfStep = [&] { return site.json("status PROJECT")["tasks"][0]["status"].toString(); };
        const auto runPlan = [&](int day, const QStringList& only = {}) {
            site.warehouseSql("DELETE FROM seen");
            site.runAsOf(february(day), QStringList{"--plan", "nightly"} + only);
            return site.seen("SELECT since FROM seen");
        };
        QCOMPARE(runPlan(10), "all");
        QCOMPARE(site.cli("backfill PROJECT t --from 2026-01-01 --to 2026-01-31"), "");
        QCOMPARE(statusOfStep(), "ok"); // Nothing has changed.
        QCOMPARE(runPlan(11), "window");

        site.sql("UPDATE t SET v = 'silent' WHERE id = 1");
        QCOMPARE(site.cli("backfill PROJECT t --from 2026-01-01 --to 2026-01-31"), "");
        QCOMPARE(statusOfStep(), "out-of-date");
        QCOMPARE(runPlan(12), "all");
        QCOMPARE(statusOfStep(), "ok");

        site.sql("UPDATE t SET v = 'silent' WHERE id = 2");
        site.cli("verify PROJECT --repair");
        QCOMPARE(statusOfStep(), "out-of-date");
        QCOMPARE(site.cli("plan set PROJECT nightly --exec report=true --after report=mart"), "");
        DD_CONTAINS(site.cli("run PROJECT --plan nightly report"), "It runs after mart, which was out of date");
        DD_CONTAINS(site.cli("run PROJECT --plan nightly reprot"), "The plan nightly has no");
        DD_CONTAINS(site.cli("run PROJECT mart"), "add --plan nightly");
        QCOMPARE(runPlan(13, {"mart"}), "all");
        QCOMPARE(site.history().run(site.history().newestNumber()).tables.size(), 1);
        QCOMPARE(statusOfStep(), "ok");
    }
};

DD_SUITE(BackfillTest)

} // namespace dd::test

#include "BackfillTest.moc"
