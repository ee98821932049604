#include "models/admin/RefreshValue.h"
#include "models/verify/Verify.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// Which rows a window catches, for every kind and form of delta value.
class DeltaValuesTest : public QObject
{
    Q_OBJECT

    static void inNewYork(Rig& rig, LoadMode load)
    {
        rig.project.source.timeZone = "America/New_York";
        rig.addT(false, [&](TableDefinition& table) {
            leaveToTheWindow(table);
            table.load = load;
            table.lower = Limit{load == LoadMode::Merge ? 300 * oneSecond : 0};
        });
    }

private slots:
    void pointerThatCommitsLate()
    {
        Rig rig;
        rig.addT(false, [](TableDefinition& table) {
            leaveToTheWindow(table);
            table.deltaKind = DeltaKind::Pointer;
            table.deltaColumns = QStringList{"id"};
            table.lower = Limit{10};
        });
        rig.sql("INSERT INTO t (id, v) VALUES (101, 'b')");
        QCOMPARE(rig.run({}), "full +1");
        rig.sql("INSERT INTO t (id, v) VALUES (100, 'a')");
        QCOMPARE(rig.run({}), "+1 =1 late 1");
    }

    void secondRowWithTheSameStamp_data() { bothMechanisms(); }
    void secondRowWithTheSameStamp()
    {
        QFETCH(bool, images);
        Rig rig;
        rig.addT(images, leaveToTheWindow);
        rig.sql("INSERT INTO t VALUES (1, 'a', 0, '2026-01-10 10:00:00')");
        rig.run("2026-01-10 10:00:00");
        rig.sql("INSERT INTO t VALUES (2, 'b', 0, '2026-01-10 10:00:00')");
        QCOMPARE(rig.run("2026-01-10 10:00:01"), images ? "+1 late 1" : "+1 =1 late 1");
        QCOMPARE(rig.warehouse("SELECT id, ETL_PROC_WID FROM W_t ORDER BY id"), "1|1;2|2");
    }

    void microsecondsAreKept_data() { bothMechanisms(); }
    void microsecondsAreKept()
    {
        QFETCH(bool, images);
        Rig rig;
        rig.addT(images, leaveToTheWindow);
        // Firebird has only four decimals.
        const QString stamp =
            backendUnderTest() == Backend::Firebird ? "2026-01-10 10:00:00.0311" : "2026-01-10 10:00:00.031153";
        rig.sql("INSERT INTO t VALUES (1, 'a', 0, '" + stamp + "')");
        rig.run(stamp);
        QCOMPARE(rig.last.refresh, stamp);
        QCOMPARE(rig.run("2026-01-11 00:00:00"), images ? "nothing" : "=1");
        QCOMPARE(rig.warehouse("SELECT ts, ETL_PROC_WID FROM W_t"), stamp + "|1");
    }

    void theProgramsZoneChangesNothing()
    {
        Rig rig;
        rig.addT(false, leaveToTheWindow).lower = Limit{oneHour};
        const QString project = rig.save();
        rig.sql("INSERT INTO t VALUES (1, 'in the gap of New York', 0, '2024-03-10 02:30:00')");
        QCOMPARE(Cli({"run", project, "--as-of", "2024-03-10 12:00:00"}, {"TZ=America/New_York"}).status(), 0);
        rig.sql("INSERT INTO t VALUES (2, 'too old', 0, '2024-03-10 11:00:00'), (3, 'late', 0, '2024-03-10 11:00:01')");
        QCOMPARE(Cli({"run", project, "--as-of", "2024-03-10 13:00:00"}, {"TZ=America/Los_Angeles"}).status(), 0);
        rig.sql("INSERT INTO t VALUES (4, 'too old', 0, '2024-03-10 12:00:00'), (5, 'late', 0, '2024-03-10 12:00:01')");
        QCOMPARE(Cli({"run", project, "--as-of", "2024-03-10 14:00:00"}, {"TZ=Asia/Kolkata"}).status(), 0);
        QCOMPARE(rig.warehouse("SELECT id, ts FROM W_t ORDER BY id"),
                 "1|2024-03-10 02:30:00;3|2024-03-10 11:00:01;5|2024-03-10 12:00:01");
        QCOMPARE(readRefresh(rig.project, "t"), "2024-03-10 14:00:00");
    }

    void clocksGoBack_data()
    {
        QTest::addColumn<LoadMode>("load");
        QTest::newRow("merge") << LoadMode::Merge;
        QTest::newRow("append") << LoadMode::Append;
    }
    void clocksGoBack()
    {
        QFETCH(LoadMode, load);
        Rig rig;
        inNewYork(rig, load);
        rig.sql("INSERT INTO t VALUES (1, 'summer', 0, '2024-11-03 01:50:00')");
        rig.run("2024-11-03 01:58:00-04:00");
        rig.sql("INSERT INTO t VALUES (2, 'winter', 0, '2024-11-03 01:10:00')");
        rig.run("2024-11-03 01:20:00-05:00");
        QCOMPARE(rig.loaded(), load == LoadMode::Merge ? "1|summer;2|winter" : "");
        rig.run("2024-11-03 02:10:00");
        QCOMPARE(rig.loaded(), "1|summer;2|winter");
    }

    void clocksGoForward()
    {
        Rig rig;
        inNewYork(rig, LoadMode::Merge);
        rig.run("2024-03-10 03:00:10");
        rig.sql("INSERT INTO t VALUES (1, 'a', 0, '2024-03-10 01:59:50')");
        QCOMPARE(rig.run("2024-03-10 03:10:00"), "+1 late 1");
        QCOMPARE(rig.last.from, "2024-03-10 01:55:10");
    }

    void aFutureRowDoesNotMoveTheRefreshValue_data() { bothMechanisms(); }
    void aFutureRowDoesNotMoveTheRefreshValue()
    {
        QFETCH(bool, images);
        Rig rig;
        rig.addT(images, leaveToTheWindow);
        rig.sql("INSERT INTO t VALUES (1, 'future', 0, '2099-01-01 00:00:00')");
        rig.run("2026-01-10 00:00:00");
        DD_CONTAINS(rig.last.warnings.texts().join(' '), "\"2099-01-01 00:00:00\" at id = 1");
        rig.sql("INSERT INTO t VALUES (2, 'ordinary', 0, '2026-01-10 08:00:00')");
        rig.run("2026-01-11 00:00:00");
        QCOMPARE(rig.loaded(), "1|future;2|ordinary");
    }

    void nullStamps_data() { bothMechanisms(); }
    void nullStamps()
    {
        QFETCH(bool, images);
        Rig rig;
        rig.addT(images, leaveToTheWindow);
        rig.run("2026-01-10 00:00:00");
        rig.sql("INSERT INTO t VALUES (1, 'a', 0, NULL)");
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "+1");
        QCOMPARE(rig.run("2026-01-12 00:00:00"), images ? "nothing" : "=1");
        DD_CONTAINS(rig.last.warnings.texts().join(' '), "NULL in 1 row");
    }

    void appendNeverLoadsNullStamps()
    {
        Rig rig;
        rig.addT().load = LoadMode::Append;
        rig.sql("INSERT INTO t VALUES (1, 'a', 0, NULL), (2, 'b', 0, '2026-01-09 23:55:00'), (3, 'held', 0, "
                "'2026-01-09 23:55:01')");
        QCOMPARE(rig.run("2026-01-10 00:00:00"), "full +1");
        QCOMPARE(rig.last.to, "2026-01-09 23:55:00");
        DD_CONTAINS(rig.last.warnings.texts().join(' '), "NULL in 1 row");
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "+1");
        QCOMPARE(rig.loaded(), "2|b;3|held");
    }

    void fallbackColumn()
    {
        Rig rig;
        rig.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v VARCHAR(9), updated_at STAMP, created_at STAMP)");
        rig.add("t", leaveToTheWindow).deltaColumns << "created_at";
        rig.run("2026-01-20 00:00:00");
        rig.sql("INSERT INTO t VALUES (1, 'old', NULL, '2026-01-01 00:00:00'), (2, 'created', NULL, '2026-01-20 "
                "01:00:00'), "
                "(3, 'updated', '2026-01-20 01:00:00', '2026-01-01 00:00:00'), (4, 'first', '2026-01-01 00:00:00', "
                "'2026-01-20 01:00:00')");
        rig.run("2026-01-21 00:00:00");
        QCOMPARE(rig.loaded(), "2|created;3|updated");
    }

    void days_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("form");
        QTest::newRow("dates") << "DATE"
                               << "'2026-01-%1'";
        QTest::newRow("SAP text") << "VARCHAR(8)"
                                  << "'202601%1'";
        QTest::newRow("SAP number") << "INTEGER"
                                    << "202601%1";
        QTest::newRow("stamps") << "STAMP"
                                << "'2026-01-%1 23:59:59'";
    }
    void days()
    {
        QFETCH(QString, type);
        QFETCH(QString, form);
        for (const LoadMode load : {LoadMode::Merge, LoadMode::Append}) {
            Rig rig;
            rig.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v VARCHAR(9), aedat " + type + ')');
            rig.add("t", [&](TableDefinition& table) {
                leaveToTheWindow(table);
                table.deltaKind = DeltaKind::Day;
                table.load = load;
            });
            rig.run("2026-01-15 12:00:00");
            for (const char* day : {"09", "10", "13", "14", "15", "16"})
                rig.sql(QString("INSERT INTO t VALUES (1%1, 'x', %2)").arg(day, form.arg(day)));
            rig.run("2026-01-17 12:00:00");
            QCOMPARE(rig.warehouse("SELECT id FROM W_t ORDER BY id"),
                     load == LoadMode::Merge ? "110;113;114;115;116" : "114;115");
            QCOMPARE(rig.last.refresh, load == LoadMode::Merge ? "2026-01-17" : "2026-01-15");
        }
    }

    void sapStamps_data()
    {
        QTest::addColumn<QString>("type");
        QTest::newRow("text") << "VARCHAR(14)";
        QTest::newRow("decimal") << "DECIMAL(15,0)";
    }
    void sapStamps()
    {
        QFETCH(QString, type);
        Rig rig;
        rig.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v VARCHAR(9), tstamp " + type + ')');
        rig.add("t", leaveToTheWindow);
        rig.run("2026-01-15 08:00:00");
        rig.sql("INSERT INTO t VALUES (1, 'edge', '20260110080000'), (2, 'inside', '20260110080001'), (3, 'zeros', "
                "'00000000000000')");
        QCOMPARE(rig.run("2026-01-16 00:00:00"), "+2 late 1");
        QCOMPARE(rig.loaded(), "2|inside;3|zeros");
        DD_CONTAINS(rig.last.warnings.texts().join(' '), "NULL in 1 row");
    }

    void textThatIsNoStampIsInEveryWindow()
    {
        Rig rig;
        rig.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(9), ts VARCHAR(40))");
        rig.add("t", leaveToTheWindow);
        rig.run("2026-12-20 00:00:00");
        rig.sql("INSERT INTO t VALUES (1, 'a', '19.12.2026 08:00'), (2, 'b', '20/12/2026 08:00'), (3, 'old', "
                "'2020-01-31 08:00:00.5'), "
                "(4, 'old', '20200131'), (5, 'new', '2026-12-20T08:00:00Z')");
        QCOMPARE(rig.run("2026-12-21 00:00:00"), "+3");
        DD_CONTAINS(rig.warnings(), "unreadable in 2 rows");

        // SQLite's index passes over a text that begins as an earlier date does. Verify must then say so.
        rig.sql("INSERT INTO t VALUES (6, 'c', '2020-13-45 08:00'), (7, 'd', '2020-01-31 at eight')");
        const bool passesOver = backendUnderTest() == Backend::Sqlite;
        const VerifyCounts counts = verifyTable(rig.project, "t", {.asOf = "2026-12-21 00:00:00"}).counts;
        QCOMPARE(counts.missing, passesOver ? 4 : 2);
        QCOMPARE(rig.run("2026-12-21 00:00:00"), passesOver ? "=3" : "+2 =3");
    }

    void aPointerBeyondTheAxisFailsAnAppend()
    {
        if (engineOf(backendUnderTest()) == sqliteEngine || backendUnderTest() == Backend::Firebird)
            QSKIP("It has no such whole number");
        Rig rig;
        rig.sql(QString("CREATE TABLE t (id %1 NOT NULL PRIMARY KEY, v VARCHAR(9)); INSERT INTO t VALUES (7, 'a')")
                    .arg(rig.sourceEngine() == mariaEngine ? "BIGINT UNSIGNED" : "NUMERIC(22,2)"));
        rig.add("t", [](TableDefinition& table) {
            table.load = LoadMode::Append;
            table.deltaKind = DeltaKind::Pointer;
            table.deltaColumns = QStringList{"id"};
        });
        QCOMPARE(rig.run({}), "full +1");
        rig.sql("INSERT INTO t VALUES (9223372036854775813, 'b')");
        DD_CONTAINS(rig.run({}), "failed: The highest value of id is 9223372036854775813");
    }

    void anUpperLimitHoldsRowsBackFromAMerge()
    {
        Rig rig;
        rig.addT().upper = Limit{oneHour};
        rig.run("2026-01-10 00:00:00");
        rig.sql("INSERT INTO t VALUES (1, 'a', 0, '2026-01-10 11:00:00'), (2, 'b', 0, '2026-01-10 11:00:01')");
        QCOMPARE(rig.run("2026-01-10 12:00:00"), "+1");
        QCOMPARE(rig.last.refresh, "2026-01-10 11:00:00");
        QCOMPARE(rig.run("2026-01-10 13:00:00"), "+1 =1");
    }

    void settingTheRefreshValue_data() { bothMechanisms(); }
    void settingTheRefreshValue()
    {
        QFETCH(bool, images);
        Rig rig;
        rig.addT(images, leaveToTheWindow);
        rig.sql("INSERT INTO t VALUES (1, 'old', 0, '2025-06-01 00:00:00'), (2, 'recent', 0, '2026-01-11 00:00:00')");
        DD_CONTAINS(refusal([&] { setRefresh(rig.project, "t", "2999-01-01 00:00:00"); }), "future");
        setRefresh(rig.project, "t", "2026-01-10 00:00:00");
        QCOMPARE(rig.loaded(), "");
        QCOMPARE(rig.run("2026-01-12 00:00:00"), "+1");
        setRefresh(rig.project, "t", "2025-06-02 00:00:00");
        QCOMPARE(rig.run("2026-01-12 00:00:00"), "+1 =1 late 1");
        resetRefresh(rig.project, "t");
        DD_CONTAINS(refusal([&] { setRefresh(rig.project, "t", "2026-01-10 00:00:00"); }), "reset");
        QCOMPARE(rig.run("2026-01-13 00:00:00"), "full =2");
    }

    void anAppendTableIsNotSetBack()
    {
        Rig rig;
        rig.addT().load = LoadMode::Append;
        rig.run("2026-01-10 00:00:00");
        DD_CONTAINS(refusal([&] { setRefresh(rig.project, "t", "2026-01-01 00:00:00"); }), "loaded twice");
        DD_CONTAINS(refusal([&] { rig.run("2999-01-01 00:00:00"); }), "later than the source's clock");
    }
};

DD_SUITE(DeltaValuesTest)

} // namespace dd::test

#include "DeltaValuesTest.moc"
