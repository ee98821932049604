#include "tests/support/Distance.h"
#include "tests/support/Suite.h"

namespace dd::test {

class RoundTripsTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (backendUnderTest() != Backend::Postgres)
            QSKIP("Only libpq sends several statements at once");
    }

    void anIdleTableTakesFew()
    {
        Rig rig;
        const double trips = roundTripsOfIdleTable(rig, DeleteDetection::Compare);
        QVERIFY2(trips <= 15, qPrintable(QString::number(trips)));
    }

    void aPostedFailureStopsWhatFollowsIt()
    {
        Rig rig;
        rig.warehouseSql("CREATE TABLE a (n INTEGER PRIMARY KEY)");
        const auto warehouse = rig.project.warehouse.openWarehouse(Access::Write);
        warehouse->post("INSERT INTO a VALUES (?)", {qint64(1)});
        warehouse->post("INSERT INTO a VALUES (?)", {qint64(1)});
        DD_CONTAINS(refusal([&] {
                        Transaction transaction(*warehouse, TransactionKind::Write);
                        warehouse->post("INSERT INTO a VALUES (2)");
                        transaction.commit();
                    }),
                    "duplicate key");
        warehouse->post("INSERT INTO nowhere VALUES (3)");
        DD_CONTAINS(refusal([&] { warehouse->execute("INSERT INTO a VALUES (4)"); }), "nowhere");
        warehouse->execute("INSERT INTO a VALUES (5)");
        QCOMPARE(rig.warehouse("SELECT n FROM a"), "5");
    }

    void whatIsPostedBelongsToItsOwnTransaction()
    {
        Rig rig;
        rig.warehouseSql("CREATE TABLE a (n INTEGER)");
        const auto warehouse = rig.project.warehouse.openWarehouse(Access::Write);
        for (const bool reachesServer : {false, true}) {
            warehouse->post("INSERT INTO a VALUES (1)");
            const Transaction undone(*warehouse, TransactionKind::Write);
            warehouse->post("INSERT INTO a VALUES (2)");
            if (reachesServer)
                QCOMPARE(warehouse->scalar("SELECT SUM(n) FROM a").integer(), 4);
        }
        QCOMPARE(rig.warehouse("SELECT n FROM a"), "1;1");
    }

    void aForeseenAnswerServesOnceAndNotPastAChange()
    {
        Rig rig;
        rig.warehouseSql("CREATE TABLE a (n INTEGER)");
        const auto warehouse = rig.project.warehouse.openWarehouse(Access::Write);
        const QString count = "SELECT COUNT(*) FROM a";
        const QueryPrefetch prefetch(*warehouse, {{count}, {"SELECT 1 FROM nowhere"}});
        warehouse->scalar("SELECT 1");
        warehouse->execute("INSERT INTO a VALUES (1)");
        QCOMPARE(warehouse->scalar(count).integer(), 1);

        const QueryPrefetch again(*warehouse, {{count}});
        warehouse->scalar(count);
        rig.warehouseSql("INSERT INTO a VALUES (2)");
        QCOMPARE(warehouse->scalar(count).integer(), 2);
    }

    void aForeseenFailureInASnapshotIsNamed()
    {
        Rig rig;
        const auto source = rig.project.source.openSource(Access::Read);
        const Snapshot snapshot(*source, {}, {{.sql = "SELECT 1 FROM nowhere", .isStreamed = true}});
        DD_CONTAINS(refusal([&] { source->scalar("SELECT 1"); }), "nowhere");
    }
};

DD_SUITE(RoundTripsTest)

} // namespace dd::test

#include "RoundTripsTest.moc"
