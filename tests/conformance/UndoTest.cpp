#include "models/admin/Undo.h"

#include "models/project/PrivateColumns.h"
#include "models/verify/Trace.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace dd::test {

/// What runs keep of the rows that they change, and how they are undone. ModelTest tries undo with every other feature.
class UndoTest : public QObject
{
    Q_OBJECT

    /// Run 1 loads four rows. Run 2 changes 1, finds 2 changed late, deletes 3 and adds 5. Run 3 changes 1 again.
    static void playThreeRuns(Site& site, const QString& options = {})
    {
        site.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(50), ver INTEGER, ts STAMP)");
        site.fill(4, "2026-01-01 00:00:00");
        QCOMPARE(site.cli(("table add PROJECT t " + options).trimmed()), "");
        QCOMPARE(site.runAsOf(february(10)), "full +4");
        site.sql("UPDATE t SET v = 'second', ts = '2026-02-10 12:00:00' WHERE id = 1; UPDATE t SET ver = 9, ts = "
                 "'2026-02-09 12:00:00' WHERE id = 2; "
                 "DELETE FROM t WHERE id = 3; INSERT INTO t VALUES (5, 'new', 0, '2026-02-10 12:00:00')");
        QCOMPARE(site.runAsOf(february(11)), "+1 ~2 -1 late 1");
        site.sql("UPDATE t SET v = 'third', ts = '2026-02-11 12:00:00' WHERE id = 1");
        QCOMPARE(site.runAsOf(february(12)), "~1 =2");
    }

    /// "key:verdict:before>after:status" of each row, by the column v.
    static QString rowsOf(Site& site, int run)
    {
        QStringList rows;
        for (const auto& item : site.json(QString("history PROJECT --run %1 --rows t").arg(run))["rows"].toArray()) {
            const QJsonValue row = item;
            rows << QString("%1:%2:%3>%4:%5")
                        .arg(row["key"][0].toString(), row["verdict"].toString(), row["before"]["v"].toString(),
                             row["after"]["v"].toString(), row["status"].toString());
        }
        return rows.join(' ');
    }

    static QString kept(const Site& site) { return site.seen("SELECT COUNT(*) FROM W_ETL_KEPT_W_T"); }
    static QString target(const Site& site)
    {
        return site.seen("SELECT id, v, ver, ETL_PROC_WID FROM W_t ORDER BY id, v");
    }

    static constexpr const char* firstLoad = "1|v1|0|1;2|v2|0|1;3|v3|0|1;4|v4|0|1";

private slots:
    void aRunsRowsHaveTheirVerdictsAndEarlierValues()
    {
        Site site;
        playThreeRuns(site);
        QCOMPARE(rowsOf(site, 2), "2:late:v2>v2:as-written 1:changed:v1>second:overwritten "
                                  "3:deleted:v3>:flagged-deleted 5:new:>new:as-written");
        const QJsonObject second = site.json("history PROJECT --run 2 --rows t");
        QCOMPARE(second["columns"].toObject(), QJsonObject({{"v", 1}, {"ver", 1}, {"ts", 2}}));
        QCOMPARE(second["written"].toInt(), 4);
        QCOMPARE(second["overwritten"].toInt(), 1);
        QCOMPARE(second["rows"][1]["overwrittenBy"].toInt(), 3);
        QCOMPARE(site.json("history PROJECT --run 2 --rows t --verdict late")["rows"].toArray().size(), 1);
        DD_CONTAINS(rowsOf(site, 1), "1:new:>v1:overwritten");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_ETL_KEPT_W_T WHERE ETL_CHANGED_BY = 1"), "0");

        QStringList versions;
        const Trace trace = Trace::find(site.project, "t", {{"id", "1"}}, february(12));
        for (const RowVersion& version : trace.rows.front().versions)
            versions << QString("%1:%2").arg(version.run).arg(version.values.find("v")->text());
        QCOMPARE(versions.join(' '), "3:third 2:second 1:v1");
    }

    void anUndoRestoresEverythingAndPausesTheTable()
    {
        Site site;
        playThreeRuns(site, "--history --change-log");
        QCOMPARE(site.cli("plan add PROJECT nightly t --exec dbt=true"), "");
        QCOMPARE(site.runAsOf(february(12), {"--plan", "nightly"}), "=3");
        const QString before = target(site);
        QCOMPARE(site.json("undo PROJECT --run 2 --dry-run")["tables"][0]["restored"].toInt(), 3);
        QCOMPARE(target(site), before);

        const QJsonObject undo = site.json("undo PROJECT --run 2");
        QCOMPARE(undo["run"].toInt(), 5);
        QCOMPARE(undo["tables"][0]["runs"].toArray(), QJsonArray({2, 3, 4}));
        QCOMPARE(undo["steps"][0]["step"].toString(), "dbt");
        QCOMPARE(target(site), firstLoad);
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_t WHERE DELETE_FLG = 'Y'"), "0");
        QCOMPARE(site.seen("SELECT id, v, CURRENT_FLG FROM W_t_HIST WHERE VALID_TO IS NULL ORDER BY id"),
                 "1|v1|Y;2|v2|Y;3|v3|Y;4|v4|Y");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_t_HIST"), "4");
        QCOMPARE(site.seen("SELECT id, v FROM W_t_CHG GROUP BY id, v, ver HAVING SUM(CHANGE_SIGN) <> 0 ORDER BY id"),
                 "1|v1;2|v2;3|v3;4|v4");
        DD_CONTAINS(rowsOf(site, 2), "1:changed:v1>second");
        QCOMPARE(rowsOf(site, 5),
                 "1:changed:third>v1:restored 2:changed:v2>v2:restored 5:deleted:new>:removed 3:new:>v3:restored");
        DD_CONTAINS(site.cli("undo PROJECT --run 2"), "already been undone, by run 5");
        DD_CONTAINS(site.cli("undo PROJECT --run 5"), "is an undo");
        QVERIFY(site.table().paused);

        DD_CONTAINS(site.cli("status PROJECT --strict"), "Out of date");
        QCOMPARE(site.runAsOf(february(12), {"--plan", "nightly", "dbt"}), "");
        QCOMPARE(site.cli("status PROJECT --strict"), "");
        QCOMPARE(site.cli("table resume PROJECT t"), "");
        QCOMPARE(site.runAsOf(february(13)), "full +1 ~2 =1 -1");
        QCOMPARE(site.loaded(), site.wanted());
    }

    void whatCannotBeUndoneIsRefusedAndNothingChanges()
    {
        Site site;
        playThreeRuns(site);
        const QString before = target(site);
        DD_CONTAINS(site.cli("undo PROJECT --run 1"), "its first load");
        DD_CONTAINS(site.cli("undo PROJECT --run 9"), "no run 9");
        site.warehouseSql("DELETE FROM W_ETL_KEPT_W_T WHERE id = 2");
        DD_CONTAINS(site.cli("undo PROJECT --run 2"), "incomplete");
        const Project open = site.project;
        excludeColumns(site.table(), {"v"});
        DD_CONTAINS(refusal([&] { Undo::perform(site.project, 3, {}, true); }), "private columns have changed");
        site.project = open;
        QCOMPARE(target(site), before);

        site.sql("ALTER TABLE t ADD n INTEGER DEFAULT 7");
        QCOMPARE(site.runAsOf(february(13)), "full ~4");
        DD_CONTAINS(site.cli("undo PROJECT --run 3"), "In run 3 or since, a column has been added");
        QVERIFY(!site.table().paused);
        DD_CONTAINS(rowsOf(site, 3), "1:changed:second>third");
    }

    void statusTellsOfAnUndoThatDidNotFinish()
    {
        Site site;
        playThreeRuns(site);
        const QString before = target(site);
        if (warehouseUnderTest() != Backend::Sqlite)
            QSKIP("The trigger that makes it fail is SQLite's.");
        site.analyst->execute("CREATE TRIGGER stop BEFORE DELETE ON W_t BEGIN SELECT RAISE(ABORT, 'stopped'); END");
        DD_CONTAINS(site.cli("undo PROJECT --run 2"), "stopped");
        QCOMPARE(target(site), before);
        DD_CONTAINS(site.cli("status PROJECT"), "Undo did not finish");
        site.warehouseSql("DROP TRIGGER stop");
        QCOMPARE(site.cli("undo PROJECT --run 2"), "");
        QCOMPARE(site.cli("status PROJECT"), "");
    }

    void theChangeLogSumsUpAfterAnEditByHand()
    {
        Site site;
        playThreeRuns(site, "--change-log");
        site.warehouseSql("UPDATE W_t SET v = 'by hand' WHERE id IN (1, 5)");
        QCOMPARE(site.cli("undo PROJECT --run 2"), "");
        QCOMPARE(site.seen("SELECT id, v FROM W_t_CHG GROUP BY id, v, ver HAVING SUM(CHANGE_SIGN) <> 0 ORDER BY id"),
                 "1|v1;2|v2;3|v3;4|v4");
    }

    void keptChangesExpireAlsoForAPausedTable()
    {
        Site site;
        playThreeRuns(site);
        site.sql("CREATE TABLE u (id INTEGER NOT NULL PRIMARY KEY)");
        site.add("u");
        site.table().paused = true;
        const auto runIn = [&](int days) {
            site.run({}, {}, {.tables = {"u"}, .clock = [days] { return systemTime() + days * oneDay; }});
        };
        runIn(13);
        QCOMPARE(kept(site), "5");
        runIn(15);
        QCOMPARE(kept(site), "0");
        DD_CONTAINS(site.cli("undo PROJECT --run 3"), "no longer kept");
    }

    void aTableThatRemovesDeletedRowsKeepsNothingUnlessAsked()
    {
        Site site;
        playThreeRuns(site, "--on-delete remove");
        QVERIFY(!site.analyst->describe("W_ETL_KEPT_W_T"));
        DD_CONTAINS(site.cli("undo PROJECT --run 2"), "keep-changes was off");
        QCOMPARE(site.cli("table set PROJECT t --keep-changes 3d"), "");
        const QString before = target(site);
        site.sql("DELETE FROM t WHERE id = 4");
        QCOMPARE(site.runAsOf(february(13)), "=3 -1");
        QCOMPARE(rowsOf(site, 4), "4:deleted:v4>:removed");
        QCOMPARE(site.cli("undo PROJECT --run 4"), "");
        QCOMPARE(target(site), before);
    }

    void purgeForgetAndRenamingReachTheKeptChanges()
    {
        Site site;
        playThreeRuns(site);
        // The value counts only as a whole word, because the random names of staging tables may contain it.
        const QRegularExpression forgotten(R"(\bv3\b)");
        QVERIFY(site.wholeWarehouse().contains(forgotten));
        QCOMPARE(site.cli("forget PROJECT t id=3"), "");
        QVERIFY2(!site.wholeWarehouse().contains(forgotten), qPrintable(site.wholeWarehouse()));
        QCOMPARE(site.cli("table set PROJECT t --target W_OTHER --rename"), "");
        QVERIFY(!site.analyst->describe("W_ETL_KEPT_W_T"));
        QCOMPARE(site.cli("undo PROJECT --run 2"), "");
        QCOMPARE(site.seen("SELECT id, v FROM W_OTHER ORDER BY id"), "1|v1;2|v2;4|v4");

        QVERIFY(site.wholeWarehouse().contains("second"));
        site.cli("table set PROJECT t --exclude v");
        QVERIFY(!Cli({"history", site.path, "--run", "2", "--rows", "t"}).out().contains("second"));
        QCOMPARE(site.cli("purge PROJECT t v"), "");
        QVERIFY(!site.wholeWarehouse().contains("second"));
    }

    void anAppendNeedsConfirmationAndAReplaceComesBackWhole()
    {
        Site site;
        site.sql("CREATE TABLE t (id INTEGER, v VARCHAR(50), ver INTEGER, ts STAMP); CREATE TABLE u (code VARCHAR(9)); "
                 "INSERT INTO u VALUES ('a'), ('a')");
        site.fill(4, "2026-01-01 00:00:00");
        QCOMPARE(site.cli("table add PROJECT t --load append --delta-column ts"), "");
        site.cli("table add PROJECT u --load replace");
        QCOMPARE(site.runAsOf(february(10)), "full +4; full +2");
        QCOMPARE(site.runAsOf(february(11)), "nothing; full =2");
        site.sql("DELETE FROM t WHERE id = 1; INSERT INTO t VALUES (5, 'bad', 0, '2026-02-11 12:00:00'); UPDATE u SET "
                 "code = 'b'");
        QCOMPARE(site.runAsOf(february(12)), "+1; full +2");

        DD_CONTAINS(site.cli("undo PROJECT --run 2"), "--yes");
        QCOMPARE(site.seen("SELECT code FROM W_u"), "b;b");
        QCOMPARE(site.cli("undo PROJECT --run 2 --yes"), "");
        QCOMPARE(target(site), firstLoad);
        QCOMPARE(site.seen("SELECT code FROM W_u"), "a;a");
        site.sql("UPDATE t SET v = 'good' WHERE id = 5");
        QCOMPARE(site.cli("table resume PROJECT t u"), "");
        site.runAsOf(february(13));
        QCOMPARE(site.seen("SELECT v FROM W_t ORDER BY id"), "v1;v2;v3;v4;good");
    }

    void rulesAndVersionsAreUndoneToo()
    {
        Site site;
        site.project.preferences.alignmentVersion = true;
        site.save();
        playThreeRuns(site, "--rule alignment");
        QCOMPARE(site.seen("SELECT MAX(ALIGN_VERSION) FROM W_t_VER"), "3");
        QCOMPARE(site.cli("undo PROJECT --run 2"), "");
        QCOMPARE(site.seen("SELECT ALIGN_VERSION, v FROM W_t_VER ORDER BY id"), "1|v1;1|v2;1|v3;1|v4");
    }
};

DD_SUITE(UndoTest)

} // namespace dd::test

#include "UndoTest.moc"
