#include "models/source/SourceTable.h"
#include "models/window/Stamp.h"
#include "tests/support/Cli.h"
#include "tests/support/Property.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <future>
#include <thread>

namespace dd::test {

/// What only SQLite can do to an extract.
class SqliteTest : public QObject
{
    Q_OBJECT

private slots:
    void aCappedRunHoldsNoLockWhileItWaits()
    {
        Rig rig;
        rig.sql("PRAGMA journal_mode = DELETE");
        rig.addT();
        rig.run("2026-01-10 00:00:00");
        rig.fill(60'000, "2026-01-11 00:00:00");
        rig.project.settings.rowsPerSecond = 1000;
        // The rows take a minute to pay for. None of it may pass before the source's lock is given up.
        auto run = std::async(std::launch::async, [&] { return rig.run("2026-01-12 00:00:00"); });
        QTRY_COMPARE_WITH_TIMEOUT(rig.warehouse("SELECT COUNT(*) FROM W_t"), "60000", 30'000);
        rig.sql("DELETE FROM t WHERE id = 1");
        QCOMPARE(run.wait_for(std::chrono::seconds(0)), std::future_status::timeout);
        rig.cancellation.request();
    }

    void stampsInAnyFormAreOrderedAsTimes()
    {
        Rig rig;
        rig.addT(false, leaveToTheWindow);
        rig.run("2026-01-15 08:00:00");
        const QStringList edge{"'2026-01-10 08:00:00'",
                               "'2026-01-10T08:00:00'",
                               "'2026-01-10T08:00:00Z'",
                               "'2026-01-10 13:30:00+05:30'",
                               "1768032000",
                               "'1768032000'",
                               "1768032000000"};
        const QStringList inside{"'2026-01-10 08:00:01'",
                                 "'2026-01-10T08:00:00.000001'",
                                 "'2026-01-10T08:00:01Z'",
                                 "'2026-01-09T23:00:01-09:00'",
                                 "1768032001",
                                 "1768032000.5",
                                 "'next Tuesday'"};
        for (int i = 0; i < edge.size(); ++i)
            rig.sql(QString("INSERT INTO t VALUES (%1, 'edge', 0, %2), (1%1, 'inside', 0, %3)")
                        .arg(QString::number(i), edge[i], inside[i]));
        QCOMPARE(rig.run("2026-01-16 00:00:00"), "+7 late 6");
        QCOMPARE(rig.warehouse("SELECT DISTINCT v FROM W_t"), "inside");
        DD_CONTAINS(rig.last.warnings.texts().join(' '), "unreadable in 1 row, such as \"next Tuesday\"");

        const SourceTable table = SourceTable::resolve(*rig.project.source.openSource(Access::Read), rig.table());
        const QString plan =
            rig.source("EXPLAIN QUERY PLAN " + table.selectRows({.after = table.scale.parse("2026-01-10")}));
        DD_CONTAINS(plan, "USING INDEX t_ts");
        QVERIFY2(!plan.contains("SCAN"), qPrintable(plan));
    }

    void theIndexShortcutSkipsNoRow()
    {
        Rig rig;
        rig.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, a TEXT, b DATETIME, c)");
        QVERIFY(holds(300, [&] {
            const Position after = Position(anyOf(12'000, 22'000)) * oneDay + anyOf(0, 23) * oneHour;
            const Position stamp = after + anyOf(1, 400) * (anyOf(0, 1) ? oneHour : oneDay);
            const QString text = stampText(stamp);
            const std::array<Value, 7> forms{text,
                                             QString(text).replace(' ', 'T') + 'Z',
                                             stampText(stamp - 12 * oneHour) + "-12:00",
                                             stamp / oneSecond,
                                             stamp / 1000,
                                             QString(text).remove(QRegularExpression("\\D")),
                                             QString::number(stamp / oneSecond)};
            const Value& form = forms.at(anyOf(0, 6));
            rig.application->execute("REPLACE INTO t VALUES (1, ?1, ?1, ?1)", {form});
            for (const char* column : {"a", "b", "c"}) {
                const SourceTable table = SourceTable::resolve(*rig.project.source.openSource(Access::Read),
                                                               {.name = "t", .deltaColumns = {column}});
                RC_ASSERT(rig.application->rows(table.selectRows({.after = after, .undated = false})).size() == 1U);
            }
        }));
    }

    void rowsThatOrReplaceRemovesAreNoticed()
    {
        Rig rig;
        rig.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT UNIQUE COLLATE NOCASE, ver INTEGER, ts STAMP)");
        rig.fill(3, "2025-01-01 00:00:00");
        rig.add("t", [](TableDefinition& table) { table.suffix = "C1"; });
        rig.run("2026-01-10 00:00:00");
        rig.sql("INSERT OR REPLACE INTO t VALUES (4, 'V1', 0, '2026-01-10 01:00:00'); UPDATE OR REPLACE t SET v = "
                "'v2', ts = '2026-01-10 01:00:00' WHERE id = 3");
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "+1 ~1 -2");
        QCOMPARE(rig.loaded(), rig.wanted());
    }

    void valuesKeepTheirStorageClass()
    {
        Rig rig;
        rig.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v); INSERT INTO t (v) VALUES (1), (1.0), ('1'), (x'31'), "
                "(x''), (''), (NULL), (0.1 + 0.2), "
                "(9223372036854775807), (char(65279) || 'a'), (CAST(x'61006200ff' AS TEXT))");
        rig.add("t");
        rig.run({});
        QCOMPARE(rig.warehouse("SELECT typeof(v), hex(v), quote(v) FROM W_t ORDER BY id"),
                 rig.source("SELECT typeof(v), hex(v), quote(v) FROM t ORDER BY id"));
        rig.sql("UPDATE t SET v = 1.0 WHERE id = 1");
        QCOMPARE(rig.run({}), "full ~1 =10");
    }

    void aLockFileThatNobodyHoldsLocksNobodyOut_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("killed before it wrote its name") << QByteArray();
        QTest::newRow("killed in a container that has gone") << QByteArray("1\ndeltadesk-cli\nanother-host\n");
    }
    void aLockFileThatNobodyHoldsLocksNobodyOut()
    {
        QFETCH(QByteArray, contents);
        Rig rig;
        rig.addT();
        const auto lockFiles = [&] { return QDir(rig.folder.path()).entryList({"*.lock"}); };
        QStringList held;
        rig.run("2026-01-10 00:00:00", [&](Step) { held = lockFiles(); });
        QCOMPARE(held.size(), 3);
        for (const QString& file : std::as_const(held))
            writeFile(rig.folder.filePath(file), contents);
        writeFile(rig.folder.filePath("somebody-elses.lock"), {});
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "nothing");
        QCOMPARE(lockFiles(), QStringList("somebody-elses.lock"));
    }

    void askingAboutALockKeepsNobodyFromTakingIt()
    {
        const Rig rig;
        const std::jthread monitor([asking = rig.warehouseDatabase.session()](const std::stop_token& stop) {
            while (!stop.stop_requested())
                asking->isLocked("x");
        });
        for (int i = 0; i < 2000; ++i)
            QVERIFY(rig.analyst->tryLock("x"));
    }

    void aLockedOrDamagedFileIsNamed()
    {
        Rig rig;
        rig.addT();
        {
            const Transaction holder(*rig.analyst, TransactionKind::Write);
            DD_CONTAINS(rig.run({}), "database is locked");
        }
        rig.project.source = Endpoint::fromUrl("sqlite:other.db", rig.folder.path());
        DD_CONTAINS(rig.run({}), "other.db does not exist");
        QVERIFY(!QFile::exists(rig.folder.filePath("other.db")));
        writeFile(rig.folder.filePath("other.db"), QByteArray(4096, 'x'));
        DD_CONTAINS(rig.run({}), "not a database");
    }
};

DD_SUITE(SqliteTest)

} // namespace dd::test

#include "SqliteTest.moc"
