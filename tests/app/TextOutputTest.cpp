#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace dd::test {
namespace {

QStringList linesOf(const QString& text)
{
    return text.split('\n', Qt::SkipEmptyParts);
}

/// Three tables, loaded once.
void loadThreeTables(Site& site)
{
    for (const QString name : {"orders", "items", "people"}) {
        site.sql("CREATE TABLE " + name + " (id INTEGER PRIMARY KEY, v TEXT, last_upd DATETIME); INSERT INTO " + name
                 + " VALUES (1, 'a', '2026-01-01 00:00:00')");
    }
    site.cli("table add PROJECT orders items people");
    site.cli("run PROJECT");
}

/// What the command prints when its output is a terminal.
QString onTerminal(const QString& command, const QStringList& variables)
{
    QProcess script;
    script.setStandardInputFile(QProcess::nullDevice());
    script.start("env", QStringList{"-u", "NO_COLOR", "TERM=xterm"} + variables
                            + QStringList{"script", "-qc", "'" DELTADESK_CLI "' " + command, "/dev/null"});
    script.waitForFinished();
    return script.readAllStandardOutput();
}

} // namespace

/// What the command line prints for people.
class TextOutputTest : public QObject
{
    Q_OBJECT

private slots:
    void aRunListsOnlyWhatChangedOrFailed()
    {
        Site site;
        loadThreeTables(site);
        QCOMPARE(linesOf(Cli({"run", site.path}).out()).size(), 1);

        site.sql("INSERT INTO orders VALUES (2, 'b', datetime('now')); DROP TABLE people");
        const QStringList lines = linesOf(Cli({"run", site.path}).out());
        QCOMPARE(lines.size(), 3);
        DD_CONTAINS(lines[0], "Run 3 failed. It loaded 1 row");
        DD_CONTAINS(lines[1].simplified(), "orders 1 new");
        DD_CONTAINS(lines[2].simplified(), "people ✖ Failed");
        DD_CONTAINS(Cli({"run", site.path, "--verbose"}).out(), "items");
    }

    void theHistoryHasOneLineForEachRun()
    {
        Site site;
        loadThreeTables(site);
        site.cli("run PROJECT");
        const QStringList lines = linesOf(Cli({"history", site.path}).out());
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].startsWith("Run 2") && lines[1].contains("3 rows"));
        QCOMPARE(Cli({"history", site.path, "--verbose"}).out().count("items"), 2);
    }

    void aMistypedNameGetsASuggestion()
    {
        Site site;
        loadThreeTables(site);
        for (const auto& [typed, meant] : {std::pair("prevew PROJECT", "preview"),
                                           {"run PROJECT --restrat", "--restart"},
                                           {"run PROJECT ordres", "orders"},
                                           {"table add PROJECT poeple", "people"},
                                           {"table set PROJECT items --delta-column last_udp", "last_upd"}})
            DD_CONTAINS(site.cli(typed), QString("Did you mean %1?").arg(meant));
        QVERIFY(!site.cli("run PROJECT elephant").contains("Did you mean"));
    }

    void aBareNumberOfSecondsIsPointedOut()
    {
        Site site;
        loadThreeTables(site);
        DD_CONTAINS(site.cli("table set PROJECT items --lower 45"),
                    "--lower 45 means 45 seconds. For days, write 45d.");
        QCOMPARE(site.cli("table set PROJECT items --lower 45s"), "");
    }

    void onlyATerminalGetsColour()
    {
        Site site;
        loadThreeTables(site);
        const QString status = "status '" + site.path + "'";
        DD_CONTAINS(onTerminal(status, {}), "\033[32mVerified");
        const QString plain = onTerminal(status, {"NO_COLOR=1"});
        QVERIFY(plain.contains("Verified") && !plain.contains("\033[3"));
        QVERIFY(!Cli({"status", site.path}).out().contains('\033'));
    }
};

DD_SUITE(TextOutputTest)

} // namespace dd::test

#include "TextOutputTest.moc"
