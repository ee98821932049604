#include "tests/support/Cli.h"
#include "tests/support/Inbox.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace dd::test {
namespace {

QString textOf(const QString& page)
{
    return contentsOf(DELTADESK_ROOT "/docs/" + page);
}

/// A page's `sh` blocks as one script. A line whose comment starts with "exits with 1" must do that.
QString scriptOf(const QString& page)
{
    QString script;
    for (const auto& block : QRegularExpression("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                                 .globalMatch(textOf(page)))
        script += block.captured(1);
    return script.replace(QRegularExpression("(.+?) +# exits with 1.*"), R"(ended=0; \1 || ended=$?; [ $ended = 1 ])");
}

/// An account with the manual's sample project. Scripts stand in for the other programs that the guides start.
class Reader
{
public:
    Reader()
    {
        QDir().mkpath(m_home.filePath("bin"));
        QFile::link(DELTADESK_CLI, m_home.filePath("bin/deltadesk-cli"));
        for (const QString program : {"systemctl", "loginctl", "dbt"}) {
            const QString path = m_home.filePath("bin/" + program);
            writeFile(path, "#!/bin/sh\necho \"$@\" >> ~/" + program.toUtf8() + ".calls\n");
            QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        }
    }

    /// Makes the sample project and runs the script there. The result is empty unless a command fails.
    QString follow(QString script)
    {
        script.replace("postgresql://etl@db.example.org/crm", "sqlite:production-source.db")
            .replace("postgresql://etl@dw.example.org/dw", "sqlite:production-warehouse.db");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", m_home.path());
        environment.insert("XDG_CONFIG_HOME", m_home.filePath(".config"));
        environment.insert("PATH", m_home.filePath("bin") + ':' + environment.value("PATH"));
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(m_home.path());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.setStandardInputFile(QProcess::nullDevice());
        shell.start("bash", {"-exc", scriptOf("index.md") + copyOfSource + script});
        shell.waitForFinished(-1);
        m_output = shell.readAll();
        return shell.exitCode() == 0 && shell.exitStatus() == QProcess::NormalExit ? QString() : m_output.right(800);
    }

    const QString& output() const { return m_output; }
    QString callsOf(const QString& program) const { return contentsOf(m_home.filePath(program + ".calls")); }

private:
    /// The guides that make a project of their own read the sample's tables, without its image tables.
    static constexpr const char* copyOfSource =
        "sqlite3 source.db '.dump S_CONTACT S_ORG_EXT S_OPTY S_OPTY_X S_REVN S_EVT_LOG S_LST_OF_VAL S_EXCH_RATE "
        "S_PRI_LST_ITEM' | sqlite3 production-source.db\n";

    QTemporaryDir m_home;
    QString m_output;
};

} // namespace

/// Runs the commands that the tutorial and the how-to guides show, and checks that each guide reaches its goal.
class GuidesTest : public QObject
{
    Q_OBJECT

private slots:
    void aGuideReachesItsGoal_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("query"); // A command that follows the guide.
        QTest::addColumn<QString>("answer");
        const auto guide = [](const char* page, const QString& before, const QString& query, const QString& answer) {
            QTest::newRow(page) << before << query << answer;
        };
        const QString liveOpportunities = "sqlite3 production-source.db \"ATTACH '%1' AS dw; SELECT count(*) - (SELECT "
                                          "count(*) FROM dw.%2 WHERE DELETE_FLG = 'N') FROM S_OPTY\"";
        guide("getting-started.md", "mkdir own; mv production-source.db own; cd own",
              liveOpportunities.arg("crm-warehouse.db", "W_OPTY"), "0");
        guide("choose-prune-days.md", "", "deltadesk-cli status crm.deltadesk | grep -c 'Verified'", "7");
        const QString nightlyRun = "install -m 600 /dev/null ~/crm.env; deltadesk-cli schedule crm.deltadesk --install";
        guide("fast-plan.md", nightlyRun, "grep -h OnCalendar ~/.config/systemd/user/*fast*.timer",
              "OnCalendar=*-*-* *:00/5:00");
        guide("run-dbt.md", nightlyRun, "cat ~/dbt.calls", "build --project-dir analytics");
        guide("personal-data.md", "sqlite3 source.db \"DELETE FROM S_CONTACT WHERE ROW_ID = '1-4711'\"",
              "sqlite3 warehouse.db \"SELECT count(FST_NAME), count(JOB_TITLE), min(length(LAST_NAME)), "
              "sum(ROW_ID = '1-4711') FROM W_PERSON_D\"",
              "0|0|64|0");
        guide("failed-night.md",
              "sqlite3 source.db 'ALTER TABLE S_OPTY RENAME TO away'; deltadesk-cli run crm.deltadesk || true\n"
              "sqlite3 source.db 'ALTER TABLE away RENAME TO S_OPTY'",
              "deltadesk-cli status crm.deltadesk | grep -c 'Verified'", "7");
        guide("bad-night.md", "",
              "sqlite3 warehouse.db \"SELECT sum(REVN_AMT = 0), (SELECT max(UNDONE_BY_WID) FROM W_ETL_RUN_SDTL) FROM "
              "W_REVN_F\"",
              "0|8");
        guide("test-to-production.md", "", "deltadesk-cli table list production.deltadesk | grep -c 'S_OPTY .*14'",
              "1");
        guide("from-dac.md", "", liveOpportunities.arg("production-warehouse.db", "W_OPTY"), "0");
        guide("from-airbyte.md", "", liveOpportunities.arg("production-warehouse.db", "opportunities"), "0");
    }

    void aGuideReachesItsGoal()
    {
        QFETCH(QString, before);
        QFETCH(QString, query);
        QFETCH(QString, answer);
        const QString page = QTest::currentDataTag();
        QVERIFY2(!textOf(page).contains("\n    deltadesk-cli "), "A command outside an sh block would not be run.");
        Reader reader;
        const QString failure = reader.follow(QStringList{before, scriptOf(page), "set +x", query}.join('\n'));
        QVERIFY2(failure.isEmpty(), qPrintable(failure));
        QCOMPARE(reader.output().section("+ set +x\n", 1).trimmed(), answer);
    }

    void theNightlyGuideSendsMailAndInstallsTwoTimers()
    {
        Inbox inbox;
        Reader reader;
        const QString failure = reader.follow(
            scriptOf("run-nightly.md")
                .replace("smtp://etl@mail.example.org:587", inbox.mailUrl() + " --authority " + inbox.certificate())
                .replace("the mail password", Inbox::password));
        QVERIFY2(failure.isEmpty(), qPrintable(failure));
        QCOMPARE(inbox.takeEvents(), "test");
        QCOMPARE(reader.callsOf("systemctl").count("enable"), 2);
    }

    void everyCommandHasAnExampleThatWorks()
    {
        const QString overview = Cli({"--help"}).out();
        int commands = 0;
        for (const auto& line : QRegularExpression(R"(\n  ([a-z][a-z-]*)  +[A-Z])").globalMatch(overview)) {
            ++commands;
            const QString command = line.captured(1);
            const QString examples =
                Cli({command, "--help"}).out().section(QRegularExpression("\nExamples?\n"), 1).section("\n\n", 0, 0);
            DD_CONTAINS(examples, "deltadesk-cli " + command + ' ');
            if (command == "export"
                || command == "follow") // One needs DuckDB's library, and one never ends. Each has its own suite.
                continue;
            const QString before = command == "forget"
                                       ? "sqlite3 source.db \"DELETE FROM S_CONTACT WHERE ROW_ID = '1-4711'\"\n"
                                   : command == "status" ? "deltadesk-cli run crm.deltadesk\n"
                                                         : "";
            const QString failure =
                Reader().follow("cp crm.deltadesk test.deltadesk; cp source.db shop.db\n" + before + examples);
            QVERIFY2(failure.isEmpty(), qPrintable(failure));
        }
        QCOMPARE(commands, 32);
    }
};

DD_SUITE(GuidesTest)

} // namespace dd::test

#include "GuidesTest.moc"
