#include "models/admin/Schedule.h"
#include "models/project/ProjectFile.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {

class BulkWorkTest : public QObject
{
    Q_OBJECT

private slots:
    void twoHundredTablesRunFromACrontabLine()
    {
        Rig rig(Backend::Postgres, Backend::Postgres);
        for (int i = 0; i < 200; ++i)
            rig.sql(QString("CREATE TABLE s_t%1 AS SELECT generate_series(1, 5) AS id, LOCALTIMESTAMP AS last_upd, 0 "
                            "AS modification_num; "
                            "ALTER TABLE s_t%1 ADD PRIMARY KEY (id)")
                        .arg(i));
        rig.sql("CREATE TABLE s_keyless (v TEXT); CREATE TABLE other (id INTEGER PRIMARY KEY)");
        const QString project = rig.folder.filePath("it's 100% \\\\ $HOME.deltadesk");
        QVERIFY(QFile::rename(rig.save(), project));
        Cli added({"table", "add", project, "S_*", "--suffix", "auto", "--json"});
        QCOMPARE(added.json()["tables"].toArray().size(), 200);
        DD_CONTAINS(added.err(), "Not added: s_keyless");
        QCOMPARE(Cli({"table", "set", project, "s_t1?", "--lower", "2d", "--json"}).json()["tables"].toArray().size(),
                 10);
        QCOMPARE(Cli({"scripts", project, "--apply"}).status(), 0);
        QCOMPARE(Cli({"plan", "add", project, "every night", "--connections", "4"}).status(), 0);

        // As cron does: five fields, \% for %, the shell, and next to no environment.
        const QString line = Cli({"schedule", project, "--plan", "every night", "--at", "3:05"}).out();
        QVERIFY2(line.startsWith("5 3 * * * ") && !line.contains(QRegularExpression(R"([^\\]%)")), qPrintable(line));
        QProcess cron;
        cron.start("env", {"-i", "PATH=/usr/bin:/bin", "sh", "-c", line.section(' ', 5).replace("\\%", "%")});
        QVERIFY(cron.waitForFinished(300'000));
        QCOMPARE(cron.readAll() + cron.readAllStandardError(), "");
        QCOMPARE(cron.exitCode(), 0);
        QCOMPARE(rig.warehouse("SELECT SUM(INSERTED) FROM W_ETL_RUN_SDTL"), "1000");

        const QString undo = rig.folder.filePath("undo.sql");
        QCOMPARE(Cli({"table", "remove", project, "s_t1?", "--undo-script", undo}).status(), 0);
        rig.sourceDatabase.client(contentsOf(undo));
        QCOMPARE(rig.source("SELECT COUNT(DISTINCT tgrelid) FROM pg_trigger WHERE NOT tgisinternal"), "190");
        QCOMPARE(ProjectFile(project).load().plans.at(0).tasks.size(), 190U);
    }

    void systemdUnitsQuoteWhatSystemdExpands()
    {
        const Schedule schedule{
            "/usr/bin/deltadesk-cli", "/srv/a \"b\" 5%$x.deltadesk", "p", Schedule::Repeat::Weekdays, {3, 5}};
        DD_CONTAINS(schedule.service(),
                    "ExecStart=/usr/bin/deltadesk-cli run \"/srv/a \\\"b\\\" 5%%$$x.deltadesk\" --plan=p\n");
        DD_CONTAINS(schedule.timer(), "OnCalendar=Mon..Fri *-*-* 03:05:00\n");
    }

    void promotionShowsFirstAndKeepsTheConnections()
    {
        Rig test;
        test.addT().lower = Limit::days(9);
        test.project.plans = {{.name = "p", .tasks = {{"t"}}}};
        Rig production;
        production.addT();
        production.sql("CREATE TABLE u (id INTEGER PRIMARY KEY)");
        production.add("u");
        production.project.preferences.pruneDays = 30;
        production.project.production = true;
        const QString path = production.save();
        const Project before = ProjectFile(path).load();

        const QString shown = Cli({"promote", path, "--from", test.save()}).out().simplified();
        for (const char* part : {"Table t lower 9d", "(kept) Table u", "Added Plan p", "prune-days 30 5"})
            DD_CONTAINS(shown, part);
        QVERIFY(ProjectFile(path).load() == before);
        QCOMPARE(Cli({"promote", path, "--from", test.save(), "--remove", "--apply"}).status(), 0);
        const Project after = ProjectFile(path).load();
        QVERIFY(after.tables == test.project.tables && after.plans == test.project.plans
                && after.preferences == test.project.preferences);
        QVERIFY(after.source == before.source && after.warehouse == before.warehouse && after.production);
    }

    void aRemovedTaskPassesItsPredecessorsOn()
    {
        ExecutionPlan plan{.name = "p", .tasks = {{"a"}, {"b", {}, {"a"}}, {"c", {}, {"B"}}}};
        plan.setStep("s", "SELECT 1");
        plan.remove("b");
        plan.addTable("d");
        QCOMPARE(plan.task("c").after, {"a"});
        QCOMPARE(plan.task("s").after.join(' '), "a c d");
        plan.task("a").after = {"c"};
        DD_CONTAINS(refusal([&] { plan.validate(); }), "a ← c ← a");
    }
};

DD_SUITE(BulkWorkTest)

} // namespace dd::test

#include "BulkWorkTest.moc"
