#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {

/// Kinds of table that only one database has, and names that are nearly another's.
class AwkwardTablesTest : public QObject
{
    Q_OBJECT

    static constexpr const char* night = "2026-01-11 00:00:00";

    static QString valuesOf(const QJsonObject& report, const char* key)
    {
        QStringList values;
        for (const auto& table : report["tables"].toArray())
            values << table.toObject()[key].toString();
        return values.join(' ');
    }

private slots:
    void tablesThatDifferOnlyInCase()
    {
        Rig rig(Backend::Postgres, Backend::Postgres);
        rig.sql(R"(CREATE TABLE "Depot" (id int PRIMARY KEY); CREATE TABLE depot (id int PRIMARY KEY); )"
                R"(INSERT INTO "Depot" VALUES (1); INSERT INTO depot VALUES (2))");
        const QString project = rig.save();
        QCOMPARE(Cli({"table", "add", project, "Depot"}).status(), 0);
        QCOMPARE(valuesOf(Cli({"table", "add", project, "depot", "--json"}).json(), "target"), "W_DEPOT_2");
        QCOMPARE(Cli({"table", "add", project, "depot"}).status(), 2);
        QCOMPARE(Cli({"plan", "add", project, "p", "--after", "Depot=depot"}).status(), 0);
        QCOMPARE(valuesOf(Cli({"run", project, "depot", "--json"}).json(), "table"), "depot");
        QCOMPARE(Cli({"run", project, "--plan", "p"}).status(), 0);
        QCOMPARE(rig.warehouseDatabase.client("SELECT id FROM w_depot; SELECT id FROM w_depot_2"), "1;2");
        QCOMPARE(valuesOf(Cli({"table", "remove", project, "Depot", "--json"}).json(), "table"), "depot");
        QCOMPARE(valuesOf(Cli({"run", project, "--plan", "p", "--json"}).json(), "table"), "depot");
    }

    void columnsThatDifferOnlyInCase()
    {
        for (const Backend warehouse : {Backend::Postgres, Backend::Sqlite}) {
            Rig rig(Backend::Postgres, warehouse);
            rig.addT();
            rig.fill(1, "2025-01-01 00:00:00");
            rig.run(night);
            rig.sql("ALTER TABLE t ADD \"V\" text DEFAULT 'twin'");
            if (warehouse == Backend::Sqlite) {
                DD_CONTAINS(rig.findings(), "fault: SQLite cannot tell the columns v and V apart");
                continue;
            }
            QCOMPARE(rig.run(night), "full ~1");
            QCOMPARE(rig.warehouse("SELECT v, \"V\" FROM W_t"), "v1|twin");
        }
    }

    void neitherAParentsTriggersNorItsKeyHoldForItsChildren()
    {
        Rig rig(Backend::Postgres, Backend::MariaDb);
        rig.addT(true);
        rig.fill(1, "2025-01-01 00:00:00");
        rig.sql("CREATE TABLE child () INHERITS (t); INSERT INTO child VALUES (2, 'a', 0, '2025-01-01'), (3, 'b', 0, "
                "'2025-01-01')");
        QCOMPARE(rig.run(night), "full +3");
        rig.sql("DELETE FROM t WHERE id = 2");
        QCOMPARE(rig.run(night), "-1");
        rig.sql("INSERT INTO child VALUES (1, 'twin', 0, '2026-01-11 01:00')");
        DD_CONTAINS(rig.run(night), "have the key id = 1");
        rig.sql("DROP TABLE child");
        QCOMPARE(rig.run(night), "-1");
        QCOMPARE(rig.loaded(), "1|v1");
    }

    void aSystemVersionedTablesRowEndIsNoKey()
    {
        Rig rig(Backend::MariaDb, Backend::Sqlite);
        rig.sql("CREATE TABLE t (id INT PRIMARY KEY, v VARCHAR(9), ver INT, ts STAMP, since TIMESTAMP(6) AS ROW START, "
                "till TIMESTAMP(6) AS ROW END, PERIOD FOR SYSTEM_TIME (since, till)) WITH SYSTEM VERSIONING");
        QCOMPARE(rig.add("t", [](TableDefinition& table) { table.suffix = "C1"; }).key, QStringList{"id"});
        rig.fill(2, "2025-01-01 00:00:00");
        rig.run(night);
        rig.sql("DELETE FROM t WHERE id = 1");
        QCOMPARE(rig.run(night), "-1");
        rig.table().key << "till";
        DD_CONTAINS(rig.findings(), "Leave it out of the key");
    }

    void aPatternKeepsToTheUrlsDatabaseAndNamesWhatItLeavesOut()
    {
        Rig rig(Backend::MariaDb, Backend::Sqlite);
        Rig other(Backend::MariaDb, Backend::Sqlite);
        other.addT();
        rig.addT(true);
        rig.sql("CREATE TABLE orders_etl_log (id INT PRIMARY KEY)");
        Cli added({"table", "add", rig.save(), "*", "--json"});
        QCOMPARE(valuesOf(added.json(), "table"), "orders_etl_log");
        for (const QString& name :
             {other.sourceDatabase.name() + ".t", QString("S_ETL_D_IMG_C1"), QString("Already in the project: t")})
            DD_CONTAINS(added.err(), name);
        QCOMPARE(valuesOf(Cli({"table", "add", rig.project.file, other.sourceDatabase.name() + ".*", "--target",
                               "W_OTHER", "--json"})
                              .json(),
                          "table"),
                 other.sourceDatabase.name() + ".t");
    }
};

DD_SUITE(AwkwardTablesTest)

} // namespace dd::test

#include "AwkwardTablesTest.moc"
