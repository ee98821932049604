#include "models/verify/Verify.h"
#include "models/window/Stamp.h"
#include "tests/support/Cli.h"
#include "tests/support/Relay.h"
#include "tests/support/Rig.h"
#include "tests/support/Server.h"
#include "tests/support/Suite.h"

#include <future>

namespace dd::test {

/// Servers that are set up, migrated or replicated in ways of their own.
class SurroundingsTest : public QObject
{
    Q_OBJECT

    static bool isPostgres() { return backendUnderTest() != Backend::MariaDb; }

private slots:
    void aTableThatIsRewrittenWhileItsReaderWaits_data()
    {
        QTest::addColumn<QString>("reader");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a first load") << "first"
                                      << "full +1000";
        QTest::newRow("a comparison of keys") << "run"
                                              << "nothing";
        QTest::newRow("Verify") << "verify"
                                << "1000";
        QTest::newRow("Verify, in the warehouse") << "verify target"
                                                  << "1000";
        QTest::newRow("the preview") << "preview"
                                     << "0";
    }
    void aTableThatIsRewrittenWhileItsReaderWaits()
    {
        QFETCH(QString, reader);
        QFETCH(QString, expected);
        const bool inTarget = reader == "verify target";
        Rig rig(backendUnderTest(), inTarget && isPostgres() ? Backend::Postgres : backendUnderTest());
        rig.addT().deletes = DeleteDetection::Compare;
        rig.fill(1000, "2025-01-01 00:00:00");
        if (reader != "first")
            rig.run("2026-01-10 00:00:00");

        const auto migrator = (inTarget ? rig.warehouseDatabase : rig.sourceDatabase).session();
        const QString table = inTarget ? "W_t" : "t";
        executeAll(*migrator, (isPostgres() ? QString("BEGIN; ALTER TABLE %1 ALTER ver TYPE BIGINT")
                                            : QString("LOCK TABLES %1 WRITE"))
                                  .arg(table));
        auto reading = std::async(std::launch::async, [&] {
            if (reader.startsWith("verify"))
                return QString::number(verifyTable(rig.project, "t").counts.equal);
            if (reader != "preview")
                return rig.run("2026-01-11 00:00:00", {}, {.allowMassDelete = true, .firstPause = {}});
            const PreviewPtr preview = rig.preview("2026-01-11 00:00:00");
            return QString::number(preview->counts(preview->window)[Verdict::Deleted]);
        });
        const QString waiters =
            isPostgres() ? "SELECT COUNT(*) FROM pg_locks WHERE NOT granted"
                         : "SELECT COUNT(*) FROM information_schema.PROCESSLIST WHERE STATE LIKE '%metadata lock'";
        QTRY_COMPARE_WITH_TIMEOUT(rig.source(waiters), "1", 30'000);
        executeAll(*migrator, isPostgres() ? "COMMIT" : "ALTER TABLE " + table + " MODIFY ver BIGINT; UNLOCK TABLES");
        QCOMPARE(reading.get(), expected);
    }

    void noDefaultOfTheServerCutsARunShortOrAltersIt()
    {
        Rig rig;
        rig.addT(true).deletes = DeleteDetection::Compare;
        rig.fill(3, "2026-01-09 00:00:00");
        rig.sql("CREATE TABLE u (id INTEGER PRIMARY KEY, n " + QString(isPostgres() ? "INTEGER[]" : "INTEGER")
                + "); INSERT INTO u VALUES (1, " + (isPostgres() ? "'{NULL}')" : "NULL)"));
        rig.add("u");
        // Each read outlasts the timeouts, and the other database is idle meanwhile.
        rig.table().filter = isPostgres() ? "id <> 1 OR pg_sleep(0.6) IS NOT NULL" : "id <> 1 OR SLEEP(0.6) = 0";

        const QStringList settings = isPostgres() ? QStringList{"statement_timeout = 500",
                                                                "idle_in_transaction_session_timeout = 500",
                                                                "default_transaction_read_only = on",
                                                                "default_transaction_isolation = serializable",
                                                                "array_nulls = off",
                                                                "quote_all_identifiers = on",
                                                                "transform_null_equals = on",
                                                                "DateStyle = 'German'",
                                                                "exit_on_error = on"}
                                                  : QStringList{"max_statement_time = 0.5",
                                                                "idle_transaction_timeout = 1",
                                                                "idle_write_transaction_timeout = 1",
                                                                "sql_select_limit = 2",
                                                                "max_join_size = 2",
                                                                "sql_safe_updates = 1",
                                                                "completion_type = 'RELEASE'",
                                                                "tx_read_only = 1",
                                                                "sql_auto_is_null = 1"};
        for (const QString& setting : settings)
            rig.sql((isPostgres() ? "ALTER ROLE admin SET " : "SET GLOBAL ") + setting);
        const auto undo = qScopeGuard([&] {
            for (const QString& setting : settings)
                rig.sql((isPostgres() ? "ALTER ROLE admin RESET %1" : QString("SET GLOBAL %1 = DEFAULT"))
                            .arg(setting.section(' ', 0, 0)));
        });

        QCOMPARE(rig.run("2026-01-10 00:00:00", {}, {.retries = 0}), "full +3");
        rig.sql("DELETE FROM t WHERE id = 3");
        QCOMPARE(rig.run("2026-01-11 00:00:00", {}, {.retries = 0}), "-1");
        QCOMPARE(rig.warnings(), "");
        QCOMPARE(rig.loaded(), "1|v1;2|v2");
        QCOMPARE(rig.warehouse("SELECT n FROM W_u"), isPostgres() ? "{NULL}" : "NULL");
    }

    void checkForeseesAViewThatCannotBeBuilt()
    {
        Rig rig;
        rig.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(9), ver INTEGER, ts STAMP)");
        const QString account = rig.sourceDatabase.server()->newAccount("secret");
        rig.sql("GRANT SELECT ON t TO " + account);
        rig.project.source = rig.sourceDatabase.endpoint(account).with({.password = "secret"});
        rig.add("t").suffix = "C1";
        rig.sourceDatabase.client(Cli({"scripts", rig.save()}, {"DELTADESK_SOURCE_PASSWORD=secret"}).out());

        const QString remedy = "deltadesk-cli connection set " + rig.project.file + " source --views off";
        DD_CONTAINS(rig.findings(), remedy);
        QCOMPARE(rig.run("2026-01-10 00:00:00"), "full");
        DD_CONTAINS(rig.warnings(), remedy);

        rig.sql(rig.findings().split('\n').filter(remedy).value(0).section(remedy, 1));
        QVERIFY2(!rig.findings().contains("view"), qPrintable(rig.findings()));
        QVERIFY(!rig.application->describe("V_t"));
        rig.run("2026-01-11 00:00:00");
        QCOMPARE(rig.warnings(), "");
    }

    void aTriggerThatWasOffForAWhile()
    {
        Rig rig;
        rig.addT(true);
        rig.fill(2, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        if (isPostgres()) {
            rig.sql("ALTER TABLE t DISABLE TRIGGER ALL; DELETE FROM t WHERE id = 1; ALTER TABLE t ENABLE TRIGGER ALL");
        } else {
            const QString creation = rig.application->rows("SHOW CREATE TRIGGER S_ETL_D_TRG_C1").at(0).at(2).text();
            rig.sql("DO SLEEP(0.02); DROP TRIGGER S_ETL_D_TRG_C1; DELETE FROM t WHERE id = 1");
            rig.application->execute(creation);
        }
        QCOMPARE(verifyTable(rig.project, "t").counts.extra, 1);
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "full =1 -1");
        DD_CONTAINS(rig.last.fullReason.text(), "triggers were disabled");
        QCOMPARE(rig.run("2026-01-12 00:00:00"), "nothing");
    }

    void aPartitionThatIsTruncated()
    {
        Rig rig;
        rig.sql(QString("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(9), ver INTEGER, ts STAMP) "
                        "PARTITION BY RANGE (id)")
                + (isPostgres() ? "; CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (2); CREATE TABLE high "
                                  "PARTITION OF t DEFAULT"
                                : " (PARTITION low VALUES LESS THAN (2), PARTITION high VALUES LESS THAN MAXVALUE)"));
        rig.add("t", [](TableDefinition& table) { table.suffix = "C1"; });
        rig.fill(3, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        rig.sql(isPostgres() ? "TRUNCATE low" : "ALTER TABLE t TRUNCATE PARTITION low");
        // MariaDB shows no sign of it.
        QCOMPARE(rig.run("2026-01-11 00:00:00"), isPostgres() ? "-1" : "nothing");
        QCOMPARE(verifyTable(rig.project, "t").counts.extra, isPostgres() ? 0 : 1);
    }

    void aTableWithoutSnapshots()
    {
        if (isPostgres())
            QSKIP("All of PostgreSQL's tables have them");
        Rig rig;
        rig.addT();
        rig.sql("ALTER TABLE t ENGINE=MyISAM");
        DD_CONTAINS(rig.findings(), "its writers wait while it is read");
    }

    void aStandbyIsTheSameSourceAndAnotherServerIsNot()
    {
        Rig rig;
        Server primary(backendUnderTest(), {.hasReplicas = true});
        const QString database = rig.sourceDatabase.name(); // As on the shared server, which is a stranger to it.
        primary.admin().execute("CREATE DATABASE " + database);
        const Endpoint stranger = rig.project.source;
        rig.addT().deletes = DeleteDetection::Compare;
        rig.project.source = atPort(stranger, primary.port());
        const auto application = Endpoint::fromUrl(primary.url(database), {}).openOther(Access::Write);
        executeAll(*application,
                   "CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(50), ver INTEGER, ts STAMP); "
                   "INSERT INTO t VALUES (1, 'old', 0, '2025-01-01 00:00:00')");
        QCOMPARE(rig.run({}), "full +1");

        rig.project.source = stranger;
        DD_CONTAINS(rig.run({}), "another database");

        const Server standby(backendUnderTest(), {.primary = &primary});
        application->execute("INSERT INTO t VALUES (2, 'new', 0, CURRENT_TIMESTAMP(6))");
        const auto rowsOnStandby = [&] {
            qint64 count = 0;
            errorOf([&] {
                count = Endpoint::fromUrl(standby.url(database), {})
                            .openOther(Access::Read)
                            ->scalar("SELECT COUNT(*) FROM t")
                            .integer();
            });
            return count;
        };
        QTRY_COMPARE_WITH_TIMEOUT(rowsOnStandby(), 2, 30'000);
        rig.project.source = atPort(stranger, standby.port());
        QCOMPARE(rig.run({}), "+1");

        // It stops following, and misses a row that the primary hands out.
        if (isPostgres()) {
            executeAll(standby.admin(), "ALTER SYSTEM SET primary_conninfo = ''; SELECT pg_reload_conf()");
            QTRY_COMPARE_WITH_TIMEOUT(primary.admin().scalar("SELECT COUNT(*) FROM pg_stat_replication").integer(), 0,
                                      30'000);
        } else {
            standby.admin().execute("STOP SLAVE");
            QCOMPARE(rig.run({}), "=1");
            DD_CONTAINS(rig.warnings(), "not following its primary");
            return;
        }
        executeAll(*application, "INSERT INTO t VALUES (3, 'lost', 0, CURRENT_TIMESTAMP(6)); SELECT pg_switch_wal()");
        rig.project.source = atPort(stranger, primary.port());
        QCOMPARE(rig.run({}), "+1 =1");
        standby.admin().execute("SELECT pg_promote()");
        rig.project.source = atPort(stranger, standby.port());
        QCOMPARE(rig.run({}), "full =2 -1");
        DD_CONTAINS(rig.last.fullReason.text(), "failover");
    }
};

DD_SUITE(SurroundingsTest)

} // namespace dd::test

#include "SurroundingsTest.moc"
