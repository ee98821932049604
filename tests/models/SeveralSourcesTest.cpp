#include "models/project/ProjectFile.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dd::test {
namespace {

constexpr const char* createT =
    "CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(20), ver INTEGER, ts STAMP)";

void addTFromBoth(Site& site, Backend second, const QString& options = "--deletes compare")
{
    site.addSecondSource(second);
    const QString fill = QString(createT) + "; INSERT INTO t VALUES (1, 'one', 0, '2026-01-01 00:00:00')";
    site.sql(fill);
    site.secondSql(QString(fill).replace("(id", "(ID").replace("(20)", "(40)"));
    site.cli("table add PROJECT t " + options);
    site.cli("table add PROJECT t --source us --name us_t " + options);
}

} // namespace

class SeveralSourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void sourcesOfTwoKindsShareATarget_data()
    {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("second");
        QTest::addColumn<int>("warehouse");
        const auto add = [](Backend first, Backend second, Backend warehouse) {
            QTest::newRow(qPrintable(backendNames.of(warehouse))) << int(first) << int(second) << int(warehouse);
        };
        add(Backend::Postgres, Backend::Sqlite, Backend::Postgres);
        add(Backend::MariaDb, Backend::Postgres, Backend::MariaDb);
        add(Backend::Sqlite, Backend::MariaDb, Backend::Sqlite);
    }
    void sourcesOfTwoKindsShareATarget()
    {
        QFETCH(int, first);
        QFETCH(int, second);
        QFETCH(int, warehouse);
        Site site{Backend(first), Backend(warehouse)};
        addTFromBoth(site, Backend(second), "--shared --target W_T --history --change-log --index v");
        const QString wide(40, 'w');
        site.secondSql("UPDATE t SET v = '" + wide + '\'');
        QCOMPARE(site.runAsOf("2026-01-20 00:00:00"), "full +1; full +1");
        QCOMPARE(site.runAsOf("2026-01-21 00:00:00", {"--full"}), "full =1; full =1");
        for (const char* table : {"W_T", "W_T_HIST", "W_T_CHG"})
            QCOMPARE(site.seen(QString("SELECT id, v FROM %1 ORDER BY DATASOURCE_NUM_ID").arg(table)),
                     "1|one;1|" + wide);
        QCOMPARE(site.cli("verify PROJECT"), "");
    }

    void aSourceThatIsDownFailsOnlyItsOwnTables()
    {
        Site site;
        addTFromBoth(site, Backend::Sqlite);
        QCOMPARE(site.runAsOf("2026-01-20 00:00:00"), "full +1; full +1");
        QVERIFY(QFile::rename(site.project.source.path, site.folder.filePath("away.db")));
        const QString outcomes = site.runAsOf("2026-01-21 00:00:00");
        QVERIFY2(outcomes.startsWith("failed") && outcomes.endsWith("; nothing"), qPrintable(outcomes));
        QVERIFY(QFile::rename(site.folder.filePath("away.db"), site.project.source.path));
        QCOMPARE(site.runAsOf("2026-01-21 00:00:00", {"--restart"}), "nothing");

        QVERIFY(QFile::remove(site.project.sourceNamed("us").path));
        DD_CONTAINS(site.cli("check PROJECT"), "The source us reports");
    }

    void eachHasItsOwnZoneAndItsOwnImageTables()
    {
        Site site;
        addTFromBoth(site, Backend::Sqlite, "--suffix C1 --lower 1d");
        site.cli("connection set PROJECT us --source-time-zone Asia/Tokyo");
        DD_CONTAINS(site.cli("scripts PROJECT"), "--source");
        QCOMPARE(site.cli("scripts PROJECT --source us"), "");
        QCOMPARE(site.cli("scripts PROJECT --apply"), "");
        QCOMPARE(site.runAsOf("2026-01-20 09:00:00"), "full +1; full +1");
        QCOMPARE(site.warehouse("SELECT REFRESH_VALUE FROM W_ETL_REFRESH_DT ORDER BY TARGET_KEY"),
                 "2026-01-20 09:00:00;2026-01-20 00:00:00");
        site.secondSql("DELETE FROM t");
        QCOMPARE(site.runAsOf("2026-01-21 09:00:00"), "nothing; -1");
    }

    void eachHasItsOwnLogin()
    {
        Endpoint source = Endpoint::fromUrl("postgresql://127.0.0.1/crm", {});
        QCOMPARE(source.variablePrefix(Side::Source), "DELTADESK_SOURCE_");
        source.name = "us-west";
        QCOMPARE(source.variablePrefix(Side::Source), "DELTADESK_US_WEST_");

        Site site;
        site.addSecondSource(Backend::Postgres);
        site.environment << "DELTADESK_SOURCE_USER=nobody";
        QCOMPARE(site.cli("connection test PROJECT us"), "");
        site.environment << "DELTADESK_US_USER=nobody";
        DD_CONTAINS(site.cli("connection test PROJECT us"), "set DELTADESK_US_PASSWORD");
        for (const char* name : {"US", "warehouse", "source", "a/b"})
            DD_CONTAINS(site.cli({"connection", "add", "PROJECT", name, "sqlite:" + site.project.source.path}),
                        "exit 2");
    }

    void promotionCarriesItAllButTheConnections()
    {
        Site test;
        addTFromBoth(test, Backend::Sqlite, "--shared --history-columns v --rule hash:v --exclude ver --index v,id");
        test.cli({"table", "add", "PROJECT", "q", "--query", "SELECT id, v FROM t", "--watch", "t.ts:id=id"});
        QCOMPARE(std::ssize(test.project.tables), 3);
        Site production;
        const QStringList promote{"promote", "PROJECT", "--from", test.path, "--apply"};
        DD_CONTAINS(production.cli(promote), "The project has no source us");
        production.addSecondSource(Backend::Sqlite);
        QCOMPARE(production.cli(promote), "");
        QVERIFY(production.project.tables == test.project.tables);
        QVERIFY(production.project.furtherSources != test.project.furtherSources);
    }

    void noRegionIsOverwrittenOrEscapesAPurge()
    {
        Site site;
        site.addSecondSource(Backend::Sqlite);
        const QString contact = "CREATE TABLE c (id INTEGER PRIMARY KEY, email TEXT, note TEXT, ts STAMP); INSERT INTO "
                                "c VALUES (1, 'clear@example.org', 'hush', '2026-01-01 00:00:00')";
        site.sql(contact);
        site.secondSql(contact);
        site.cli("table add PROJECT c --shared --history --exclude note --deletes compare");
        site.cli("table add PROJECT c --source us --name usc --shared");
        QCOMPARE(site.project.table("usc").deleteDetection(), DeleteDetection::Compare);
        site.cli("run PROJECT");
        QVERIFY(!site.wholeWarehouse().contains("hush"));
        DD_CONTAINS(site.cli("table set PROJECT usc --datasource 7"), "keep the DATASOURCE_NUM_ID 2");
        site.cli("run PROJECT");
        QCOMPARE(site.cli("table set PROJECT c --target W_ALL --rename --index email"), "");

        site.cli("table remove PROJECT usc");
        const QString url = site.project.sourceNamed("us").url("/").replace("sqlite:", "sqlite:/");
        site.cli("connection remove PROJECT us");
        QCOMPARE(site.cli({"connection", "add", "PROJECT", "asia", url}), "");
        QCOMPARE(site.project.datasourceOf("asia"), 3);
        site.cli("table set PROJECT c --rule hash:email");
        QCOMPARE(site.cli("purge PROJECT c email"), "");
        QVERIFY(!site.wholeWarehouse().contains("clear@"));

        site.cli("table set PROJECT c --target W_NEW --exclude note,ts");
        QCOMPARE(site.cli("purge PROJECT c ts"), "");
        QCOMPARE(site.seen("SELECT COUNT(ts) FROM W_ALL WHERE DATASOURCE_NUM_ID = 1"), "0");
    }

    void aHashDoesNotDependOnItsTypeAndNoErrorQuotesIt()
    {
        Site site(Backend::Postgres, Backend::Sqlite);
        site.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, a CHAR(8), b TEXT, c NUMERIC(10, 2), d INTEGER, e TEXT); "
                 "INSERT INTO t VALUES (1, 'hush', 'hush', 420, 420, 'hush ')");
        site.cli("table add PROJECT t --rule hash:a --rule hash:b --rule hash:c --rule hash:d --rule hash:e");
        QCOMPARE(site.cli("run PROJECT"), "");
        QCOMPARE(site.seen("SELECT a = b, c = d, b = e FROM W_t"), "1|1|0");
        site.cli("table set PROJECT t --where b::int>0");
        DD_CONTAINS(site.cli("run PROJECT"), "invalid input syntax for type integer: …");
        QVERIFY(!(site.wholeWarehouse() + contentsOf(site.path + ".log")).contains("hush"));
    }

    void aProjectThatUsesNoneOfItIsStoredAsBefore()
    {
        Site site;
        site.sql(createT);
        site.cli("table add PROJECT t");
        site.runAsOf("2026-01-20 00:00:00");
        const QJsonObject file = QJsonDocument::fromJson(contentsOf(site.path)).object();
        QCOMPARE(file.keys().join(' '), "formatVersion id preferences settings source tables warehouse");
        QCOMPARE(file["tables"][0].toObject().keys().join(' '),
                 "deltaColumns deltaKind key load name onDelete versionColumn");
        QCOMPARE(QJsonDocument::fromJson(site.warehouse("SELECT SETTINGS FROM W_ETL_REFRESH_DT").toUtf8())
                     .object()
                     .keys()
                     .join(' '),
                 "columns command deletes deltaColumns deltaKind key keysComparedAt keysComparedBy lastRun load table "
                 "timeZone "
                 "where");
    }
};

DD_SUITE(SeveralSourcesTest)

} // namespace dd::test

#include "SeveralSourcesTest.moc"
