#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dd::test {

/// The names, JSON and exit statuses that scripts rely on.
class CommandLineTest : public QObject
{
    Q_OBJECT

    /// Compares the fields that `expected` has; an answer may gain others.
    static QString differences(const QJsonValue& actual, const char* expected)
    {
        const QJsonObject wanted = QJsonDocument::fromJson(expected).object();
        QStringList keys = wanted.keys();
        keys.removeIf([&](const QString& key) { return actual[key] == wanted[key]; });
        return wanted.isEmpty() || !keys.isEmpty()
                   ? keys.join(',') + " in " + QJsonDocument(actual.toObject()).toJson(QJsonDocument::Compact)
                   : "";
    }

private slots:
    void fromInitToHistory()
    {
        Rig rig;
        rig.sql("CREATE TABLE S_CONTACT (ROW_ID TEXT PRIMARY KEY, MODIFICATION_NUM INT, LAST_UPD STAMP); INSERT INTO "
                "S_CONTACT VALUES ('1-A1', 0, '2026-01-11 00:00:00')");
        const QString project = rig.folder.filePath("p.deltadesk");
        for (const QStringList& arguments :
             QList<QStringList>{{"init", project, "--source", "sqlite:" + rig.folder.filePath("source.db"),
                                 "--warehouse", "sqlite:" + rig.folder.filePath("new.db")},
                                {"table", "add", project, "s_contact", "--suffix", "C1", "--target", "W_PERSON_D"},
                                {"prefs", project, "prune-days=5", "dw-currency=eur"},
                                {"scripts", project, "--apply"},
                                {"connection", "test", project, "source"},
                                {"run", project, "--as-of", "2026-01-15 00:00:00"}}) {
            Cli call(arguments);
            QVERIFY2(call.status() == 0, qPrintable(call.err()));
        }
        rig.sql("INSERT INTO S_CONTACT VALUES ('1-A7', 0, '2026-01-12 09:30:00.000')");
        const QJsonValue preview = Cli({"preview", project, "S_CONTACT", "--json", "--limit", "1"}).json();
        QCOMPARE(differences(preview,
                             R"({"table": "S_CONTACT", "mode": "incremental", "from": "2026-01-10 00:00:00", "to": null,
            "counts": {"new": 0, "changed": 0, "late": 1, "unchanged": 1, "deleted": 0, "held": 0, "missed": 0}})"),
                 "");
        QCOMPARE(
            differences(preview["rows"][0], R"({"key": ["1-A7"], "delta": "2026-01-12 09:30:00", "verdict": "late"})"),
            "");
        QCOMPARE(
            QJsonValue(Cli({"preview", project, "S_CONTACT", "--json", "--lower", "1d"}).json())["counts"]["missed"],
            1);

        const QJsonValue run = Cli({"run", project, "--json", "--as-of", "2026-01-16 00:00:00"}).json();
        QCOMPARE(differences(run, R"({"run": 2, "status": "completed"})"), "");
        QCOMPARE(
            differences(run["tables"][0],
                        R"({"table": "S_CONTACT", "target": "W_PERSON_D", "status": "completed", "mode": "incremental",
            "from": "2026-01-10 00:00:00", "to": null, "refresh": "2026-01-16 00:00:00", "extracted": 1, "inserted": 1, "updated": 0,
            "unchanged": 0, "deleted": 0, "late": 1, "warnings": [], "error": null})"),
            "");
        QCOMPARE(QJsonValue(Cli({"history", project, "--json"}).json())["runs"][0], run);
        QCOMPARE(differences(Cli({"refresh", project, "S_CONTACT", "--json"}).json(),
                             R"({"table": "S_CONTACT", "refresh": "2026-01-16 00:00:00"})"),
                 "");
        DD_CONTAINS(Cli({"params", project}).out(), "$$DW_CURRENCY=EUR\n");
        QCOMPARE(
            differences(Cli({"refresh", project, "S_CONTACT", "--reset", "--json"}).json(), R"({"refresh": null})"),
            "");
    }

    void badInputChangesNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        for (const auto& [line, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"prefs P dw-currency=EUR prune-days=0", "Prune Days"},
                 {"prefs P dw-currency=EURO", "ISO 4217"},
                 {"prefs P colour=red", "colour"},
                 {"table set P t --suffix C_1", "1 to 3 letters"},
                 {"table add P u --suffix c1", "already taken"},
                 {"table add P nowhere", "no table or view"},
                 {"table set P t --key nothing", "no column nothing"},
                 {"table add P u --load append --lower 1d", "loaded twice"},
                 {"table set P t --where nonsense(", "filter"},
                 {"table set P t --lower 1h", "at least 1 day"},
                 {"run P nowhere", "no table nowhere"},
                 {"run P --as-of yesterday", "not a time"},
                 {"run P --sideways", "sideways"},
                 {"refresh P t --set 2999-01-01", "future"},
                 {"init P --source sqlite:missing.db --warehouse sqlite:w.db", "missing.db"},
                 {"history missing.deltadesk", "missing.deltadesk"},
                 {"fly", "fly"}})
            QTest::newRow(line) << line << cause;
    }
    void badInputChangesNothing()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        Rig rig;
        rig.addT(true);
        rig.sql("CREATE TABLE u (id INTEGER PRIMARY KEY, ver INTEGER, ts STAMP)");
        const QString project = rig.save();
        const QByteArray before = contentsOf(project);
        QStringList arguments = line.split(' ');
        std::ranges::replace(arguments, "P", project);
        Cli call(arguments);
        QCOMPARE(call.status(), 2);
        DD_CONTAINS(call.err(), cause);
        QCOMPARE(call.out(), "");
        QCOMPARE(contentsOf(project), before);
        QCOMPARE(rig.analyst->catalogue().size(), 0);
    }

    void outputThatCannotBeWrittenIsAFailure()
    {
        Rig rig;
        rig.addT(true);
        QProcess scripts;
        scripts.setStandardOutputFile("/dev/full");
        scripts.start(DELTADESK_CLI, {"scripts", rig.save()});
        scripts.waitForFinished();
        QCOMPARE(scripts.exitCode(), 1);
        DD_CONTAINS(scripts.readAllStandardError(), "The output cannot be written: No space left");
    }

    void aProjectFileOfNonsenseIsRefusedInLittleMemory_data()
    {
        QTest::addColumn<QByteArray>("form");
        QTest::newRow("tables") << QByteArray("\"tables\": [ITEMS]");
        QTest::newRow("plans") << QByteArray("\"plans\": [ITEMS]");
        QTest::newRow("tasks") << QByteArray("\"plans\": [{\"name\": \"p\", \"tasks\": [ITEMS]}]");
    }
    void aProjectFileOfNonsenseIsRefusedInLittleMemory()
    {
        QFETCH(QByteArray, form);
        const QTemporaryDir folder;
        writeFile(folder.filePath("p.deltadesk"),
                  "{\"formatVersion\": 1, \"source\": {\"url\": \"sqlite:s\"}, \"warehouse\": {\"url\": \"sqlite:w\"}, "
                      + form.replace("ITEMS", QByteArray("{}, ").repeated(1'900'000) + "{}") + '}');
        QProcess list;
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) // They reserve terabytes of addresses.
        const char* limit = "--as=unlimited";
#else
        const char* limit = "--as=600000000";
#endif
        list.start("prlimit", {limit, DELTADESK_CLI, "table", "list", folder.filePath("p.deltadesk")});
        list.waitForFinished();
        QCOMPARE(list.exitCode(), 2);
        DD_CONTAINS(list.readAllStandardError(), "more than 200,000");
    }

    void failuresAndWarningsSetTheStatus()
    {
        Rig rig;
        rig.addT();
        rig.sql("INSERT INTO t (id) VALUES (1)");
        const QString project = rig.save();
        QCOMPARE(Cli({"run", project}).status(), 0);
        QCOMPARE(Cli({"run", project, "--strict"}).status(), 1);
        rig.sql("DROP TABLE t");
        Cli failed({"run", project, "--json"});
        QCOMPARE(failed.status(), 1);
        QCOMPARE(failed.json()["status"], "failed");
    }

    void theDemoTellsTheWholeStory()
    {
        const QTemporaryDir folder;
        QCOMPARE(Cli({"demo", folder.path(), "--rows", "500"}).status(), 0);
        const QString project = folder.filePath("demo.deltadesk");
        const QJsonValue counts = Cli({"preview", project, "S_CONTACT", "--json"}).json()["counts"];
        for (const char* verdict : {"new", "changed", "late", "unchanged", "deleted", "missed"})
            QVERIFY2(counts[verdict].toInt() > 0, verdict);
        QCOMPARE(Cli({"history", project, "--json"}).json()["runs"].toArray().size(), 4);
        QCOMPARE(Cli({"run", project, "--strict"}).status(), 0);
        QCOMPARE(Cli({"demo", folder.path()}).status(), 2);
    }
};

DD_SUITE(CommandLineTest)

} // namespace dd::test

#include "CommandLineTest.moc"
