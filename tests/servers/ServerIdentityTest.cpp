#include "tests/support/Relay.h"
#include "tests/support/Server.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QThread>

namespace dd::test {

/// MariaDB and MySQL servers whose host names say nothing about which server they are.
class ServerIdentityTest : public QObject
{
    Q_OBJECT

    static void fillWith(const Server& server, const QString& value)
    {
        executeAll(server.admin(), "CREATE DATABASE crm; CREATE TABLE crm.t (id INTEGER PRIMARY KEY, v VARCHAR(20), "
                                   "ts STAMP); CREATE VIEW crm.w AS SELECT * FROM crm.t; INSERT INTO crm.t VALUES (1, '"
                                       + value + "', '2025-01-01')");
    }

    /// Creation times have whole seconds.
    static void awaitNextSecond() { QThread::msleep(1100); }

private slots:
    void aServerIsKnownByMoreThanItsName()
    {
        if (engineOf(backendUnderTest()) != mariaEngine)
            QSKIP("PostgreSQL has a system identifier");
        Server staging(backendUnderTest());
        fillWith(staging, "staging");
        Server production(backendUnderTest());
        awaitNextSecond();
        fillWith(production, "production");

        Site site(Backend::Sqlite, Backend::Sqlite);
        const auto reachAt = [&](int port) {
            site.project.source = atPort(Endpoint::fromUrl(production.url("crm"), {}), port);
            site.save();
        };
        reachAt(production.port());
        site.cli("table add PROJECT t w --key id");
        site.cli({"table", "add", "PROJECT", "q", "--key", "id", "--query", "SELECT * FROM t"});
        const auto run = [&] { return site.runAsOf("2026-01-10 00:00:00"); };
        QCOMPARE(run(), "full +1; full +1; full +1");
        const QString unchanged = "nothing; nothing; nothing";

        // Another server under the same name, first at the same address and then at another.
        production.swapDataWith(staging);
        QCOMPARE(run().count("the source is now another database"), 3);
        const Relay otherAddress(production.port());
        reachAt(otherAddress.port());
        QCOMPARE(run().count("the source is now another database"), 3);
        QCOMPARE(site.seen("SELECT v FROM W_t UNION SELECT v FROM W_w UNION SELECT v FROM W_q"), "production");

        // The right server at that other address, under another name, with its table rebuilt, and at its first address.
        production.swapDataWith(staging);
        QCOMPARE(run(), unchanged);
        production.moveData();
        QCOMPARE(run(), unchanged);
        awaitNextSecond();
        production.admin().execute("ALTER TABLE crm.t FORCE");
        QCOMPARE(site.runAsOf("2026-01-10 00:00:00", {"t"}), "nothing");
        reachAt(production.port());
        QCOMPARE(run(), unchanged);
    }
};

DD_SUITE(ServerIdentityTest)

} // namespace dd::test

#include "ServerIdentityTest.moc"
