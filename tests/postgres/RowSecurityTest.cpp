#include "models/admin/RefreshValue.h"
#include "models/state/Checkpoint.h"
#include "models/verify/Verify.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Server.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// Policies that hide rows from the extracting account. Each test starts with three loaded rows.
class RowSecurityTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Rig> rig;
    QString account;

    void hideRow(int id)
    {
        rig->sql(QString("ALTER TABLE t ENABLE ROW LEVEL SECURITY; DROP POLICY IF EXISTS p ON t; CREATE POLICY p ON t "
                         "USING (id <> %1)")
                     .arg(id));
    }

private slots:
    void init()
    {
        rig = std::make_unique<Rig>();
        rig->addT().deletes = DeleteDetection::Compare;
        rig->fill(3, "2025-01-01 00:00:00");
        account = rig->sourceDatabase.server()->newAccount("secret");
        rig->sql("GRANT SELECT ON t TO " + account);
        rig->project.source = rig->sourceDatabase.endpoint(account).with({.password = "secret"});
        QCOMPARE(rig->run("2026-01-10 00:00:00"), "full +3");
    }

    void cleanup() { rig.reset(); }

    void aViewThatIsNarrowFromTheStartIsNotVerifiedUntilAccepted()
    {
        hideRow(1);
        rig->table().target = "W_narrow";
        const auto isProven = [this] { return recordedFindings(rig->project, "t").evidence.provenAt.has_value(); };
        for (const QString outcome : {"full +2", "nothing"}) {
            QCOMPARE(rig->run("2026-01-11 00:00:00"), outcome);
            DD_CONTAINS(rig->warnings(), "--accept-source");
            QVERIFY(!verifyTable(rig->project, "t").isProof());
            QVERIFY(!isProven());
        }
        acceptSource(rig->project, "t");
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "nothing");
        QCOMPARE(rig->warnings(), "");
        QVERIFY(verifyTable(rig->project, "t").isProof());
        QVERIFY(isProven());
    }

    void nothingIsDeletedUntilTheNarrowerViewIsAccepted()
    {
        hideRow(1);
        DD_CONTAINS(rig->run("2026-01-11 00:00:00"), "--accept-source");
        DD_CONTAINS(rig->run("2026-01-11 00:00:00", {}, {.full = true, .allowMassDelete = true}),
                    "failed: Row security on t");
        DD_CONTAINS(rig->findings(), "fault: Row security on t");
        Cli verify({"verify", rig->save(), "--repair"}, {"DELTADESK_SOURCE_PASSWORD=secret"});
        QCOMPARE(verify.status(), 1);
        DD_CONTAINS(verify.out(), "Not verified");
        DD_CONTAINS(verify.err(), "Verify cannot see those");
        QCOMPARE(rig->loaded(), "1|v1;2|v2;3|v3");

        acceptSource(rig->project, "t");
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "full =2 -1");
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "nothing");
        QCOMPARE(rig->warnings(), "");
        DD_CONTAINS(verifyTable(rig->project, "t").summary(), "Of the rows that the account may see");
        DD_CONTAINS(recordedFindings(rig->project, "t").verification.value().summary(),
                    "Of the rows that the account may see");

        hideRow(2);
        DD_CONTAINS(rig->run("2026-01-13 00:00:00"), "--accept-source");
        rig->sql("CREATE POLICY etl ON t TO " + account + " USING (true)");
        QCOMPARE(rig->run("2026-01-13 00:00:00"), "full +1 =2");
        DD_CONTAINS(verifyTable(rig->project, "t").summary(), "Nothing is lost");
    }

    void aPolicyThatComesDuringTheRun()
    {
        const auto late = [this](Step step) { step == Step::Extract ? hideRow(1) : void(); };
        DD_CONTAINS(rig->run("2026-01-11 00:00:00", late, {.firstPause = {}}), "--accept-source");
        QCOMPARE(rig->loaded(), "1|v1;2|v2;3|v3");
    }

    void aPolicyBehindAView()
    {
        rig->sql("CREATE VIEW w AS SELECT * FROM t; ALTER VIEW w OWNER TO " + account);
        rig->project.tables.clear();
        rig->add("w").deletes = DeleteDetection::Compare;
        QCOMPARE(rig->run("2026-01-10 00:00:00"), "full +3");
        hideRow(1);
        DD_CONTAINS(rig->run("2026-01-11 00:00:00"), "failed: Row security on t");
    }

    void aTargetOfTheFirstReleaseAdoptsAViewThatCostsItNoRow()
    {
        rig->warehouseSql("UPDATE W_ETL_REFRESH_DT SET ORIGIN = NULL");
        hideRow(1);
        DD_CONTAINS(rig->run("2026-01-11 00:00:00"), "--accept-source");
        hideRow(9);
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "nothing");
    }

    void aPolicyInTheWarehouseFailsTheRun()
    {
        Rig both(Backend::Postgres, Backend::Postgres);
        both.addT();
        both.warehouseSql("GRANT CREATE ON SCHEMA public TO " + account);
        both.project.warehouse = both.warehouseDatabase.endpoint(account).with({.password = "secret"});
        both.fill(1, "2026-01-09 00:00:00");
        QCOMPARE(both.run("2026-01-10 00:00:00"), "full +1");
        both.warehouseSql("ALTER TABLE W_t ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY");
        DD_CONTAINS(both.run("2026-01-11 00:00:00"), "row-level security");
    }
};

DD_SUITE(RowSecurityTest)

} // namespace dd::test

#include "RowSecurityTest.moc"
