#include "models/state/Checkpoint.h"
#include "models/state/Repository.h"
#include "models/verify/Trace.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QTimeZone>

namespace dd::test {

/// Views, queries and filters are evaluated in the source's time zone, and times with a zone still arrive in UTC.
class SourceZoneTest : public QObject
{
    Q_OBJECT

    static bool isPostgres() { return engineOf(backendUnderTest()) == postgresEngine; }

    /// The table pay, whose column `paid` has a zone. The application's session is in UTC.
    static void createPayments(Site& site, const QString& zone, const QStringList& timesInUtc)
    {
        site.sql(QString("CREATE TABLE pay (id INTEGER NOT NULL PRIMARY KEY, paid %1 NULL)")
                     .arg(isPostgres() ? "TIMESTAMPTZ" : "TIMESTAMP(6)"));
        int id = 0;
        for (const QString& time : timesInUtc)
            site.sql(QString("INSERT INTO pay VALUES (%1, '%2')").arg(++id).arg(time));
        site.sql("CREATE VIEW days AS SELECT id, paid, CAST(paid AS DATE) AS pay_day FROM pay");
        QCOMPARE(site.cli("connection set PROJECT source --source-time-zone " + zone), "");
    }

    static void add(Site& site, const QString& words, const QStringList& more = {})
    {
        const QString sent = site.cli(("table add PROJECT " + words + " --delta-column paid").split(' ') + more);
        QVERIFY2(!sent.startsWith("exit"), qPrintable(sent));
    }

    static QString seenInTokyo(const Site& site, const QString& query)
    {
        return site.sourceDatabase.client((isPostgres() ? "SET TIME ZONE 'Asia/Tokyo'; " : "SET time_zone = '+09:00'; ")
                                          + query + ';');
    }

    /// MariaDB and MySQL come with empty time zone tables.
    static void teachServer(Site& site, const QString& name)
    {
        if (isPostgres())
            return;
        const QTimeZone zone(name.toUtf8());
        site.sql("INSERT INTO mysql.time_zone (Use_leap_seconds) VALUES ('N'); SET @zone = LAST_INSERT_ID(); "
                 "INSERT INTO mysql.time_zone_name VALUES ('"
                 + name + "', @zone)");
        const QDateTime start = QDate(2025, 1, 1).startOfDay(Qt::UTC);
        for (const auto& change : zone.transitions(start, start.addYears(2)))
            site.sql(QString("INSERT IGNORE INTO mysql.time_zone_transition_type VALUES (@zone, %1, %2, %1, ''); "
                             "INSERT INTO mysql.time_zone_transition VALUES (@zone, %3, %1)")
                         .arg(int(change.daylightTimeOffset != 0))
                         .arg(change.offsetFromUtc)
                         .arg(change.atUtc.toSecsSinceEpoch()));
    }

private slots:
    void initTestCase()
    {
        if (engineOf(backendUnderTest()) == sqliteEngine || isReadThroughQtSql(backendUnderTest()))
            QSKIP("DeltaDesk sets no time zone for this source's sessions");
    }

    void theRowsAreThoseOfTheSourcesOwnClient_data()
    {
        QTest::addColumn<QString>("zone");
        QTest::newRow("a name") << "Asia/Tokyo";
        QTest::newRow("an offset") << "UTC+09:00";
    }
    void theRowsAreThoseOfTheSourcesOwnClient()
    {
        QFETCH(QString, zone);
        Site site;
        createPayments(site, zone, {"2026-03-31 14:59:59.5", "2026-03-31 15:00:00", "2026-04-01 20:00:00"});
        const QString query = "SELECT id, paid, CAST(paid AS DATE) AS pay_day FROM pay";
        const QString filter = "paid >= '2026-04-01' AND paid < '2026-04-05'";
        add(site, "pay");
        add(site, "days --key id");
        add(site, "asked --key id", {"--query", query});
        add(site, "pay --name april", {"--where", filter});
        const auto compare = [&] {
            const QString days = seenInTokyo(site, "SELECT id, pay_day FROM days ORDER BY id");
            QCOMPARE(site.seen("SELECT id, pay_day FROM W_days ORDER BY id"), days);
            QCOMPARE(site.seen("SELECT id, pay_day FROM W_asked ORDER BY id"), days);
            QCOMPARE(site.seen("SELECT id FROM W_april ORDER BY id"),
                     seenInTokyo(site, "SELECT id FROM pay WHERE " + filter + " ORDER BY id"));
            QCOMPARE(site.seen("SELECT paid FROM W_days ORDER BY id"), site.seen("SELECT paid FROM W_pay ORDER BY id"));
            QCOMPARE(site.cli("verify PROJECT"), "");
        };
        QCOMPARE(site.runAsOf("2026-04-03 00:00:00"), "full +3; full +3; full +3; full +2");
        QCOMPARE(site.seen("SELECT pay_day FROM W_days ORDER BY id"), "2026-03-31;2026-04-01;2026-04-02");
        compare();

        site.sql("INSERT INTO pay VALUES (4, '2026-04-04 14:00:00'), (5, '2026-04-04 16:00:00')");
        QCOMPARE(site.runAsOf("2026-04-06 00:00:00"), "+2 =3; +2 =3; +2 =3; +1 =2");
        compare();
    }

    void aFilterIsCapturedAndTracedInTheZone()
    {
        Site site;
        createPayments(site, "Asia/Tokyo", {"2026-03-31 14:00:00", "2026-03-31 16:00:00"});
        add(site, "pay --key id,paid --suffix C1 --on-delete remove", {"--where", "paid >= '2026-04-01'"});
        QCOMPARE(site.cli("scripts PROJECT --apply"), "");
        QCOMPARE(site.runAsOf("2026-04-01 02:00:00"), "full +1");
        site.sql("INSERT INTO pay VALUES (3, '2026-03-31 18:00:00'); DELETE FROM pay WHERE id = 2");
        QCOMPARE(site.runAsOf("2026-04-02 00:00:00"), "+1 -1");
        QCOMPARE(site.warnings(), "");
        QCOMPARE(site.seen("SELECT id FROM W_pay"), "3");
        QCOMPARE(site.cli("verify PROJECT"), "");

        const Trace trace = Trace::find(site.project, "pay", {{"paid", "2026-03-31 18:00:00+00"}});
        QVERIFY(trace.rows.at(0).source);
        QCOMPARE(trace.rows.at(0).key.first(), "3");
    }

    void timesInTheHourThatRepeatsStayApart()
    {
        Site site(backendUnderTest(), Backend::Sqlite);
        teachServer(site, "Europe/Berlin");
        // The clocks of Berlin read 02:30 at the second of these, and again at the third.
        createPayments(
            site, "Europe/Berlin",
            {"2025-07-01 22:30:00", "2025-10-26 00:30:00.25", "2025-10-26 01:30:00.25", "2025-12-01 22:30:00"});
        add(site, "days --key paid --lower 0");
        add(site, "days --name events --load append --upper 1s");
        QCOMPARE(site.runAsOf("2025-10-26 00:45:00Z"), "full +4; full +1");
        site.runAsOf("2025-10-26 01:45:00Z");
        site.runAsOf("2025-12-03 00:00:00");
        const QString rows = "2025-07-01 22:30:00+00|2025-07-02;2025-10-26 00:30:00.25+00|2025-10-26;"
                             "2025-10-26 01:30:00.25+00|2025-10-26;2025-12-01 22:30:00+00|2025-12-01";
        QCOMPARE(site.seen("SELECT paid, pay_day FROM W_days ORDER BY id"), rows);
        QCOMPARE(site.seen("SELECT paid, pay_day FROM W_events ORDER BY id"), rows);
        QCOMPARE(site.cli("verify PROJECT"), "");
    }

    void aTableThatWasReadInUtcLoadsInFullOnce()
    {
        Site site;
        createPayments(site, "Asia/Tokyo", {"2026-03-31 16:00:00"});
        add(site, "days --key id");
        add(site, "pay");
        site.runAsOf("2026-05-01 00:00:00");
        // As a release that evaluated the view in UTC left both.
        site.warehouseSql("UPDATE W_days SET pay_day = "
                          + site.analyst->dialect().dayOrTimeLiteral("2026-03-31", true));
        for (const char* target : {"W_days", "W_pay"}) {
            Checkpoint checkpoint = Repository(site.analyst.get()).checkpointOf(target).value();
            checkpoint.cursor.origin.value().sqlZone = {};
            Transaction transaction(*site.analyst, TransactionKind::Write);
            Repository(site.analyst.get()).store(target, checkpoint);
            transaction.commit();
        }
        QCOMPARE(site.runAsOf("2026-05-02 00:00:00", {"pay"}), "nothing");
        QCOMPARE(site.run("2026-05-02 00:00:00"), "full ~1");
        DD_CONTAINS(site.last.fullReason.text(), "was evaluated in the time zone UTC, and now is in Asia/Tokyo");
        QCOMPARE(site.seen("SELECT pay_day FROM W_days"), "2026-04-01");
        QCOMPARE(site.run("2026-05-03 00:00:00"), "nothing");
    }

    void oddTimesArriveAsFromAPlainTable()
    {
        Site site(backendUnderTest(), Backend::Sqlite);
        createPayments(site, "Asia/Tokyo",
                       isPostgres() ? QStringList{"infinity", "-infinity", "0044-03-15 12:00:00 BC", "1880-01-01"}
                                    : QStringList{"0000-00-00 00:00:00", "1970-01-01 00:00:01", "2020-10-10 10:10:10"});
        site.sql("INSERT INTO pay VALUES (9, NULL)");
        if (isPostgres())
            site.sql("ALTER TABLE pay ADD span TSTZRANGE DEFAULT '[2026-01-01 20:00:00.5,infinity)', ADD times "
                     "TIMESTAMPTZ(3)[] DEFAULT '{{2026-01-01,NULL},{0044-03-15 BC,1880-01-01}}'");
        else
            site.sql("SET sql_mode = 'ALLOW_INVALID_DATES'; ALTER TABLE pay ADD due DATE; UPDATE pay SET due = "
                     "'2026-02-30'");
        add(site, "pay");
        add(site, "pay --name filtered", {"--where", "id > 0"});
        add(site, "asked --key id", {"--query", "SELECT * FROM pay"});
        QCOMPARE(site.runAsOf("2026-05-01 00:00:00").count("full +"), 3);
        const QString select =
            QString("SELECT id, paid%1 FROM %2 ORDER BY id").arg(isPostgres() ? ", span, times" : ", due", "%1");
        QCOMPARE(site.seen(select.arg("W_filtered")), site.seen(select.arg("W_pay")));
        if (backendUnderTest() != Backend::Odbc) // Its driver calls a query's arrays and ranges plain texts.
            QCOMPARE(site.seen(select.arg("W_asked")), site.seen(select.arg("W_pay")));
    }

    void aVirtualColumnIsComputedInTheZoneToo()
    {
        if (isPostgres())
            QSKIP("PostgreSQL's generated columns cannot depend on the session");
        Site site;
        createPayments(site, "Asia/Tokyo", {"2026-03-31 16:00:00"});
        site.sql("ALTER TABLE pay ADD pay_day DATE AS (CAST(paid AS DATE)) VIRTUAL");
        add(site, "pay");
        site.runAsOf("2026-05-01 00:00:00");
        QCOMPARE(site.seen("SELECT pay_day FROM W_pay"), "2026-04-01");
    }

    void aZoneThatTheServerLacksIsReportedUntilItHasIt()
    {
        if (isPostgres())
            QSKIP("PostgreSQL comes with all zones");
        Site site;
        createPayments(site, "Europe/Athens", {"2025-07-01 21:30:00"});
        add(site, "days --key id");
        add(site, "pay");
        site.runAsOf("2026-05-01 00:00:00");
        QCOMPARE(site.warnings().count("does not know the time zone Europe/Athens"), 1);

        teachServer(site, "Europe/Athens");
        QCOMPARE(site.runAsOf("2026-05-02 00:00:00"), "full ~1; nothing");
        QCOMPARE(site.warnings(), "");
        QCOMPARE(site.seen("SELECT pay_day FROM W_days"), "2025-07-02");
    }
};

DD_SUITE(SourceZoneTest)

} // namespace dd::test

#include "SourceZoneTest.moc"
