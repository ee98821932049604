#include "models/health/ProjectStatus.h"
#include "models/project/ProjectFile.h"
#include "models/source/ProjectScript.h"
#include "models/state/SourceCursor.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <future>

namespace dd::test {

/// The change capture script harms neither the application nor anybody else's objects. Each test starts with three
/// loaded rows under the suffix C1.
class ScriptsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Rig> rig;

    TableDefinition& addU(const QString& suffix)
    {
        rig->sql("CREATE TABLE u (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(50), ver INTEGER, ts STAMP)");
        TableDefinition& table = rig->add("u");
        table.suffix = suffix;
        return table;
    }

private slots:
    void init()
    {
        rig = std::make_unique<Rig>();
        rig->project.buildsViews = false;
        rig->addT(true);
        rig->fill(3, "2025-01-01 00:00:00");
        QCOMPARE(rig->run("2026-01-10 00:00:00"), "full +3");
    }

    void cleanup() { rig.reset(); }

    void anotherProjectDoesNotTakeTheSuffix()
    {
        addU({});
        Project second = rig->project;
        second.tables = {second.tables.back()};
        rig->project.tables.pop_back();
        const QString path = rig->folder.filePath("second.deltadesk");
        ProjectFile(path).save(second);
        QVERIFY(ProjectStatus::read(second).takenSuffixes.contains("C1"));
        QCOMPARE(
            QJsonValue(Cli({"table", "set", path, "u", "--suffix", "auto", "--json"}).json())["tables"][0]["suffix"],
            "C2");

        const QString taken = "The suffix C1 is in use for the table t";
        DD_CONTAINS(Cli({"table", "set", path, "u", "--suffix", "C1"}).err(), taken);
        for (const QStringList& command :
             {QStringList{"scripts", path, "--apply"}, {"scripts", path, "--drop", "--apply"}, {"run", path}})
            DD_CONTAINS(Cli(command).err(), taken);
        for (const QStringList& command : {QStringList{"scripts", path}, {"scripts", path, "--drop"}})
            DD_CONTAINS(refusal([&] { rig->sourceDatabase.client(Cli(command).out(), true); }),
                        "the suffix C1 is taken");

        rig->sql("DELETE FROM t WHERE id = 1");
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "-1");
    }

    void aScriptStopsAtDacsOwnObjects()
    {
        addU("C2");
        const QString script = Cli({"scripts", rig->save(), "u"}).out(); // While the suffix is still free.
        rig->sql("CREATE TABLE S_ETL_R_IMG_C2 (ROW_ID VARCHAR(15)); INSERT INTO S_ETL_R_IMG_C2 VALUES ('dac')");
        DD_CONTAINS(refusal([&] { rig->sourceDatabase.client(script, true); }), "the suffix C2 is taken");
        DD_CONTAINS(Cli({"scripts", rig->save(), "--apply"}).err(), "that DeltaDesk did not make");
        QCOMPARE(rig->source("SELECT * FROM S_ETL_R_IMG_C2"), "dac");
        QVERIFY(!rig->application->describe("S_ETL_T_IMG_C2"));

        // Its views have the same names too.
        rig->sql("CREATE TABLE S_ETL_I_IMG_7 (ROW_ID VARCHAR(15)); CREATE VIEW V_t AS SELECT * FROM S_ETL_I_IMG_7");
        rig->project.buildsViews = true;
        rig->run("2026-01-11 00:00:00");
        DD_CONTAINS(rig->warnings(), "which DeltaDesk did not create");
        DD_CONTAINS(rig->application->describe("V_t").value().viewDefinition, "S_ETL_I_IMG_7");
    }

    void onlyWhatIsMissingIsInstalled_data()
    {
        QTest::addColumn<bool>("printed");
        QTest::newRow("applied") << false;
        QTest::newRow("printed") << true;
    }
    void onlyWhatIsMissingIsInstalled()
    {
        QFETCH(bool, printed);
        addU("C2");
        rig->sql("DELETE FROM t WHERE id = 1");
        if (printed)
            rig->sourceDatabase.client(Cli({"scripts", rig->save()}).out());
        else
            DD_CONTAINS(Cli({"scripts", rig->save(), "--apply"}).out(), "1 table was up to date");
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "-1");
        QCOMPARE(rig->history().runs(1).at(0).status, RunStatus::Completed);

        DD_CONTAINS(Cli({"scripts", rig->save()}).out(), "All image tables are installed and up to date");
        QCOMPARE(Cli({"scripts", rig->save(), "--reinstall", "--apply"}).status(), 0);
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "full =2");
    }

    void theScriptFreesASuffixFromAWarehouseThatHasGone()
    {
        rig->project.warehouse = Endpoint::fromUrl("sqlite:new.db", rig->folder.path());
        DD_CONTAINS(rig->run("2026-01-11 00:00:00"), "belongs to another warehouse");
        QCOMPARE(Cli({"scripts", rig->save(), "--apply", "--take-over"}).status(), 0);
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "full +3");

        rig->project.warehouse = Endpoint::fromUrl("sqlite:newer.db", rig->folder.path());
        rig->sourceDatabase.client(Cli({"scripts", rig->save(), "--take-over"}).out());
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "full +3");
    }

    void anotherWarehousesScriptLeavesASuffixThatIsInUse()
    {
        rig->sql("DELETE FROM t WHERE id = 1");
        Project second = rig->project;
        const QString path = rig->folder.filePath("second.deltadesk");
        const QString unreadable = rig->folder.filePath("unreadable.db");
        writeFile(unreadable, "This is no database, so nobody can tell which warehouse it is.");
        for (const QString& warehouse : {QString("second.db"), unreadable}) {
            second.warehouse = Endpoint::fromUrl("sqlite:" + warehouse, rig->folder.path());
            ProjectFile(path).save(second, true);
            for (const QString action : {"--json", "--reinstall", "--drop"}) {
                const bool keepsWhatWorks = warehouse == unreadable && action == "--json";
                Cli applied({"scripts", path, action, "--apply"});
                QCOMPARE(applied.status(), keepsWhatWorks ? 0 : 1);
                if (keepsWhatWorks)
                    continue;
                DD_CONTAINS(applied.err(), "--take-over");
                Cli printed(action == "--json" ? QStringList{"scripts", path} : QStringList{"scripts", path, action});
                DD_CONTAINS(refusal([&] { rig->sourceDatabase.client(printed.out(), true); }),
                            "the suffix C1 is taken");
            }
        }
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "-1");
    }

    void aScriptThatWasPrintedEarlierStopsAtASuffixThatIsNowInUse()
    {
        const QString undo = Cli({"scripts", rig->save(), "--drop"}).out();
        rig->sourceDatabase.client(undo);
        const QString install = Cli({"scripts", rig->save()}).out();

        rig->project.warehouse = Endpoint::fromUrl("sqlite:second.db", rig->folder.path());
        rig->sourceDatabase.client(install);
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "full +3");
        rig->sql("DELETE FROM t WHERE id = 1");
        for (const QString& script : {install, undo})
            DD_CONTAINS(refusal([&] { rig->sourceDatabase.client(script, true); }), "the suffix C1 is taken");
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "-1");
    }

    void theUndoScriptKnowsATableThatWasRemoved_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("all") << QStringList{"--apply"};
        QTest::newRow("printed") << QStringList();
        QTest::newRow("by name") << QStringList{"t", "u", "--apply"};
    }
    void theUndoScriptKnowsATableThatWasRemoved()
    {
        QFETCH(QStringList, arguments);
        // One has run, under a name of its own and with a view. The other has only been installed.
        rig->table().target = "W_t";
        rig->table().from = std::exchange(rig->table().name, "mine");
        rig->project.buildsViews = true;
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "nothing");
        addU("C2");
        const QString path = rig->save();
        QCOMPARE(Cli({"scripts", path, "--apply"}).status(), 0);
        DD_CONTAINS(Cli({"table", "remove", path, "mine", "u"}).err(), "--drop --unused --apply");

        Cli undo(QStringList{"scripts", path, "--drop"} + arguments);
        QCOMPARE(undo.err(), "");
        if (arguments.isEmpty())
            rig->sourceDatabase.client(undo.out());
        QCOMPARE(tablesOf(*rig->application), QStringList({"t", "u"}));
        rig->sql("DELETE FROM t; INSERT INTO u (id) VALUES (1); DELETE FROM u"); // A trigger would miss its table.
    }

    void onlyThisProjectsUnusedImageTablesAreRemoved()
    {
        const QString path = rig->save();
        QCOMPARE(Cli({"table", "set", path, "t", "--suffix", "C3"}).status(), 0);
        QCOMPARE(Cli({"scripts", path, "--apply"}).status(), 0);

        // Another project loads u into the same warehouse.
        addU("C2");
        rig->project.remove("t");
        rig->project.id = randomToken();
        rig->applyScript();
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "full");

        QCOMPARE(Cli({"scripts", path, "--drop", "--unused", "--apply"}).status(), 0);
        DD_CONTAINS(Cli({"scripts", path, "u", "--drop", "--apply"}).err(), "belong to another project");
        QCOMPARE(tablesOf(*rig->application).filter("S_ETL_T_IMG", Qt::CaseInsensitive).join(' ').toUpper(),
                 "S_ETL_T_IMG_C2 S_ETL_T_IMG_C3");
        QCOMPARE(Cli({"run", path}).status(), 0);
    }

    void aBusyTableHoldsUpNeitherItsWritersNorTheOtherTables()
    {
        if (rig->sourceEngine() == sqliteEngine)
            QSKIP("SQLite has one writer at a time");
        addU("C2");
        const auto slow = rig->sourceDatabase.session();
        Transaction open(*slow, TransactionKind::Write);
        slow->execute("UPDATE t SET v = 'slow' WHERE id = 1");
        auto applying = std::async(std::launch::async, [project = rig->project] {
            return refusal([&] { applyProjectScript(project, project.tables, ScriptAction::Reinstall); });
        });

        // Were the script to wait for the slow transaction, this writer would wait for ever behind it.
        const QString waiters =
            rig->sourceEngine() == postgresEngine
                ? "SELECT COUNT(*) FROM pg_locks WHERE NOT granted"
                : "SELECT COUNT(*) FROM information_schema.PROCESSLIST WHERE STATE LIKE '%metadata lock'";
        QTRY_COMPARE_WITH_TIMEOUT(rig->source(waiters), "1", 30'000);
        rig->sql(rig->sourceEngine() == postgresEngine ? "SET lock_timeout = '20s'" : "SET lock_wait_timeout = 20");
        rig->sql("UPDATE t SET v = 'quick' WHERE id = 2");
        QTRY_VERIFY_WITH_TIMEOUT(rig->application->describe("S_ETL_D_IMG_C2"), 30'000);
        open.commit();
        QCOMPARE(applying.get(), "no error");
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "full ~2 =1");
    }

    void theApplicationSurvivesItsOwnMigration_data()
    {
        QTest::addColumn<QString>("migration");
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("report");
        const bool followsNames = backendUnderTest() == Backend::Sqlite; // It rewrites the triggers.
        const QString lost = "could not note the key";
        QTest::newRow("the key renamed") << "ALTER TABLE t RENAME COLUMN id TO k"
                                         << "t"
                                         << "k" << (followsNames ? "has no column id" : lost);
        QTest::newRow("the table renamed") << "ALTER TABLE t RENAME TO s"
                                           << "s"
                                           << "id"
                                           << "no table or view of this name";
        if (followsNames)
            return;
        // PostgreSQL does not change the type of a column that a trigger looks at, but a new column can take its name.
        QTest::newRow("the key widened") << (engineOf(backendUnderTest()) == mariaEngine
                                                 ? "ALTER TABLE t MODIFY id BIGINT"
                                                 : "ALTER TABLE t DROP CONSTRAINT t_pkey, ALTER id DROP NOT NULL; "
                                                   "ALTER TABLE t RENAME id TO former; "
                                                   "ALTER TABLE t ADD id BIGINT; UPDATE t SET id = former")
                                                + QString("; UPDATE t SET id = 9000000003 WHERE id = 3")
                                         << "t"
                                         << "id" << lost;
        QTest::newRow("the image table dropped") << "DROP TABLE S_ETL_D_IMG_C1"
                                                 << "t"
                                                 << "id"
                                                 << "does not exist";
    }
    void theApplicationSurvivesItsOwnMigration()
    {
        QFETCH(QString, migration);
        QFETCH(QString, table);
        QFETCH(QString, key);
        QFETCH(QString, report);
        rig->sql(
            "UPDATE t SET id = 0 WHERE id = 1; DELETE FROM t WHERE id = 0"); // Its session now has the triggers' plans.
        rig->sql(migration);
        rig->sql(
            QString("UPDATE %1 SET v = 'x'; UPDATE %1 SET %2 = %2 + 10; DELETE FROM %1 WHERE %2 > 12").arg(table, key));
        QCOMPARE(rig->source("SELECT v FROM " + table), "x");
        rig->sql((rig->sourceEngine() == sqliteEngine ? "DELETE FROM " : "TRUNCATE ") + table);
        DD_CONTAINS(rig->run("2026-01-11 00:00:00"), report);

        // The remedy works.
        rig->sql(
            QString("INSERT INTO %1 (%2, v, ver, ts) VALUES (5, 'kept', 0, '2025-01-01 00:00:00')").arg(table, key));
        rig->table().name = table;
        rig->table().key = QStringList{key};
        rig->table().target = "W_after";
        rig->applyScript();
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "full +1");
        rig->sql("DELETE FROM " + table);
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "-1");
    }

    void whatWasLostUnderAnotherNameIsLoadedInFull()
    {
        if (rig->sourceEngine() == sqliteEngine)
            QSKIP("SQLite's triggers follow a new name");
        rig->sql("ALTER TABLE t RENAME COLUMN id TO k; DELETE FROM t WHERE k = 1; ALTER TABLE t RENAME COLUMN k TO id");
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "full =2 -1");
        DD_CONTAINS(rig->warnings(), "could not note the key in 1 delete");
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "nothing");
    }

    void theApplicationsLastNumberStaysItsOwn()
    {
        const auto [numbered, last] = std::map<Engine, std::pair<QString, QString>>{
            {sqliteEngine, {"INTEGER PRIMARY KEY", "last_insert_rowid()"}},
            {postgresEngine, {"SERIAL", "lastval()"}},
            {mariaEngine,
             {"SERIAL",
              "LAST_INSERT_ID()"}}}.at(rig->sourceEngine());
        rig->sql("CREATE TABLE orders (id " + numbered + ", n INTEGER); INSERT INTO orders (n) VALUES (0)");
        rig->sql("DELETE FROM t WHERE id < 3; UPDATE t SET id = 4");
        QCOMPARE(rig->source("SELECT " + last), "1");
    }
};

DD_SUITE(ScriptsTest)

} // namespace dd::test

#include "ScriptsTest.moc"
