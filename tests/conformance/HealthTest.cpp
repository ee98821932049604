#include "models/health/AuditReport.h"
#include "models/health/ProjectStatus.h"
#include "models/health/RunVerdict.h"
#include "models/verify/Verify.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace dd::test {

/// One health everywhere, and what happens when two plans want one table.
class HealthTest : public QObject
{
    Q_OBJECT

    static void addAlertToFile(Site& site)
    {
        site.project.alerts = {
            {.name = "page", .channel = Alert::Channel::Command, .recipient = "sh -c 'cat >> heard'"}};
    }

    /// The texts of the alerts since the last call, each after its event.
    static QStringList takeAlerts(const Site& site)
    {
        QStringList alerts;
        const QString path = site.folder.filePath("heard");
        for (const QByteArray& line : contentsOf(path).split('\n')) {
            if (const QJsonDocument message = QJsonDocument::fromJson(line); !line.isEmpty())
                alerts << message["event"].toString() + ": " + message["text"].toString();
        }
        QFile::remove(path);
        return alerts;
    }

    static QJsonValue statusOf(Site& site, const char* list) { return site.json("status PROJECT").value(list)[0]; }

    /// Two plans that share the table a. Its loader says that it has begun, and then waits for the file "go".
    static void addTwoPlans(Site& site)
    {
        for (const QString name : {"a", "b"}) {
            site.sql(QString("CREATE TABLE %1 (id INTEGER PRIMARY KEY); INSERT INTO %1 VALUES (1)").arg(name));
            site.add(name);
        }
        site.project.table("a").command =
            "sh -c 'touch began; for i in $(seq 1200); do [ -e go ] && exit 0; sleep 0.05; done'";
        addAlertToFile(site);
        site.project.settings.connections = 1;
        site.save();
        site.cli("plan add PROJECT frequent a");
        site.cli({"plan", "add", "PROJECT", "nightly", "a", "b", "--exec", "dbt=touch built"});
    }

    static bool exists(const Site& site, const QString& file) { return QFile::exists(site.folder.filePath(file)); }
    static qsizetype countInLog(const Site& site, const char* text)
    {
        return contentsOf(site.path + ".log").count(text);
    }

private slots:
    void wrongRowsAreNotOkAnywhere()
    {
        Site site;
        site.addT();
        site.fill(3, "2025-07-01 00:00:00");
        addAlertToFile(site);
        site.save();
        site.cli("settings PROJECT sweep=off");
        site.cli("run PROJECT");
        site.sql("UPDATE t SET v = 'private' WHERE id = 1");
        verifyTable(site.project, "t");
        const QString name = site.table().name;

        const QString verdict = "1 row is wrong";
        QCOMPARE(ProjectStatus::read(site.project).tables[name].verdict, verdict);
        DD_CONTAINS(auditReport(site.project, "report"), "class=\"bad\">✖ " + verdict);
        QCOMPARE(statusOf(site, "tables")["status"], "wrong-rows");
        QCOMPARE(statusOf(site, "tables")["verdict"], verdict);
        const QString metrics = Cli({"status", site.path, "--prometheus"}).out();
        for (const char* gauge : {"ok", "table_ok", "table_proven"})
            QVERIFY2(metrics.contains(QRegularExpression(QString("deltadesk_%1{.*} 0\n").arg(gauge))), gauge);

        for (int run = 0; run < 2; ++run)
            site.cli("run PROJECT");
        DD_CONTAINS(site.cli("status PROJECT --alert"), "exit 1");
        const QStringList alerts = takeAlerts(site);
        QCOMPARE(alerts.size(), 1);
        QVERIFY2(alerts[0].startsWith("failed") && alerts[0].contains("--repair"), qPrintable(alerts[0]));
        QVERIFY2(!alerts[0].contains("Nothing is lost") && !alerts[0].contains("private"), qPrintable(alerts[0]));
        const RunVerdict summary = RunVerdict::of(site.history().run(3));
        QCOMPARE(summary.health, Health::Bad);
        DD_CONTAINS(summary.headline, "1 row is known to be wrong");

        DD_CONTAINS(site.cli("acknowledge PROJECT"), "cannot be acknowledged");
        site.cli("table pause PROJECT t");
        QCOMPARE(statusOf(site, "tables")["status"], "wrong-rows");
        QCOMPARE(ProjectStatus::read(site.project).tables[name].health, Health::Bad);
        site.cli("table resume PROJECT t");

        verifyTable(site.project, "t", {.repairs = true});
        QCOMPARE(site.seen("SELECT v FROM W_t WHERE id = 1"), "private");
        QCOMPARE(site.cli("status PROJECT --alert"), "");
        QVERIFY(takeAlerts(site).value(0).startsWith("recovered"));
    }

    void withoutMaxAgeTheUsualIntervalCounts()
    {
        constexpr int nights = 5;
        Site site;
        site.addT();
        addAlertToFile(site);
        site.save();
        site.cli("plan add PROJECT nightly t --exec dbt=true");
        for (int night = 0; night < nights; ++night)
            site.cli("run PROJECT --plan nightly");
        const auto moveRuns = [&](int daysAgo, int daysApart) {
            for (int run = 1; run <= nights; ++run) {
                const QDateTime start = QDateTime::currentDateTimeUtc().addDays(-daysAgo - (nights - run) * daysApart);
                site.analyst->repository().execute("UPDATE W_ETL_RUN_S SET STARTED_UTC = ? WHERE ETL_PROC_WID = ?",
                                                   {start.toString(Qt::ISODateWithMs), qint64(run)});
            }
        };
        for (const auto& [daysAgo, daysApart] : {std::pair(200, 0), {3, 1}, {40, 30}}) {
            moveRuns(daysAgo, daysApart);
            QCOMPARE(site.cli("status PROJECT --alert"), "");
        }

        moveRuns(4, 1);
        DD_CONTAINS(site.cli("status PROJECT --alert"), "Its usual interval is 1 day");
        QCOMPARE(statusOf(site, "tables")["status"], "overdue");
        QCOMPARE(statusOf(site, "tasks")["status"], "overdue");
        QCOMPARE(ProjectStatus::read(site.project).tables[site.table().name].verdict, "Overdue");
        DD_CONTAINS(takeAlerts(site).value(0), "dbt: It is overdue");
        QCOMPARE(site.cli("status PROJECT --max-age 5d --plan nightly"), "");
    }

    void aRunWaitsForATableThatAnotherPlanHolds()
    {
        Site site;
        addTwoPlans(site);
        Cli frequent({"run", site.path, "--plan", "frequent"});
        QTRY_VERIFY_WITH_TIMEOUT(exists(site, "began"), 30'000);
        Cli nightly({"run", site.path, "--plan", "nightly"});
        QTRY_COMPARE_WITH_TIMEOUT(countInLog(site, "waits for up to 1 hour"), 1, 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(countInLog(site, "1 inserted"), 1, 30'000); // It loads b meanwhile.
        Cli byHand({"run", site.path, "a"});
        QTRY_COMPARE_WITH_TIMEOUT(countInLog(site, "waits for up to 1 hour"), 2, 30'000);

        for (const char* again : {"--plan frequent", "--plan nightly", "a"})
            DD_CONTAINS(site.cli(QString("run PROJECT ") + again), "exit 3");
        byHand.process.terminate();
        QCOMPARE(byHand.status(), 130);
        QVERIFY(!exists(site, "built"));

        writeFile(site.folder.filePath("go"), {});
        QCOMPARE(frequent.status(), 0);
        QVERIFY2(nightly.status() == 0, qPrintable(nightly.err()));
        QVERIFY(exists(site, "built"));
        QCOMPARE(site.seen("SELECT id FROM W_b"), "1");
        QCOMPARE(takeAlerts(site), QStringList());
    }

    void aStepThatDidNotRunIsReported()
    {
        Site site;
        addTwoPlans(site);
        site.cli("plan set PROJECT nightly --without b");
        site.cli("table remove PROJECT b");
        site.cli("settings PROJECT retry-for=1s");
        Cli frequent({"run", site.path, "--plan", "frequent"});
        QTRY_VERIFY_WITH_TIMEOUT(exists(site, "began"), 30'000);
        DD_CONTAINS(site.cli("run PROJECT --plan nightly"), "exit 3");
        writeFile(site.folder.filePath("go"), {});
        QCOMPARE(frequent.status(), 0);
        const QStringList alerts = takeAlerts(site);
        DD_CONTAINS(alerts.value(0), "gave up after waiting");
        DD_CONTAINS(alerts.value(0), "dbt: It runs after");
        QVERIFY(!alerts.join(' ').contains(": Recovered"));
        QCOMPARE(statusOf(site, "tables")["status"], "ok");
        QCOMPARE(statusOf(site, "tasks")["verdict"], "Did not run");
        DD_CONTAINS(site.cli("status PROJECT"), "exit 1");

        QCOMPARE(site.cli("run PROJECT --restart"), "");
        QVERIFY(exists(site, "built"));
        DD_CONTAINS(takeAlerts(site).value(0), ": Recovered");
    }

    void aRunWaitsForAFileThatAnotherRunHasOpen()
    {
        Site site;
        if (!site.project.warehouse.driver->isExclusive)
            QSKIP("Several processes can open this warehouse.");
        site.project.warehouse.lockSeconds = 1;
        addTwoPlans(site);
        writeFile(site.folder.filePath("go"), {});
        auto lock = site.analyst->tryLock("another run");
        std::optional<Transaction> loading(std::in_place, *site.analyst, TransactionKind::Write);
        site.analyst->execute("CREATE TABLE busy (n INTEGER)");
        Cli nightly({"run", site.path, "--plan", "nightly"});
        QTRY_COMPARE_WITH_TIMEOUT(countInLog(site, "waits for up to 1 hour"), 1, 30'000);
        DD_CONTAINS(site.cli("run PROJECT --plan nightly"), "exit 3");
        loading.reset();
        lock.reset();
        Database::letGoOfFiles();
        QVERIFY2(nightly.status() == 0, qPrintable(nightly.err()));
        QVERIFY(exists(site, "built"));
        QCOMPARE(takeAlerts(site), QStringList());
    }

    /// The run that waited has the lower number, but loads the table second.
    void aStepAfterAWaitAlsoGetsWhatTheOtherRunLoaded()
    {
        Site site;
        site.addT();
        site.fill(1, "2026-01-01 00:00:00");
        site.save();
        writeFile(site.folder.filePath("go"), {});
        site.cli({"plan", "add", "PROJECT", "p", "t", "--exec",
                  "before=sh -c 'touch began; for i in $(seq 1200); do [ -e go ] && exit 0; sleep 0.05; done'",
                  "--after", "t=before", "--exec", "after=cp {params} window"});
        const auto isFromTheStart = [&] {
            return contentsOf(site.folder.filePath("window")).contains("LAST_EXTRACT_DATE=\n");
        };
        for (const char* night : {"2026-02-01 00:00:00", "2026-02-02 00:00:00"})
            site.runAsOf(night, {"--plan", "p"});
        QVERIFY(exists(site, "window") && !isFromTheStart());

        for (const char* file : {"go", "began"})
            QFile::remove(site.folder.filePath(file));
        Cli slow({"run", site.path, "--plan", "p", "--as-of", "2026-03-02 00:00:00"});
        QTRY_VERIFY_WITH_TIMEOUT(exists(site, "began"), 30'000);
        site.runAsOf("2026-03-01 00:00:00");
        writeFile(site.folder.filePath("go"), {});
        QCOMPARE(slow.status(), 0);
        QVERIFY2(isFromTheStart(), contentsOf(site.folder.filePath("window")));
    }
};

DD_SUITE(HealthTest)

} // namespace dd::test

#include "HealthTest.moc"
