#include "models/admin/RefreshValue.h"
#include "models/diff/KeyComparison.h"
#include "models/verify/Advice.h"
#include "models/verify/Trace.h"
#include "models/verify/Verify.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {
namespace {

/// Adds t with no option, and loads so many old rows on the first of February.
void loadByDefault(Rig& rig, int rows, const std::function<void(TableDefinition&)>& adjust = {})
{
    rig.addT(false, adjust);
    rig.fill(rows, "2026-01-01 00:00:00");
    rig.run(february(1));
}

bool clientsAgree(Rig& rig, const QString& live = "DELETE_FLG = 'N'")
{
    return rig.warehouseDatabase.client("SELECT id, v FROM W_t WHERE " + live + " ORDER BY id;")
           == rig.sourceDatabase.client("SELECT id, v FROM t ORDER BY id;");
}

} // namespace

/// What a table does when nobody has set an option for it.
class DefaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewProjectFindsDeletesAndRepairsWithinAWeek()
    {
        Site site;
        site.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(50), ver INTEGER, ts STAMP)");
        site.fill(20, "2025-01-01 00:00:00");
        QFile::remove(site.path);
        site.cli({"init", "PROJECT", "--source", site.project.source.url({}), "--warehouse",
                  site.project.warehouse.url({})});
        site.cli("table add PROJECT t");
        QCOMPARE(site.json("upgrade PROJECT")["sweepUndecided"], false);
        QCOMPARE(site.runAsOf(february(1)), "full +20");

        site.sql(
            "DELETE FROM t WHERE id = 1; UPDATE t SET id = 50 WHERE id = 2; UPDATE t SET v = 'quiet' WHERE id = 3");
        QCOMPARE(site.runAsOf(february(2)), "+1 -2 late 1");
        site.runAsOf(february(8));
        QVERIFY(clientsAgree(site));
    }

    void aKeyThatTheTargetLacksIsLoadedAndCountsAsLate()
    {
        Rig rig;
        loadByDefault(rig, 5, [](TableDefinition& table) { table.history.emplace(); });
        rig.sql("DELETE FROM t WHERE id IN (2, 3)");
        QCOMPARE(rig.run(february(2)), "-2");
        rig.sql("INSERT INTO t VALUES (2, 'v2', 0, '2026-01-01 00:00:00'), (9, 'late', 0, '2026-01-20 00:00:00')");

        const PreviewPtr preview = rig.preview(february(3), {.lookBehind = Limit::days(10)});
        QCOMPARE(preview->counts(preview->window)[Verdict::Late], 2);
        QCOMPARE(Cli({"trace", rig.save(), "t", "id=2", "--json", "--as-of", february(3)})
                     .json()["rows"]
                     .toArray()
                     .first()
                     .toObject()["status"],
                 "pending");
        QCOMPARE(verifyTable(rig.project, "t", {.asOf = february(3)}).counts.pending, 2);

        QCOMPARE(rig.run(february(3)), "+2 late 2");
        QVERIFY(clientsAgree(rig));
        QCOMPARE(rig.warehouse("SELECT COUNT(*) FROM W_t_HIST WHERE CURRENT_FLG = 'Y'"), "5");
        const Advice advice = Advice::read(rig.project, "t");
        QCOMPARE(advice.missed, 2);
        QCOMPARE(advice.worst, Limit::days(32));
    }

    void aLowerPointerThatCommitsLateIsLoaded()
    {
        Rig rig;
        loadByDefault(rig, 3, [](TableDefinition& table) {
            table.deltaKind = DeltaKind::Pointer;
            table.deltaColumns = QStringList{"id"};
        });
        rig.sql("INSERT INTO t (id, v) VALUES (5, 'first')");
        QCOMPARE(rig.run(february(2)), "+1");
        rig.sql("INSERT INTO t (id, v) VALUES (4, 'second')");
        QCOMPARE(rig.run(february(3)), "+1 late 1");
        QVERIFY(clientsAgree(rig));
    }

    void rowsBeyondTheWindowOrBeforeAStartingValueAreLeftAlone()
    {
        Rig rig;
        rig.project.settings.sweep = Period{Limit::days(1)};
        rig.addT().upper = Limit::days(1);
        rig.fill(3, "2025-01-01 00:00:00");
        setRefresh(rig.project, "t", february(1));
        QCOMPARE(rig.run(february(20)), "nothing");
        rig.sql("INSERT INTO t VALUES (4, 'late', 0, '2026-02-02 00:00:00'), (5, 'held', 0, '2026-02-21 12:00:00')");
        const PreviewPtr preview = rig.preview(february(22), {.lookBehind = Limit::days(1000)});
        const VerdictCounts counts = preview->counts(preview->window);
        QCOMPARE(QList({counts[Verdict::Late], counts[Verdict::Held], counts[Verdict::Missed]}),
                 QList<qint64>({1, 1, 0}));

        QCOMPARE(rig.run(february(22)), "+1 late 1");
        QCOMPARE(rig.loaded(), "4|late");
        const Verification result = verifyTable(rig.project, "t", {.repairs = true, .asOf = february(22)});
        QCOMPARE(result.counts.beforeStart, 3);
        QVERIFY(result.isProof());
        rig.sql("DELETE FROM t WHERE id = 4");
        QCOMPARE(rig.run(february(24)), "+1 -1");
    }

    void keysCanBeComparedLessOften()
    {
        Site site;
        loadByDefault(site, 3);
        site.save();
        DD_CONTAINS(site.cli("table set PROJECT t --compare-every 2"), "with its unit");
        DD_CONTAINS(site.cli("table set PROJECT t --compare-every 2d --deletes ignore"), "exit 2");
        QCOMPARE(site.cli("table set PROJECT t --compare-every 2d"), "");
        site.sql("DELETE FROM t WHERE id = 1; INSERT INTO t VALUES (9, 'late', 0, '2026-01-20 00:00:00')");

        const PreviewPtr preview = site.preview(february(2));
        const VerdictCounts counts = preview->counts(preview->window);
        QCOMPARE(QList({counts[Verdict::Deleted], counts[Verdict::Late], counts[Verdict::Held]}),
                 QList<qint64>({0, 0, 1}));
        QCOMPARE(site.runAsOf(february(2)), "nothing");
        QCOMPARE(site.runAsOf(february(3)), "+1 -1 late 1");
        QVERIFY(clientsAgree(site));
    }

    void anArchiveWaitsForTheUsersChoice_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::newRow("compare") << "compare";
        QTest::newRow("ignore") << "ignore";
    }

    void anArchiveWaitsForTheUsersChoice()
    {
        QFETCH(QString, choice);
        Site site;
        site.project.settings.sweep = Period{Limit::days(1)};
        loadByDefault(site, 4, [](TableDefinition& table) {
            table.deletes = DeleteDetection::Ignore;
            table.history.emplace();
        });
        site.table().deletes.reset();
        site.save();
        site.sql("DELETE FROM t WHERE id < 3");

        DD_CONTAINS(site.findings(), "warning: 2 rows were deleted in the source");
        DD_CONTAINS(site.cli({"run", "PROJECT", "--as-of", february(3)}), "2 rows were deleted in the source");
        QCOMPARE(site.runAsOf(february(4), {"--full"}), "full =2");
        DD_CONTAINS(site.cli("verify PROJECT --repair"), "exit 1");
        QCOMPARE(site.loaded(), "1|v1;2|v2;3|v3;4|v4");
        QCOMPARE(site.warehouse("SELECT COUNT(*) FROM W_t_HIST WHERE CURRENT_FLG = 'Y'"), "4");
        DD_CONTAINS(site.cli("status PROJECT"), "exit 1");
        QCOMPARE(site.json("upgrade PROJECT")["undecided"].toArray().first().toObject()["deletedRows"], 2);

        QCOMPARE(site.cli("upgrade PROJECT --deletes " + choice), "");
        QCOMPARE(site.runAsOf(february(5)), choice == "compare" ? "-2" : "nothing");
        QCOMPARE(site.cli("status PROJECT"), "");
        QCOMPARE(site.json("upgrade PROJECT")["undecided"], QJsonArray());
    }

    void noOtherSettingDecidesForAnArchive_data()
    {
        QTest::addColumn<QString>("option");
        QTest::newRow("append") << "--load append";
        if (Rig::hasImages())
            QTest::newRow("suffix") << "--suffix C1";
    }

    void noOtherSettingDecidesForAnArchive()
    {
        QFETCH(QString, option);
        Site site;
        loadByDefault(site, 4, leaveToTheWindow);
        site.table().deletes.reset();
        site.save();
        site.sql("DELETE FROM t WHERE id < 3; UPDATE t SET v = 'new', ts = '2026-02-01 12:00:00' WHERE id = 4");
        site.cli("table set PROJECT t " + option);
        site.cli("scripts PROJECT --apply");
        QCOMPARE(site.runAsOf(february(2)), "full ~1 =1");
        QCOMPARE(site.loaded(), "1|v1;2|v2;3|v3;4|new");
    }

    void aRareComparisonOfKeysKeepsTheOtherPromises()
    {
        Rig rig;
        loadByDefault(rig, 300, [](TableDefinition& table) { table.compareEvery = Limit::days(20); });
        rig.project.settings.sweep = Period::weekly();
        rig.sql("DELETE FROM t WHERE id = 1");
        QCOMPARE(rig.run(february(8)), "-1");

        rig.sql("DELETE FROM t WHERE id > 30");
        QCOMPARE(verifyTable(rig.project, "t", {.asOf = february(9)}).counts.extra, 270);
        DD_CONTAINS(rig.run(february(9)), "This run would delete 270");
    }

    void aReloadNeitherReplacesNorDoublesARowThatItCannotRecognise()
    {
        Rig rig;
        loadByDefault(rig, 4, [](TableDefinition& table) {
            table.load = LoadMode::Append;
            table.key.clear();
            table.filter = "id <= 2";
        });
        const auto rows = [&] { return rig.warehouseDatabase.client("SELECT id, v FROM W_t ORDER BY id, v;"); };
        rig.sql("DELETE FROM t WHERE id <= 2");
        rig.table().filter.clear();
        QCOMPARE(rig.run(february(2)), "full +2");
        QCOMPARE(rows(), "1|v1;2|v2;3|v3;4|v4");

        rig.sql("ALTER TABLE t ADD extra INTEGER; UPDATE t SET v = 'changed' WHERE id = 3");
        rig.run(february(3));
        QCOMPARE(rows(), "1|v1;2|v2;3|v3;4|v4");
        QCOMPARE(rig.last.wrongRows, 1);
        QVERIFY(verifyTable(rig.project, "t", {.repairs = true}).isProof());
        QCOMPARE(rows(), "1|v1;2|v2;3|changed;4|v4");
    }

    void aReloadKeepsAPurgedRowWhoseKeyWasUsedAgain()
    {
        Rig rig;
        loadByDefault(rig, 2, [](TableDefinition& table) { table.load = LoadMode::Append; });
        rig.sql(
            "DELETE FROM t; INSERT INTO t VALUES (1, 'x', 0, '2026-02-01 12:00:00'); ALTER TABLE t ADD extra INTEGER");
        QCOMPARE(rig.run(february(2)), "full +1");
        QCOMPARE(rig.warehouseDatabase.client("SELECT id, v FROM W_t ORDER BY id, v;"), "1|v1;1|x;2|v2");
    }

    void aTargetWithoutDeletedRowsAdoptsTheDefault()
    {
        Rig rig;
        loadByDefault(rig, 3, leaveToTheWindow);
        rig.table().deletes.reset();
        QCOMPARE(rig.run(february(2)), "nothing");
        rig.sql("DELETE FROM t WHERE id = 1");
        QCOMPARE(rig.run(february(3)), "-1");
    }

    void withoutSnapshotsAMissingKeyIsLookedUpAgain_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::newRow("by key") << "";
        QTest::newRow("by a second read") << "v <> '?'";
    }

    void withoutSnapshotsAMissingKeyIsLookedUpAgain()
    {
        QFETCH(QString, filter);
        Rig rig;
        loadByDefault(rig, 120, [&](TableDefinition& table) { table.filter = filter; });
        rig.sql("DELETE FROM t WHERE id IN (7, 110)");
        const Databases databases = Databases::forReading(rig.project, {});
        TablePlan plan = TablePlan::make(rig.project, rig.table(), databases);
        plan.origin.table.reading = TableCondition::Reading::Unsteady;
        RowSpool overlooked(1);
        for (const Row& key : rig.analyst->rows(plan.target.selectLive(plan.source.key, LargeValues::Whole)))
            overlooked.add(key);

        QList<qint64> gone;
        confirmGone(std::move(overlooked), plan, *databases.source).forEach([&](const Row& key) {
            gone << key[0].integer();
        });
        std::ranges::sort(gone);
        QCOMPARE(gone, QList<qint64>({7, 110}));
    }

    void noAutomaticLoadRemovesAnAppendsRows_data()
    {
        QTest::addColumn<bool>("keyed");
        QTest::addColumn<QString>("change");
        for (const QString change : {"column", "filter"}) {
            QTest::addRow("new %s, key", qPrintable(change)) << true << change;
            QTest::addRow("new %s, no key", qPrintable(change)) << false << change;
        }
    }

    void noAutomaticLoadRemovesAnAppendsRows()
    {
        QFETCH(bool, keyed);
        QFETCH(QString, change);
        Rig rig;
        loadByDefault(rig, 10, [&](TableDefinition& table) {
            table.load = LoadMode::Append;
            table.key = keyed ? table.key : QStringList();
        });
        rig.sql("DELETE FROM t WHERE id <= 4; INSERT INTO t VALUES (11, 'new', 0, '2026-02-01 12:00:00')");
        if (change == "column")
            rig.sql("ALTER TABLE t ADD extra INTEGER; UPDATE t SET extra = 7");
        else
            rig.table().filter = "id > 0";

        QCOMPARE(rig.run(february(2)), change == "column" ? "full +1 ~6" : "full +1 =6");
        QCOMPARE(rig.warehouseDatabase.client("SELECT COUNT(*), COUNT(DISTINCT id) FROM W_t;"), "11|11");
        if (change == "column")
            QCOMPARE(rig.warehouseDatabase.client("SELECT COUNT(*) FROM W_t WHERE extra = 7;"), "7");
        DD_CONTAINS(rig.last.proof.text(), "A run compared every row");
        QCOMPARE(verifyTable(rig.project, "t").counts.kept, 4);
        QCOMPARE(rig.run(february(3)), "nothing");
        QCOMPARE(rig.run(february(4), {}, {.full = true}), "full +7 -4");
    }

    void aRowThatAFilterHidFromANewColumnIsNotAppendedTwice()
    {
        Rig rig;
        loadByDefault(rig, 4, [](TableDefinition& table) {
            table.load = LoadMode::Append;
            table.key.clear();
        });
        rig.sql("DELETE FROM t WHERE id = 1; ALTER TABLE t ADD extra INTEGER; "
                "INSERT INTO t (id, v, ver, ts) VALUES (0, 'new', 0, '2026-01-01 00:00:00'); UPDATE t SET extra = 7");
        rig.table().filter = "id > 2";
        QCOMPARE(rig.run(february(2)), "full ~2");

        rig.table().filter.clear();
        QCOMPARE(rig.run(february(3)), "full +1 =2");
        QCOMPARE(rig.warehouseDatabase.client("SELECT COUNT(*), COUNT(DISTINCT id) FROM W_t;"), "5|5");
        QCOMPARE(verifyTable(rig.project, "t").counts.different, 1);
        QCOMPARE(Cli({"verify", rig.save(), "--repair"}).status(), 0);
        QCOMPARE(rig.warehouseDatabase.client("SELECT COUNT(*), COUNT(DISTINCT id), COUNT(extra) FROM W_t;"), "5|5|4");
    }

    void widespreadDamageIsRepairedAtOnce()
    {
        Rig rig;
        rig.project.settings.sweep = Period::weekly();
        loadByDefault(rig, 700);
        rig.sql("UPDATE t SET v = 'damaged' WHERE id > 60");
        rig.run(february(2), {}, {.smallestSlice = 100});
        QCOMPARE(rig.last.counts.healed, 640);
        QVERIFY(clientsAgree(rig));
    }
};

DD_SUITE(DefaultsTest)

} // namespace dd::test

#include "DefaultsTest.moc"
