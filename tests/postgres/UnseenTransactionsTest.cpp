#include "tests/support/Rig.h"
#include "tests/support/Server.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// Transactions that may yet commit old timestamps, and that are not an ordinary client's.
class UnseenTransactionsTest : public QObject
{
    Q_OBJECT

private slots:
    void aSessionThatIsNotTrackedIsReported()
    {
        Rig rig;
        rig.addT();
        const auto untracked = rig.sourceDatabase.session();
        untracked->execute("SET track_activities = off");
        rig.run({});
        QCOMPARE(rig.warnings(), ""); // Whatever it begins from now on is later than the window.

        const Transaction open(*untracked, TransactionKind::Write);
        untracked->execute("INSERT INTO t VALUES (1, 'slow', 0, CURRENT_TIMESTAMP)");
        rig.run({});
        DD_CONTAINS(rig.warnings(), "track_activities is off");
    }

    void aServerThatTracksNothingIsReported()
    {
        Rig rig;
        rig.addT();
        rig.sql("ALTER DATABASE " + rig.sourceDatabase.name() + " SET track_activities = off");
        rig.run({});
        DD_CONTAINS(rig.warnings(), "track_activities is off");
        DD_CONTAINS(rig.findings(), "track_activities is off");
    }

    /// A subscription's worker is a background worker, as pg_cron's are, and comes with the server.
    void aBackgroundWorkerHoldsTheWindowAndASubscriberIsReported()
    {
        Server server(backendUnderTest());
        server.admin().execute("ALTER SYSTEM SET wal_level = logical");
        server.stop();
        server.restart();
        const auto open = [&](const QString& database) {
            server.admin().execute("CREATE DATABASE " + database);
            auto session = Endpoint::fromUrl(server.url(database), {}).openOther(Access::Write);
            session->execute("CREATE TABLE t (id INTEGER PRIMARY KEY, v VARCHAR(50), ver INTEGER, ts TIMESTAMP)");
            return session;
        };
        const auto publisher = open("publisher");
        const auto subscriber = open("subscriber");
        publisher->execute("CREATE PUBLICATION everything FOR ALL TABLES");
        publisher->rows("SELECT pg_create_logical_replication_slot('feed', 'pgoutput')");
        // The worker stamps each row, and then waits for a lock that this test holds.
        subscriber->execute("CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS "
                            "'BEGIN NEW.ts := now(); PERFORM pg_advisory_xact_lock(1); RETURN NEW; END'");
        executeAll(*subscriber, "CREATE TRIGGER slow BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION slow(); "
                                "ALTER TABLE t ENABLE ALWAYS TRIGGER slow; SELECT pg_advisory_lock(1)");
        subscriber->execute(QString("CREATE SUBSCRIPTION feed CONNECTION '%1' PUBLICATION everything "
                                    "WITH (create_slot = false, copy_data = false)")
                                .arg(server.url("publisher")));

        Rig rig(Backend::Sqlite, Backend::Sqlite);
        TableDefinition& table = rig.addT();
        table.lower = Limit{0};
        table.deletes = DeleteDetection::Ignore; // So that only the window can find the row.
        const bool isOdbc = backendUnderTest() == Backend::Odbc;
        rig.project.source = Endpoint::fromUrl(isOdbc ? server.odbcUrl("subscriber") : server.url("subscriber"), {});
        QCOMPARE(rig.run({}), "full");
        DD_CONTAINS(rig.warnings(), "logical subscriber");

        publisher->execute("INSERT INTO t (id, v) VALUES (1, 'slow')");
        const auto waiting = [&] {
            return subscriber->scalar("SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted");
        };
        QTRY_COMPARE_WITH_TIMEOUT(waiting().integer(), 1, 30'000);
        QCOMPARE(rig.run({}), "nothing");
        DD_CONTAINS(rig.warnings(), "worker), has been open since");

        subscriber->rows("SELECT pg_advisory_unlock(1)");
        QTRY_COMPARE_WITH_TIMEOUT(subscriber->scalar("SELECT COUNT(*) FROM t").integer(), 1, 30'000);
        QCOMPARE(rig.run({}), "+1 late 1");
        QCOMPARE(rig.warehouseDatabase.client("SELECT v FROM W_t;"), "slow");
    }
};

DD_SUITE(UnseenTransactionsTest)

} // namespace dd::test

#include "UnseenTransactionsTest.moc"
