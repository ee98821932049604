#include "models/state/RunHistory.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <csignal>

namespace dd::test {

/// Plans, restart, history and status, through the real command line.
class PlansTest : public QObject
{
    Q_OBJECT

    /// Tables of one row each, without a delta column.
    static void addTables(Rig& rig, const QStringList& names)
    {
        for (const QString& name : names) {
            rig.sql(QString("CREATE TABLE %1 (id INTEGER PRIMARY KEY); INSERT INTO %1 VALUES (1)").arg(name));
            rig.add(name);
        }
    }

    /// "a completed, b failed".
    static QString states(const QJsonObject& run)
    {
        QStringList parts;
        for (const auto& [list, key] : {std::pair("tables", "table"), std::pair("tasks", "task")}) {
            for (const auto& task : run[list].toArray())
                parts << task.toObject()[key].toString() + ' ' + task.toObject()["status"].toString();
        }
        return parts.join(", ").toLower(); // Some sources spell their names in upper case.
    }

    /// The table's loader says that it has begun, and then waits for a file.
    static void gate(Rig& rig, const QString& table)
    {
        rig.project.table(table).command =
            QString("sh -c 'touch began.%1; for i in $(seq 1200); do [ -e go ] && exit 0; sleep 0.05; done'")
                .arg(table);
    }

private slots:
    void aFailureStopsItsSuccessorsAndRestartRunsOnlyThose()
    {
        Rig rig;
        addTables(rig, {"c", "a", "b", "d"});
        const QString project = rig.save();
        rig.warehouseSql("CREATE TABLE marks (n INTEGER)");
        Cli added({"plan", "add", project, "nightly", "--connections", "3", "--after", "c=b", "--sql",
                   "first=INSERT INTO marks VALUES (0)", "--after", "a=first", "--sql",
                   "last=INSERT INTO marks SELECT COUNT(*) FROM W_c; INSERT INTO marks VALUES (2); COMMIT;"});
        QVERIFY2(added.status() == 0, qPrintable(added.err()));
        Cli cycle({"plan", "set", project, "nightly", "--after", "b=last"});
        QCOMPARE(cycle.status(), 2);
        DD_CONTAINS(cycle.err(), "cycle");
        QCOMPARE(Cli({"status", project}).status(), 1);

        rig.sql("ALTER TABLE b RENAME TO away");
        Cli failed({"run", project, "--plan", "nightly", "--json"});
        QCOMPARE(failed.status(), 1);
        QCOMPARE(states(failed.json()), "c stopped, a completed, b failed, d completed, first completed, last stopped");
        QCOMPARE(Cli({"history", project, "--json"}).json()["runs"].toArray().first().toObject(), failed.json());
        QCOMPARE(states(Cli({"status", project, "--json"}).json()),
                 "c failed, a ok, b failed, d ok, first ok, last failed");

        rig.sql("ALTER TABLE away RENAME TO b");
        QCOMPARE(Cli({"run", project, "b"}).status(), 0);
        Cli restarted({"run", project, "--restart", "--json"});
        QCOMPARE(states(restarted.json()), "c completed, last completed");
        QCOMPARE(restarted.json()["restartOf"], 1);
        QCOMPARE(rig.warehouse("SELECT n FROM marks ORDER BY n"), "0;1;2");
        DD_CONTAINS(Cli({"run", project, "--restart"}).out(), "nothing to restart");
        QCOMPARE(Cli({"status", project, "--max-age", "1h", "--strict"}).status(), 0);
        const QString particulars = Cli({"history", project, "--run", "3", "--sql"}).out();
        for (const char* part : {"ms extracting", "SELECT", "W_c"})
            DD_CONTAINS(particulars, part);
    }

    void aStepThatFailsChangesNothing()
    {
        DD_NOT_IN_A_LAKE();
        Rig rig;
        rig.warehouseSql("CREATE TABLE marks (n INTEGER)");
        rig.project.plans = {{.name = "p", .tasks = {{"s", "INSERT INTO marks VALUES (1); SELECT * FROM absent"}}}};
        Cli run({"run", rig.save(), "--plan", "p"});
        QCOMPARE(run.status(), 1);
        DD_CONTAINS(run.err(), "absent");
        QCOMPARE(rig.warehouse("SELECT COUNT(*) FROM marks"), "0");
    }

    void aStepWaitsForTheCalendar()
    {
        DD_NOT_IN_A_LAKE();
        Rig rig;
        rig.project.preferences.analysisStart = {2026, 1, 1};
        rig.project.preferences.analysisEnd = {2026, 1, 31};
        rig.project.plans = {{.name = "p", .tasks = {{"s", "CREATE TABLE days AS SELECT * FROM W_DAY_D"}}}};
        rig.warehouseSql("CREATE TABLE W_DAY_D (n INTEGER)");
        const QString project = rig.save();
        QCOMPARE(states(Cli({"run", project, "--plan", "p", "--json"}).json()), "s stopped, w_day_d failed");
        rig.warehouseSql("DROP TABLE W_DAY_D");
        QCOMPARE(Cli({"run", project, "--restart"}).status(), 0);
        QCOMPARE(rig.warehouse("SELECT COUNT(*) FROM days"), "31");
    }

    void aRestartStillOwesTheFullLoad()
    {
        Rig rig;
        rig.addT();
        const QString project = rig.save();
        QCOMPARE(states(Cli({"run", project, "--restart", "--json"}).json()), "t completed");
        rig.sql("ALTER TABLE t RENAME TO away");
        QCOMPARE(Cli({"run", project, "--full"}).status(), 1);
        QCOMPARE(Cli({"run", project}).status(), 1);
        rig.sql("ALTER TABLE away RENAME TO t");
        DD_CONTAINS(Cli({"run", project, "--restart", "--verbose"}).out(), "full load");
        QCOMPARE(Cli({"run", project, "--log", project}).status(), 2);
    }

    void tablesLoadSideBySideWhereTheWarehouseAllows()
    {
        Rig rig;
        addTables(rig, {"a", "b", "c"});
        for (const char* table : {"a", "b", "c"})
            gate(rig, table);
        rig.project.settings.connections = 2;
        Cli run({"run", rig.save()});
        const qsizetype atOnce = rig.project.warehouse.isServer() ? 2 : 1;
        QTRY_COMPARE_WITH_TIMEOUT(QDir(rig.folder.path()).entryList({"began.*"}).size(), atOnce, 30'000);
        QCOMPARE(std::ranges::count(rig.history().liveRuns().at(0).tables, RunStatus::Running, &TableReport::status),
                 atOnce);
        writeFile(rig.folder.filePath("go"), {});
        QCOMPARE(run.status(), 0);
    }

    void aSecondRunMeetsTheLockAndSigtermLeavesNothingHalfLoaded()
    {
        Rig rig;
        addTables(rig, {"a", "b", "c"});
        gate(rig, "b");
        rig.project.plans = {{.name = "p", .tasks = {{"a"}, {"b"}, {"c"}}}};
        const QString project = rig.save();
        Cli first({"run", project, "--plan", "p", "--json"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(rig.folder.filePath("began.b")), 30'000);
        rig.project.settings.retryFor = Limit(); // Otherwise the run of b alone would wait.
        for (const QStringList& what : {QStringList{"b"}, QStringList{"--plan", "p"}}) {
            Cli second(QStringList{"run", rig.save()} + what);
            QCOMPARE(second.status(), 3);
            DD_CONTAINS(second.err(), QString("pid %1").arg(first.process.processId()));
        }
        QCOMPARE(Cli({"run", project, "--restart"}).status(), 3);
        QCOMPARE(Cli({"status", project, "--json"}).json()["running"].toArray().size(), 1);
        first.process.terminate();
        QCOMPARE(first.status(), 130);
        QCOMPARE(states(first.json()), "a completed, b cancelled, c cancelled");
        QCOMPARE(rig.warehouse("SELECT COUNT(*) FROM W_ETL_REFRESH_DT"), "1");
    }

    void aRunWhoseProcessDiedIsInterruptedAndRestarts()
    {
        Rig rig;
        addTables(rig, {"a", "b", "c"});
        gate(rig, "b");
        const QString project = rig.save();
        Cli doomed({"run", project});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(rig.folder.filePath("began.b")), 30'000);
        doomed.process.kill();
        doomed.process.waitForFinished();
        writeFile(rig.folder.filePath("go"), {});
        QTRY_COMPARE(rig.history().runs(1).at(0).status, RunStatus::Interrupted);
        QCOMPARE(states(Cli({"history", project, "--json"}).json()["runs"].toArray().first().toObject()),
                 "a completed, b interrupted, c stopped");
        QCOMPARE(states(Cli({"run", project, "--restart", "--json"}).json()), "b completed, c completed");
    }

    void oldRunsAreForgottenButNotATablesLast()
    {
        Rig rig;
        addTables(rig, {"a", "b"});
        rig.project.settings.keepDays = 30;
        const QString project = rig.save();
        for (const char* table : {"a", "b", "b"})
            QCOMPARE(Cli({"run", project, table}).status(), 0);
        rig.warehouseSql("UPDATE W_ETL_RUN_S SET STARTED_UTC = '2020-01-01T00:00:00.000Z'");
        QCOMPARE(Cli({"run", project, "b"}).status(), 0);
        QCOMPARE(rig.warehouse("SELECT ETL_PROC_WID FROM W_ETL_RUN_SDTL ORDER BY 1"), "1;4");
        QCOMPARE(Cli({"status", project}).status(), 0);
        Cli overdue({"status", project, "--max-age", "26h", "--json"});
        QCOMPARE(overdue.status(), 1);
        QCOMPARE(states(overdue.json()), "a overdue, b ok");
    }

    void aSourceThatIsDownIsOnRecordAndInTheLog()
    {
        Rig rig;
        addTables(rig, {"a"});
        QCOMPARE(Cli({"run", rig.save()}).status(), 0);
        rig.project.source = Endpoint::fromUrl("sqlite:absent.db", rig.folder.path());
        const QString project = rig.save();
        QCOMPARE(Cli({"run", project}).status(), 1);
        DD_CONTAINS(Cli({"status", project}).out(), "absent.db");
        writeFile(project, "{\n,");
        QCOMPARE(Cli({"run", project}).status(), 2);
        DD_CONTAINS(QString(contentsOf(project + ".log")), "absent.db");
        DD_CONTAINS(QString(contentsOf(project + ".log")), "on line 2");
    }
};

DD_SUITE(PlansTest)

} // namespace dd::test

#include "PlansTest.moc"
