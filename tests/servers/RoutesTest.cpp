#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/SshGateway.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// Client certificates, failover and tunnels.
class RoutesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (backendUnderTest() == Backend::Odbc)
            QSKIP("An ODBC driver has its own settings for these.");
    }

    void aClientCertificateLogsIn()
    {
        Server server(backendUnderTest(), {.offersTls = true});
        Site site(Backend::Sqlite, Backend::Sqlite);
        const QString account = server.certifiedAccount(site.folder.filePath("my.crt"), site.folder.filePath("my.key"));
        const QString url =
            server.url(server.newDatabase(), account) + "?sslmode=verify-full&sslrootcert=" + server.certificate();
        const auto connect = [&](const QString& key) {
            return site.cli(
                {"connection", "set", "PROJECT", "source",
                 url + "&sslcert=" + site.folder.filePath("my.crt") + "&sslkey=" + site.folder.filePath(key)});
        };
        DD_CONTAINS(site.cli({"connection", "set", "PROJECT", "source", url}), "exit 2");
        DD_CONTAINS(connect("none.key"), "none.key cannot be read");
        QCOMPARE(connect("my.key"), "");
        DD_CONTAINS(contentsOf(site.path), "sslcert=my.crt&sslkey=my.key");

        QProcess::execute("openssl", {"pkey", "-in", site.folder.filePath("my.key"), "-aes256", "-passout", "pass:hush",
                                      "-out", site.folder.filePath("locked.key")});
        site.environment = {"DELTADESK_SOURCE_KEY_PASSWORD=hush"};
        QCOMPARE(connect("locked.key"), "");
    }

    void aRunWaitsOutAFailover()
    {
        Server primary(backendUnderTest(), {.hasReplicas = true});
        Server standby(backendUnderTest(), {.primary = &primary});
        const QString crm = primary.newDatabase();
        const QString warehouse = primary.newDatabase();
        const auto open = [](const Server& server, const QString& database, Access access) {
            return Endpoint::fromUrl(server.url(database), {}).openOther(access);
        };
        executeAll(
            *open(primary, crm, Access::Write),
            "CREATE TABLE t (id INTEGER PRIMARY KEY, ts STAMP); INSERT INTO t VALUES (1, '2026-01-01 00:00:00')");
        Site site(Backend::Sqlite, Backend::Sqlite);
        for (const auto& [side, database] : {std::pair("source", crm), {"warehouse", warehouse}})
            QCOMPARE(site.cli({"connection", "set", "PROJECT", side,
                               standby.url(database).replace("/db", QString(",127.0.0.1:%1/db").arg(primary.port()))}),
                     "");
        site.cli("table add PROJECT t");
        QCOMPARE(site.runAsOf("2026-01-02 00:00:00"), "full +1");
        executeAll(*open(primary, crm, Access::Write), "INSERT INTO t VALUES (2, '2026-01-02 12:00:00')");
        QTRY_COMPARE_WITH_TIMEOUT(refusal([&] { open(standby, crm, Access::Read)->rows("SELECT id FROM t"); }),
                                  "no error", 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(open(standby, crm, Access::Read)->scalar("SELECT COUNT(*) FROM t").integer(), 2,
                                  30'000);

        primary.stop();
        QCOMPARE(site.cli("status PROJECT"), "");
        site.cli("settings PROJECT retry-for=0");
        DD_CONTAINS(site.cli("run PROJECT"), "it does not accept writes");
        site.cli("settings PROJECT retry-for=");
        Cli run({"run", site.path, "--as-of", "2026-01-03 00:00:00"});
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(site.path + ".log").contains("Trying again"), 30'000);
        standby.promote();
        QVERIFY2(run.status() == 0, qPrintable(run.err()));
        QCOMPARE(open(standby, warehouse, Access::Read)->scalar("SELECT COUNT(*) FROM W_t").integer(), 2);
    }

    void aTunnelOpensOnlyToAKnownHost()
    {
        const SshGateway gateway;
        Site site;
        site.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, ts STAMP); INSERT INTO t VALUES (1, '2026-01-01 00:00:00')");
        const auto route = [&](const char* side, const Database& database, const QString& through) {
            return site.cli(
                {"connection", "set", "PROJECT", side, database.server()->url(database.name()) + "?ssh=" + through});
        };
        DD_CONTAINS(route("source", site.sourceDatabase, "-oProxyCommand=false"), "for the ssh tunnel is not valid");
        DD_CONTAINS(route("source", site.sourceDatabase, gateway.address()), "Host key verification failed");
        gateway.makeKnown(false);
        DD_CONTAINS(route("source", site.sourceDatabase, gateway.address()), "Host key verification failed");
        QVERIFY(!gateway.log().contains("Accepted"));

        gateway.makeKnown();
        QCOMPARE(route("source", site.sourceDatabase, gateway.address()), "");
        QCOMPARE(route("warehouse", site.warehouseDatabase, gateway.address()), "");
        site.cli("table add PROJECT t");
        const qsizetype logins = gateway.log().count("Accepted");
        QCOMPARE(site.runAsOf("2026-01-02 00:00:00"), "full +1");
        QCOMPARE(gateway.log().count("Accepted"), logins + 1);
        QCOMPARE(site.seen("SELECT id FROM W_t"), "1");

        site.cli({"plan", "add", "PROJECT", "p", "--exec", "die=sh -c 'kill -9 $PPID'"});
        site.cli("run PROJECT --plan p");
        const QString forwarding = QString("ssh .*-L .*:%1 ").arg(site.sourceDatabase.server()->port());
        QTRY_COMPARE(QProcess::execute("pgrep", {"--runstates", "R,S,D", "-f", forwarding}), 1);
    }
};

DD_SUITE(RoutesTest)

} // namespace dd::test

#include "RoutesTest.moc"
