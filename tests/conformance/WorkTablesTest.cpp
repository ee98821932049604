#include "models/run/chunks/ChunkLedger.h"
#include "models/state/Repository.h"
#include "models/state/SourceCursor.h"
#include "tests/support/Format2Site.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace dd::test {

/// The work tables of a first load stay for as long as it can resume, and no longer.
class WorkTablesTest : public QObject
{
    Q_OBJECT

    static QString workTables(Rig& rig)
    {
        static const QRegularExpression name("^W_ETL_(LOAD|PIECES|WORK)", QRegularExpression::CaseInsensitiveOption);
        return tablesOf(*rig.analyst).filter(name).join(", ");
    }

    static RunOptions chunksOf(const QString& table)
    {
        RunOptions options;
        options.tables = QStringList{table};
        options.connections = 1;
        options.rowsInChunk = 10;
        return options;
    }

    /// Stops it when some of its chunks have committed.
    static void stopLoad(Rig& rig, const QString& table)
    {
        rig.onRows = [&] {
            if (rig.progress.rows >= 30)
                rig.cancellation.request();
        };
        const QString outcome = rig.run("2026-01-10 00:00:00", {}, chunksOf(table));
        rig.onRows = nullptr;
        QCOMPARE(outcome, "cancelled");
        QVERIFY(ChunkLedger(*rig.analyst, rig.project.table(table)).outcome().rows > 0);
    }

    static void expectToResume(Rig& rig, const QString& table)
    {
        DD_CONTAINS(rig.run("2026-01-11 00:00:00", {}, chunksOf(table)), "full +100 but extracted");
    }

    /// The tables t and `other`, which both read the 100 rows of t.
    static void addTables(Site& site, const std::function<void(TableDefinition&)>& adjust = {})
    {
        site.addT(false, adjust);
        site.fill(100, "2025-01-01 00:00:00");
        TableDefinition other{.name = "other", .key = site.table().key, .deltaColumns = site.table().deltaColumns};
        other.from = "t";
        site.project.tables.push_back(other);
        site.save();
    }

private slots:
    void init()
    {
        if (warehouseUnderTest() == Backend::Trino && !QString(QTest::currentTestFunction()).contains("Format2"))
            QSKIP("Trino loads no table in chunks");
    }

    void removingTheTableDropsThem()
    {
        Site site;
        addTables(site);
        stopLoad(site, "t");
        stopLoad(site, "other");
        DD_CONTAINS(site.cli("table remove PROJECT t"), "Dropped the work tables of an earlier load of W_t,");
        QCOMPARE(workTables(site).toUpper(), "W_ETL_LOAD_W_OTHER, W_ETL_PIECES_W_OTHER");
        expectToResume(site, "other");
        QCOMPARE(workTables(site), "");
    }

    void theNextRunDropsThemAfterAnyOtherEdit_data()
    {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QString>("target");
        QTest::newRow("removed") << "remove"
                                 << "W_t";
        QTest::newRow("shared") << "share"
                                << "W_t";
        QTest::newRow("another target") << "retarget"
                                        << "W_t";
        QTest::newRow("a name that is shortened") << "remove"
                                                  << "W_" + QString(55, 'x');
        if (warehouseUnderTest() == Backend::Postgres || warehouseUnderTest() == Backend::DuckDb)
            QTest::newRow("another schema") << "remove"
                                            << "elsewhere.w_t";
    }
    void theNextRunDropsThemAfterAnyOtherEdit()
    {
        QFETCH(QString, edit);
        QFETCH(QString, target);
        Site site;
        if (target.contains('.'))
            site.warehouseSql("CREATE SCHEMA elsewhere");
        addTables(site, [&](TableDefinition& table) { table.target = target; });
        stopLoad(site, "t");
        const TableName rows = ChunkLedger(*site.analyst, site.table()).rowsPlace();
        if (edit == "remove")
            site.project.remove("t");
        else if (edit == "share")
            site.table().datasource = 1;
        else
            site.table().target = "W_new";
        QCOMPARE(site.run("2026-01-11 00:00:00"), "full +100");
        QCOMPARE(workTables(site), "");
        QVERIFY(!site.analyst->find(rows));
    }

    void thoseOfAPausedTableAnotherProjectOrALiveRunStay()
    {
        Site site;
        addTables(site);
        stopLoad(site, "t");
        const Project whole = site.project;
        const auto runOther = [&] {
            site.run("2026-01-10 00:00:00", {}, chunksOf("other"));
            QCOMPARE(site.last.status, RunStatus::Completed);
        };

        site.table().paused = true;
        runOther();
        site.project.remove("t");
        {
            const auto lock = Repository(site.analyst.get()).lockTarget("W_t");
            runOther();
        }
        site.project.id = randomToken();
        runOther();

        site.project = whole;
        expectToResume(site, "t");
    }

    void theNextRunDropsThemAfterAKillJustAfterTheCommit_data()
    {
        QTest::addColumn<bool>("history");
        QTest::newRow("the rows became the target") << false;
        QTest::newRow("the rows were copied") << true;
    }
    void theNextRunDropsThemAfterAKillJustAfterTheCommit()
    {
        QFETCH(bool, history);
        Site site;
        addTables(site, [&](TableDefinition& table) {
            table.history = history ? std::optional(QStringList()) : std::nullopt;
        });
        // The tables are put back as they stood before the commit, which is how such a kill leaves them.
        const QStringList left =
            history ? QStringList{"W_ETL_PIECES_W_t", "W_ETL_LOAD_W_t"} : QStringList{"W_ETL_PIECES_W_t"};
        stopLoad(site, "t");
        for (const QString& table : left)
            site.warehouseSql(QString("CREATE TABLE backup_%1 AS SELECT * FROM %1").arg(table));
        expectToResume(site, "t");
        QCOMPARE(workTables(site), "");
        for (const QString& table : left)
            site.warehouseSql(QString("ALTER TABLE backup_%1 RENAME TO %1").arg(table));

        QCOMPARE(site.run("2026-01-12 00:00:00", {}, chunksOf("t")), "nothing");
        QCOMPARE(workTables(site), "");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_t"), "100");
    }

    void aSharedPartAndATargetOfALikeNameKeepTheirOwn()
    {
        Site site;
        addTables(site, [](TableDefinition& table) { table.datasource = 2; });
        site.project.table("other").target = site.analyst->dialect().ownName("W_t_2");
        stopLoad(site, "t");
        stopLoad(site, "other");
        expectToResume(site, "t");
        expectToResume(site, "other");
        QCOMPARE(site.seen("SELECT COUNT(DISTINCT id) FROM W_t UNION ALL SELECT COUNT(DISTINCT id) FROM W_t_2"),
                 "100;100");
        QCOMPARE(workTables(site), "");
    }

    void aSharedPartResumesUnderTheNamesOfTheSecondRelease()
    {
        Site site;
        addTables(site, [](TableDefinition& table) { table.datasource = 2; });
        stopLoad(site, "t");
        QJsonObject start =
            QJsonDocument::fromJson(
                site.warehouse("SELECT DEFINITION FROM W_ETL_PIECES2_W_t WHERE PIECE_TOKEN = 'start'").toUtf8())
                .object();
        for (const char* key : {"warehouse", "target", "datasource"})
            start.remove(key);
        site.analyst->execute("UPDATE W_ETL_PIECES2_W_t SET DEFINITION = ? WHERE PIECE_TOKEN = 'start'",
                              {QString(QJsonDocument(start).toJson())});
        site.warehouseSql("ALTER TABLE W_ETL_PIECES2_W_t RENAME TO W_ETL_PIECES_W_t_2; ALTER TABLE W_ETL_LOAD2_W_t "
                          "RENAME TO W_ETL_LOAD_W_t_2");
        expectToResume(site, "t");
        QCOMPARE(workTables(site), "");
    }

    void removingATableDropsThoseOfFormat2()
    {
        if (isMySql(warehouseUnderTest()))
            QSKIP("MySQL has no fixtures");
        Format2Site site;
        QVERIFY(!workTables(site).isEmpty());
        DD_CONTAINS(site.cli("table remove PROJECT large"), "Dropped the work tables");
        QCOMPARE(workTables(site), "");
        if (site.analyst->capabilities().keepsSnapshots) // The load had changed rows already, so it was finished.
            QCOMPARE(site.seen("SELECT COUNT(*) FROM W_large_HIST"), "20");
    }
};

DD_SUITE(WorkTablesTest)

} // namespace dd::test

#include "WorkTablesTest.moc"
