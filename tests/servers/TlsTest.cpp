#include "models/health/ConnectionReport.h"
#include "tests/support/Cli.h"
#include "tests/support/Server.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace dd::test {
namespace {

/// The cipher, "plain", or the error.
QString outcomeOf(const QString& url)
{
    QString cipher;
    const auto error =
        errorOf([&] { cipher = ConnectionReport::test(Endpoint::fromUrl(url, {}), Side::Source).cipher.value(); });
    if (error)
        return error->text();
    return cipher.isEmpty() ? "plain" : cipher;
}

bool isMaria()
{
    return backendUnderTest() == Backend::MariaDb;
}

} // namespace

/// A connection is as safe as its URL says.
class TlsTest : public QObject
{
    Q_OBJECT

    Server m_secure{backendUnderTest(), {.offersTls = true}};
    QString m_url = m_secure.url(m_secure.newDatabase());
    QString m_trusted = "sslrootcert=" + m_secure.certificate();
    QString m_stranger = "sslrootcert=" + QFileInfo(m_secure.certificate()).dir().filePath("client.crt");

private slots:
    void namingAnAuthorityVerifiesTheChain()
    {
        const Rig plain;
        for (const QString mode : {"?", "?sslmode=prefer&", "?sslmode=require&", "?sslmode=verify-ca&"}) {
            DD_CONTAINS(outcomeOf(m_url + mode + m_trusted), "AES");
            DD_CONTAINS(outcomeOf(m_url + mode + m_stranger), "certificate");
            DD_CONTAINS(outcomeOf(plain.project.source.url({}) + mode + m_trusted), "SSL");
        }
        DD_CONTAINS(outcomeOf(m_url + "?sslmode=verify-ca"), "certificate");
        DD_CONTAINS(outcomeOf(m_url + "?sslmode=disable&" + m_trusted), "but turns TLS off");
    }

    void theUrlOverridesTheClientsOwnSettings()
    {
        const QTemporaryDir home;
        const QString project = home.filePath("p.deltadesk");
        const QString ours = "ssl-ca=" + m_secure.certificate();
        const auto status = [&](const QString& options, const QString& file, const QString& pgMode) {
            writeFile(home.filePath(".my.cnf"), ("[client]\n" + file + '\n').toUtf8());
            QFile::remove(project);
            return Cli({"init", project, "--source", m_url + '?' + options, "--warehouse",
                        "sqlite:" + home.filePath("w.db")},
                       {"HOME=" + home.path(), "PGSSLMODE=" + pgMode})
                .status();
        };
        QCOMPARE(status("sslmode=verify-full", "ssl-verify-server-cert=0", "disable"), 2);
        QCOMPARE(status(m_stranger, ours, "disable"), 2);
        QCOMPARE(status("sslmode=verify-full&" + m_trusted, "ssl-ca=/nowhere\nssl-enforce=0", "disable"), 0);
        QCOMPARE(status("sslmode=disable", "ssl-verify-server-cert=1", "verify-full"), 0);
        QCOMPARE(status("", "ssl-verify-server-cert=1", "verify-full"), 2);
    }

    void noPasswordIsSentBeforeTls()
    {
        if (!isMaria())
            QSKIP("libpq asks for TLS before anything else.");
        for (const QString& options : {QString(), QString("sslmode=require"), m_trusted}) {
            QProcess server;
            server.start("/usr/bin/python3", {DELTADESK_ROOT "/tests/support/plain_mysql.py"});
            QVERIFY(server.waitForReadyRead());
            const Endpoint endpoint =
                Endpoint::fromUrl("mysql://etl@127.0.0.1:" + server.readLine().trimmed() + "/db?" + options, {});
            QVERIFY(errorOf([&] { endpoint.with({.password = "hush"}).openSource(Access::Read); }));
            QVERIFY(server.waitForFinished());
            const QByteArray sent = server.readAll();
            QCOMPARE(sent.contains("hush"), options.isEmpty());
            QCOMPARE(sent.isEmpty(), !options.isEmpty());
        }
    }

    void aRefusedLoginIsNotRepeatedInPlainText()
    {
        if (isMaria())
            QSKIP("Only libpq tries again.");
        const QString account = m_secure.newAccount("right");
        const Endpoint endpoint = Endpoint::fromUrl(m_secure.url("postgres", account), {});
        const auto error = errorOf([&] { endpoint.with({.password = "wrong"}).openSource(Access::Read); });
        QCOMPARE(error.value().kind, Error::Kind::Refused);
        QCOMPARE(m_secure.log().count("password authentication failed for user \"" + account), 1);
    }

    void aServerThatLosesTlsIsRefused()
    {
        Site site(Backend::Sqlite, Backend::Sqlite);
        site.cli({"connection", "set", "PROJECT", "source", m_url});
        const auto session = Endpoint::fromUrl(m_url, {}).openSource(Access::Write);
        session->execute("CREATE TABLE t (id INTEGER PRIMARY KEY)");
        site.cli("table add PROJECT t");
        QCOMPARE(site.cli("run PROJECT"), "");

        m_secure.restartWithoutTls();
        QVERIFY(errorOf([&] { session->scalar("SELECT 1"); }));
        DD_CONTAINS(refusal([&] { session->revive(); }), "does not continue in plain text");
        DD_CONTAINS(site.cli("run PROJECT"), "exit 1");
        DD_CONTAINS(site.cli("run PROJECT"), "If TLS is not wanted, set sslmode=disable.");
        QCOMPARE(outcomeOf(m_url), "plain");
        site.cli({"connection", "set", "PROJECT", "source", m_url + "?sslmode=disable"});
        QCOMPARE(site.cli("run PROJECT"), "");
    }
};

DD_SUITE(TlsTest)

} // namespace dd::test

#include "TlsTest.moc"
