#include "models/project/ProjectFile.h"
#include "models/verify/Verify.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Server.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {

/// What the first release stored, as tests/fixtures/format1/make describes it.
class UpgradeTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Rig> rig;
    QString path;

    QJsonValue ask(QStringList arguments) const
    {
        arguments.insert(1, path);
        return Cli(arguments << "--json").json();
    }
    QString format() const { return rig->warehouse("SELECT FORMAT_VERSION FROM W_ETL_VERSION"); }

    /// Its history, status, findings and refresh values, by every command that only reads.
    void readsWhole()
    {
        const QJsonValue runs = ask({"history"})["runs"];
        QCOMPARE(runs.toArray().size(), 2);
        QCOMPARE(runs[0]["status"], "failed");
        QCOMPARE(runs[0]["tables"][0]["updated"], 1);
        const QJsonValue status = ask({"status"});
        QCOMPARE(status["tables"][0]["status"], "ok");
        DD_CONTAINS(status["tables"][1]["detail"].toString(), "1 missing");
        QCOMPARE(status["tasks"][0]["status"], "failed");
        QCOMPARE(ask({"refresh", "t"})["refresh"], "2026-01-11 00:00:00");
        const QJsonValue preview = ask({"preview", "t"});
        QCOMPARE(preview["mode"], "incremental");
        QCOMPARE(preview["counts"]["deleted"], 1);
        QCOMPARE(ask({"advise", "u"})["missedRows"], 1);
        QCOMPARE(ask({"trace", "u", "id=3"})["rows"][0]["status"], "pending");
    }

private slots:
    void init()
    {
        rig = std::make_unique<Rig>();
        const auto fixture = [](Engine engine, const QString& file) {
            return QString(contentsOf(DELTADESK_ROOT "/tests/fixtures/format1/" + engine.text() + '/' + file));
        };
        // MariaDB's triggers and views name their database.
        rig->sourceDatabase.client(
            fixture(rig->sourceEngine(), "source.sql").replace("fixture_source", rig->sourceDatabase.name()));
        if (backendUnderTest() == Backend::Odbc) { // Its warehouse is SQLite in other tests.
            warehouse.emplace(Backend::Postgres, QString());
            rig->project.warehouse = warehouse->endpoint();
            rig->analyst = warehouse->session();
        }
        (warehouse ? *warehouse : rig->warehouseDatabase).client(fixture(rig->sourceEngine(), "warehouse.sql"));

        QString text = fixture(rig->sourceEngine(), "project.deltadesk");
        text.replace(QRegularExpression("[a-z]+://.*/fixture_source"), rig->project.source.url({}));
        text.replace(QRegularExpression("[a-z]+://.*/fixture_warehouse"), rig->project.warehouse.url({}));
        path = rig->folder.filePath("project.deltadesk");
        writeFile(path, text.toUtf8());
        rig->project = ProjectFile(path).load();
    }

    void cleanup()
    {
        rig.reset();
        warehouse.reset();
    }

    void anAccountThatOnlyReadsNeedsNoMigration()
    {
        if (rig->project.warehouse.isServer()) {
            const QString account = rig->sourceDatabase.server()->newAccount("secret");
            rig->warehouseSql((rig->warehouseEngine() == postgresEngine
                                   ? "GRANT SELECT ON ALL TABLES IN SCHEMA public TO "
                                   : "GRANT SELECT ON * TO ")
                              + account);
            qputenv("DELTADESK_WAREHOUSE_USER", account.toUtf8());
            qputenv("DELTADESK_WAREHOUSE_PASSWORD", "secret");
        }
        const auto logOut = qScopeGuard([] {
            qunsetenv("DELTADESK_WAREHOUSE_USER");
            qunsetenv("DELTADESK_WAREHOUSE_PASSWORD");
        });
        readsWhole();
        QCOMPARE(format(), "1");

        // Its rights also cover what a migration adds.
        QCOMPARE(Cli({"refresh", path, "t", "--accept-source"},
                     {"DELTADESK_WAREHOUSE_USER=", "DELTADESK_WAREHOUSE_PASSWORD="})
                     .status(),
                 0);
        QCOMPARE(format(), "4");
        readsWhole();
        QCOMPARE(ask({"verify", "u"})["tables"][0]["pending"], 1);
    }

    void theNextRunIsIncrementalAndAdoptsItsSource()
    {
        const QByteArray file = contentsOf(path);
        rig->sql("UPDATE t SET id = 9 WHERE id = 1; INSERT INTO events VALUES (3, 'c')");
        const QJsonValue run = ask({"run"});
        QCOMPARE(run["status"], "completed");
        for (const auto& table : run["tables"].toArray())
            QCOMPARE(table.toObject()["mode"], "incremental");
        QCOMPARE(rig->loaded(), "2|b2;4|d;9|a");
        QCOMPARE(rig->warehouse("SELECT SUM(CHANGE_SIGN) FROM W_t_CHG"), "3");
        QCOMPARE(rig->warehouse("SELECT COUNT(*) FROM W_events"), "3");
        QCOMPARE(format(), "4");
        QCOMPARE(contentsOf(path), file);

        // An edit saves the project in the new format, as the same project.
        QCOMPARE(Cli({"prefs", path, "prune-days=6"}).status(), 0);
        QCOMPARE(ProjectFile(path).load().id, rig->project.id);
        rig->warehouseSql("CREATE TABLE totals (n INTEGER)");
        const QJsonValue restart = ask({"run", "--restart"});
        QCOMPARE(restart["restartOf"], 2);
        QCOMPARE(restart["status"], "completed");
        QCOMPARE(ask({"history"})["runs"].toArray().size(), 4);

        Rig other;
        other.addT();
        rig->project.source = other.project.source;
        DD_CONTAINS(rig->run({}), "another database");
    }

    void aMigrationThatWasKilledGoesOn()
    {
        rig->warehouseSql("ALTER TABLE W_ETL_REFRESH_DT ADD COLUMN ORIGIN TEXT");
        QCOMPARE(ask({"preview", "t"})["mode"], "incremental");
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "-1");
        QCOMPARE(format(), "4");
    }

    void theScriptUpgradesItsTriggersWithoutAReload_data()
    {
        QTest::addColumn<bool>("printed");
        QTest::newRow("applied") << false;
        QTest::newRow("printed") << true;
    }
    void theScriptUpgradesItsTriggersWithoutAReload()
    {
        QFETCH(bool, printed);
        const bool hasNewerTriggers = rig->sourceEngine() != sqliteEngine;
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "-1");
        QCOMPARE(rig->findings().contains("earlier release"), hasNewerTriggers);
        rig->sql("DELETE FROM t WHERE id = 1");
        const QString script =
            ask(printed ? QStringList{"scripts"} : QStringList{"scripts", "--apply"})["script"].toString();
        for (int times = printed ? 2 : 0; times > 0; --times)
            rig->sourceDatabase.client(script);
        QVERIFY(!rig->findings().contains("earlier release"));

        rig->sql("DELETE FROM t WHERE id = 2; UPDATE t SET id = 5 WHERE id = 4");
        QCOMPARE(rig->run("2026-01-13 00:00:00"), "+1 -3 late 1");
        QCOMPARE(rig->loaded(), "5|d");
        QCOMPARE(rig->source("SELECT COUNT(*) FROM S_ETL_D_IMG_C1"), "0");
        rig->sql("ALTER TABLE t RENAME COLUMN id TO renamed; DELETE FROM t");
    }

private:
    std::optional<Database> warehouse;
};

DD_SUITE(UpgradeTest)

} // namespace dd::test

#include "UpgradeTest.moc"
