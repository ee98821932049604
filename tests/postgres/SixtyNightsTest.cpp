#include "tests/support/Cli.h"
#include "tests/support/Inbox.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>

namespace dd::test {

/// Two months without an administrator.
class SixtyNightsTest : public QObject
{
    Q_OBJECT

private slots:
    void exactlyTheExpectedMessagesArrive()
    {
        if (backendUnderTest() != Backend::Postgres)
            QSKIP("Alerts do not depend on the driver.");
        Inbox inbox;
        Site site;
        Server& server = *site.sourceDatabase.server();
        const QString account = server.newAccount("source secret");
        site.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT, fax TEXT, ts STAMP); CREATE TABLE u (id INTEGER "
                 "PRIMARY KEY, ts STAMP); "
                 "INSERT INTO t VALUES (0, 'private', 'private', '2025-01-01'); GRANT SELECT ON t, u TO "
                 + account + "; GRANT pg_read_all_stats TO " + account);
        site.environment = {"DELTADESK_SOURCE_PASSWORD=source secret", "CHAT=" + inbox.webUrl("token"),
                            QString("DELTADESK_SMTP_PASSWORD=") + Inbox::password};
        QCOMPARE(site.cli({"connection", "set", "PROJECT", "source", server.url(site.sourceDatabase.name(), account)}),
                 "");
        site.cli("table add PROJECT t u");
        site.cli("settings PROJECT max-age=26h sweep=1d");
        QCOMPARE(site.cli("alert add PROJECT chat --webhook-env CHAT"), "");
        QCOMPARE(site.cli({"alert", "add", "PROJECT", "dba", "--mail", "dba@example.org", "--smtp", inbox.mailUrl(),
                           "--authority", inbox.certificate()}),
                 "");

        const QMap<int, QString> changes{{20, "REVOKE SELECT ON u FROM " + account},
                                         {22, "GRANT SELECT ON u TO " + account},
                                         {30, "ALTER TABLE t ADD COLUMN note TEXT"},
                                         {33, "ALTER TABLE u RENAME COLUMN ts TO stamp"},
                                         {34, "ALTER TABLE u RENAME COLUMN stamp TO ts"},
                                         {36, "ALTER TABLE t DROP COLUMN fax"},
                                         {45, "INSERT INTO t (id, v) VALUES (1000, 'private')"},
                                         {48, "INSERT INTO t (id, v) VALUES (1001, 'private')"},
                                         {52, "UPDATE t SET v = 'private too' WHERE id = 0"}};
        constexpr int outage = 10;
        constexpr int missed = 40;
        QMap<QString, QStringList> arrived;
        QMap<int, QString> texts;
        for (int night = 1; night <= 60; ++night) {
            const QString day = QDate(2026, 1, 1).addDays(night).toString(Qt::ISODate);
            if (changes.contains(night))
                site.sql(changes[night]);
            site.sql(QString("INSERT INTO t (id, v, ts) VALUES (%1, 'private', '%2 01:00:00')").arg(night).arg(day));
            if (night == outage)
                server.stop();
            if (night == missed) // A day goes by.
                site.warehouseSql("UPDATE W_ETL_RUN_S SET STARTED_UTC = '"
                                  + QDateTime::currentDateTimeUtc().addDays(-2).toString("yyyy-MM-dd HH:mm:ss.zzz")
                                  + "'");
            else
                site.runAsOf(day + " 02:00:00");
            if (night == outage) {
                server.restart();
                for (WarehouseConnection* session : {site.application.get(), site.analyst.get()}) {
                    errorOf([&] { session->rows("SELECT 1"); });
                    session->revive();
                }
            }
            for (int poll = 0; poll < (night == missed ? 3 : 1); ++poll)
                site.cli("status PROJECT --alert");
            for (const QJsonObject& message : inbox.take()) {
                arrived[message["by"].toString()] << QString("%1 %2").arg(night).arg(message["event"].toString());
                texts[night] += QJsonDocument(message).toJson();
            }
        }

        const QString expected = "10 failed, 11 recovered, 20 failed, 21 failed, 22 recovered, 33 failed, 34 "
                                 "recovered, 36 warning, 40 failed, 41 recovered, 45 warning, 52 healed";
        QCOMPARE(arrived["webhook"].join(", "), expected);
        QCOMPARE(arrived["mail"].join(", "), expected);
        DD_CONTAINS(texts[10], "Check that the server is running");
        DD_CONTAINS(texts[20], "permission denied for table u");
        DD_CONTAINS(texts[33], "no column ts");
        QVERIFY2(texts[36].contains("fax") && !texts[36].contains(u'…'), qPrintable(texts[36]));
        DD_CONTAINS(texts[40], "overdue");
        DD_CONTAINS(texts[45], "ts is NULL in 1 row");
        for (const QString& text : std::as_const(texts)) {
            QVERIFY(text.contains("For the data: ") && text.contains("What to do: "));
            QVERIFY2(!text.contains("private") && !text.contains("secret"), qPrintable(text));
        }
        QCOMPARE(site.seen("SELECT id, v FROM W_t ORDER BY id"),
                 site.sourceDatabase.client("SELECT id, v FROM t ORDER BY id;"));
    }

    void aMessageNamesColumnsButNoValueThatWasTakenForOne()
    {
        if (backendUnderTest() != Backend::Postgres)
            QSKIP("Alerts do not depend on the driver.");
        Site site;
        site.sql(
            "CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT, amount INTEGER); INSERT INTO t VALUES (1, 'private', 5)");
        site.cli("table add PROJECT t");
        site.cli({"alert", "add", "PROJECT", "page", "--command", "sh -c 'cat >> heard'"});
        site.cli({"plan", "add", "PROJECT", "p", "--sql", "a=SELECT v::regclass FROM W_t", "--sql",
                  "b=SELECT nothing_here"});
        DD_CONTAINS(site.cli("run PROJECT --plan p"), "private");
        site.sql("ALTER TABLE t ALTER amount TYPE date USING NULL");
        site.cli("run PROJECT");
        const QString heard = contentsOf(site.folder.filePath("heard"));
        for (const char* part :
             {"relation … does not exist", "nothing_here", "column amount changed from integer to date"})
            DD_CONTAINS(heard, part);
        QVERIFY(!heard.contains("private"));
    }
};

DD_SUITE(SixtyNightsTest)

} // namespace dd::test

#include "SixtyNightsTest.moc"
