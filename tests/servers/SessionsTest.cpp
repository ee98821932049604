#include "models/health/ConnectionReport.h"
#include "models/state/RunHistory.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <thread>

using namespace dd;
using namespace dd::test;

/// Connections that are encrypted, interrupted or cut, and what only servers have.
class SessionsTest : public QObject
{
    Q_OBJECT

private slots:
    void stopInterruptsARunningStatement()
    {
        Rig rig;
        rig.addT();
        rig.fill(1, "2026-01-09 00:00:00");
        // Were it not interrupted, the test's own time limit would end it.
        rig.table().filter = rig.sourceEngine() == postgresEngine ? "pg_sleep(3600) IS NOT NULL" : "SLEEP(3600) = 0";
        const QString sleepers = rig.sourceEngine() == postgresEngine
                                     ? "SELECT COUNT(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
                                     : "SELECT COUNT(*) FROM information_schema.PROCESSLIST WHERE STATE = 'User sleep'";
        const std::jthread stopper([&, stop = rig.cancellation] {
            while (rig.source(sleepers) == "0")
                QThread::msleep(10);
            stop.request();
        });
        QCOMPARE(rig.run("2026-01-10 00:00:00"), "cancelled");
        QCOMPARE(textOf(rig.sourceDatabase.session()->rows(sleepers)), "0");
    }

    void aConnectionCutMidExtractFailsOnlyThatTable_data()
    {
        QTest::addColumn<Side>("side");
        QTest::newRow("source") << Side::Source;
        if (backendUnderTest() != Backend::Odbc)
            QTest::newRow("warehouse") << Side::Warehouse;
    }
    void aConnectionCutMidExtractFailsOnlyThatTable()
    {
        QFETCH(Side, side);
        Rig rig;
        rig.addT();
        rig.sql("CREATE TABLE u (id INTEGER PRIMARY KEY); INSERT INTO u VALUES (1)");
        rig.add("u");
        rig.run("2026-01-10 00:00:00");
        rig.fill(250'000, "2026-01-10 12:00:00"); // More than the buffers on the way hold.

        const Database& database = side == Side::Source ? rig.sourceDatabase : rig.warehouseDatabase;
        const QString account = database.server()->newAccount("secret");
        database.session()->execute((rig.sourceEngine() == postgresEngine ? "GRANT admin TO " : "GRANT ALL ON *.* TO ")
                                    + account);
        rig.endpoint(side) = database.endpoint(account).with({.password = "secret"});
        bool cut = false;
        rig.onRows = [&] { std::exchange(cut, true) ? void() : database.server()->disconnect(account); };
        DD_CONTAINS(rig.run("2026-01-11 00:00:00", {}, {.retries = 0}), "failed: ");
        QCOMPARE(outcome(rig.history().runs(1).at(0).tables.at(1)), "full =1");
        QCOMPARE(rig.warehouse("SELECT COUNT(*) FROM W_t"), "0");
        cut = false;
        QCOMPARE(rig.run("2026-01-11 00:00:00", {}, {.firstPause = std::chrono::milliseconds(100)}), "+250000");
        DD_CONTAINS(rig.log.join('\n'), "Trying again");
    }

    void tlsCanBeRequiredAndVerified()
    {
        if (backendUnderTest() == Backend::Odbc) {
            DD_CONTAINS(refusal([] { Endpoint::fromUrl("odbc:DSN=x;deltadesk_sslmode=require", {}); }),
                        "cannot set sslmode");
            return;
        }
        const Rig rig;
        const auto cipher = [](const QString& url) {
            return ConnectionReport::test(Endpoint::fromUrl(url, {}), Side::Source).cipher.value_or("");
        };
        const QString plain = rig.project.source.url({});
        QCOMPARE(cipher(plain), "");
        QVERIFY(errorOf([&] { cipher(plain + "?sslmode=require"); }));

        Server secure(backendUnderTest(), {.offersTls = true});
        const QString url = secure.url(secure.newDatabase());
        QCOMPARE(cipher(url + "?sslmode=disable"), "");
        DD_CONTAINS(cipher(url), "AES");
        DD_CONTAINS(cipher(url + "?sslmode=require"), "AES");
        DD_CONTAINS(cipher(url + "?sslmode=verify-full&sslrootcert=" + secure.certificate()), "AES");
        DD_CONTAINS(refusal([&] { cipher(url + "?sslmode=verify-full"); }), "certificate");
        QVERIFY(errorOf([&] {
            cipher(QString(url).replace("127.0.0.1", "localhost")
                   + "?sslmode=verify-full&sslrootcert=" + secure.certificate());
        }));
    }

    void schemasOnBothSides()
    {
        Rig rig;
        const QString sales = rig.sourceDatabase.name() + "_sales";
        rig.sql(
            QString(
                "CREATE SCHEMA %1; CREATE TABLE %1.orders (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(9), ver INTEGER, "
                "ts STAMP); "
                "INSERT INTO %1.orders VALUES (1, 'a', 0, '2026-01-09 00:00:00'), (2, 'b', 0, '2026-01-09 00:00:00')")
                .arg(sales));
        QString mart;
        if (rig.project.warehouse.isServer())
            mart = rig.project.warehouse.schema = rig.warehouseDatabase.name() + "_mart";
        rig.add(sales + ".orders", [](TableDefinition& table) { table.suffix = "C1"; });
        QCOMPARE(rig.run("2026-01-10 00:00:00"), "full +2");
        rig.sql("DELETE FROM " + sales + ".orders WHERE id = 1");
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "-1");
        QCOMPARE(rig.warehouse("SELECT id, DELETE_FLG FROM " + TableName{mart, "W_orders"}.text() + " ORDER BY id"),
                 "1|Y;2|N");
    }

    void aRowMovesBetweenPartitions()
    {
        Rig rig;
        const QString table = "CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(9), ver INTEGER, ts STAMP) "
                              "PARTITION BY RANGE (id)";
        rig.sql(table
                + (rig.sourceEngine() == postgresEngine
                       ? "; CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (100); CREATE TABLE high PARTITION "
                         "OF t DEFAULT"
                       : " (PARTITION low VALUES LESS THAN (100), PARTITION high VALUES LESS THAN MAXVALUE)"));
        rig.add("t", [](TableDefinition& each) { each.suffix = "C1"; });
        rig.fill(3, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        rig.sql("UPDATE t SET id = 200 WHERE id = 1; DELETE FROM t WHERE id = 2");
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "+1 -2 late 1");
        QCOMPARE(rig.loaded(), rig.wanted());
    }

    void deletesThatPassByPlainTriggers()
    {
        Rig rig;
        if (rig.sourceEngine() == mariaEngine) {
            rig.sql(
                "CREATE TABLE parent (id INTEGER PRIMARY KEY); CREATE TABLE t (id INTEGER PRIMARY KEY, v VARCHAR(9), "
                "ver INTEGER, ts STAMP, "
                "FOREIGN KEY (id) REFERENCES parent (id) ON DELETE CASCADE); INSERT INTO parent VALUES (1), (2), (3)");
            rig.add("t", [](TableDefinition& table) { table.suffix = "C1"; });
        } else {
            rig.addT(true);
        }
        rig.fill(3, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        rig.sql(rig.sourceEngine() == mariaEngine
                    ? "DELETE FROM parent WHERE id = 1"
                    : "SET session_replication_role = replica; DELETE FROM t WHERE id = 1");
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "-1");
        rig.sql("TRUNCATE t");
        QCOMPARE(rig.run("2026-01-12 00:00:00"), "-2");
    }

    /// With no lower limit at all, only a server that can be asked saves the row.
    void aTransactionThatStaysOpen_data()
    {
        QTest::addColumn<LoadMode>("load");
        QTest::newRow("merge") << LoadMode::Merge;
        if (backendUnderTest() != Backend::MariaDb)
            QTest::newRow("append") << LoadMode::Append;
    }
    void aTransactionThatStaysOpen()
    {
        QFETCH(LoadMode, load);
        Rig rig;
        const bool asks = rig.sourceEngine() == postgresEngine;
        TableDefinition& table = rig.addT();
        table.load = load;
        table.lower = Limit{asks ? 0 : oneHour};
        table.upper = Limit{load == LoadMode::Append ? oneSecond : 0};
        const auto pass = [&] { QThread::msleep(load == LoadMode::Append ? 1100 : 0); };
        rig.run({});

        const auto slow = rig.sourceDatabase.session();
        Transaction open(*slow, TransactionKind::Write);
        slow->execute("INSERT INTO t VALUES (1, 'slow', 0, CURRENT_TIMESTAMP(6))");
        rig.sql("INSERT INTO t VALUES (2, 'quick', 0, CURRENT_TIMESTAMP(6))");
        pass();
        QCOMPARE(rig.run({}), load == LoadMode::Merge ? "+1" : "nothing");
        QCOMPARE(rig.last.warnings.texts().join(' ').contains("has been open since"), asks);
        open.commit();
        QCOMPARE(rig.preview({})->window.isHeldOpen(), asks && load == LoadMode::Merge);
        QCOMPARE(rig.run({}), load == LoadMode::Merge ? "+1 =1 late 1" : "+2");
        QCOMPARE(rig.loaded(), "1|slow;2|quick");
    }
};

DD_SUITE(SessionsTest)
#include "SessionsTest.moc"
