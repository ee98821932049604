#include "models/admin/RefreshValue.h"
#include "models/db/qtsql/FirebirdDialect.h"
#include "models/project/ProjectFile.h"
#include "models/state/Checkpoint.h"
#include "models/state/Repository.h"
#include "models/window/Stamp.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {

/// A source that is another than last time, has been restored, or has had a wrong clock.
class SourcesTest : public QObject
{
    Q_OBJECT

    static void comparesKeys(TableDefinition& table) { table.deletes = DeleteDetection::Compare; }
    static void appends(TableDefinition& table) { table.load = LoadMode::Append; }

    static QString urlOf(const Endpoint& endpoint)
    {
        return endpoint.isServer() ? endpoint.url({}) : "sqlite:" + endpoint.path;
    }

    static void setSource(Rig& rig, const QString& url)
    {
        Cli set({"connection", "set", rig.save(), "source", url});
        QVERIFY2(set.status() == 0, qPrintable(set.err()));
        rig.project = ProjectFile(rig.project.file).load();
    }

private slots:
    void anotherProjectCannotTakeTheTarget()
    {
        Rig a;
        a.addT(false, comparesKeys);
        a.fill(3, "2026-01-09 00:00:00");
        QCOMPARE(a.run("2026-01-10 00:00:00"), "full +3");
        Rig b;
        b.project.warehouse = a.project.warehouse;
        b.addT(false, comparesKeys);
        b.sql("INSERT INTO t VALUES (9, 'other', 0, '2025-01-01 00:00:00')");
        const QString ofA = a.save();
        const QString ofB = b.save();

        Cli refused({"run", ofB});
        QCOMPARE(refused.status(), 1);
        DD_CONTAINS(refused.err(), "belongs to another project");
        DD_CONTAINS(refused.err(), "deltadesk-cli refresh " + ofB + " t --accept-source");
        DD_CONTAINS(b.findings(), "fault: The target W_t belongs to another project");
        QCOMPARE(Cli({"verify", ofB, "--repair"}).status(), 1);
        QCOMPARE(Cli({"refresh", ofB, "t", "--set", "2026-01-01 00:00:00"}).status(), 1);
        setSource(b, urlOf(b.project.source));
        DD_CONTAINS(b.run({}), "belongs to another project");
        QCOMPARE(a.loaded(), a.wanted());

        QCOMPARE(Cli({"status", ofA}).status(), 0);

        QCOMPARE(QJsonValue(Cli({"status", ofB, "--json"}).json())["tables"][0]["status"], "failed");
        QCOMPARE(Cli({"history", ofA, "--json"}).json()["runs"].toArray().size(), 1);
        QCOMPARE(Cli({"history", ofA, "--run", "2"}).status(), 2);
        DD_CONTAINS(Cli({"run", ofA, "--restart"}).out(), "nothing to restart");

        QCOMPARE(Cli({"refresh", ofB, "t", "--accept-source"}).status(), 0);
        QCOMPARE(b.run({}), "full +1 -3");
        QCOMPARE(a.loaded(), b.wanted());
        DD_CONTAINS(a.run({}), "belongs to another project");
    }

    void twoProjectsAreToldApartFromTheirCreation()
    {
        Rig rig;
        const auto idOfNew = [&](const QString& path) {
            QDir().mkpath(QFileInfo(rig.folder.filePath(path)).path());
            QFile::remove(rig.folder.filePath(path));
            Cli({"init", rig.folder.filePath(path), "--source", "sqlite:" + rig.folder.filePath("other.db"),
                 "--warehouse", "sqlite:" + rig.folder.filePath("other.db")})
                .status();
            return ProjectFile(rig.folder.filePath(path)).load().id;
        };
        writeFile(rig.folder.filePath("other.db"), {});
        const QString first = idOfNew("a/p.deltadesk");
        QVERIFY(first != idOfNew("b/p.deltadesk"));
        QCOMPARE(idOfNew("a/p.deltadesk"), first); // As a container does that makes its project at each start.
    }

    void aProjectGoesOnWithAnotherSource_data()
    {
        QTest::addColumn<LoadMode>("load");
        QTest::newRow("merge") << LoadMode::Merge;
        QTest::newRow("append") << LoadMode::Append;
    }
    void aProjectGoesOnWithAnotherSource()
    {
        QFETCH(LoadMode, load);
        Rig rig;
        rig.addT(false, load == LoadMode::Merge ? comparesKeys : appends);
        rig.fill(2, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        Rig successor;
        successor.addT();
        successor.sql(
            "INSERT INTO t VALUES (7, 'old', 0, '2025-01-01 00:00:00'), (8, 'new', 0, '2026-01-10 12:00:00')");

        // Edited by hand, or with another database behind the same address, it is not known to be meant.
        rig.project.source = successor.project.source;
        DD_CONTAINS(rig.run("2026-01-11 00:00:00"), "the source is now another database");
        QCOMPARE(rig.loaded(), "1|v1;2|v2");

        setSource(rig, urlOf(successor.project.source));
        QCOMPARE(rig.run("2026-01-11 00:00:00"), load == LoadMode::Merge ? "full +2 -2" : "+1");
        DD_CONTAINS(load == LoadMode::Merge ? rig.last.fullReason.text() : rig.warnings(), "another database");
        QCOMPARE(rig.loaded(), load == LoadMode::Merge ? "7|old;8|new" : "1|v1;2|v2;8|new");
        QCOMPARE(rig.run("2026-01-12 00:00:00"), load == LoadMode::Merge ? "=1" : "nothing");
        QCOMPARE(rig.warnings(), "");
        QCOMPARE(rig.history().runs(9).size(), 4U);
    }

    void anotherWayToTheSameSourceNeedsNothing()
    {
        Rig rig;
        rig.addT();
        rig.fill(2, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        QFile::link(rig.folder.filePath("source.db"), rig.folder.filePath("link.db"));
        setSource(rig, urlOf(rig.project.source).replace("127.0.0.1", "localhost").replace("source.db", "link.db"));
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "nothing");
        QCOMPARE(rig.warnings(), "");
    }

    void aFolderThatMovesToAnotherDiskNeedsNothing()
    {
        Rig rig(Backend::Sqlite);
        rig.addT();
        rig.fill(2, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        const QString before = rig.save();
        rig.application.reset();
        const QTemporaryDir elsewhere;
        for (const QString& file : QDir(rig.folder.path()).entryList(QDir::Files))
            QVERIFY(QFile::copy(rig.folder.filePath(file), elsewhere.filePath(file)));
        rig.project = ProjectFile(elsewhere.filePath(QFileInfo(before).fileName())).load();

        if (rig.project.warehouse.isServer()) // Until the first has gone, two sources would fill one target.
            DD_CONTAINS(rig.run("2026-01-11 00:00:00"), "another database");
        QFile::remove(rig.folder.filePath("source.db"));
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "nothing");
        QCOMPARE(rig.warnings(), "");
    }

    void aRestoredSourceWithImageTables_data()
    {
        QTest::addColumn<bool>("diesBeforeSync");
        QTest::newRow("after a run") << false;
        QTest::newRow("after a run that died before its sync") << true;
    }
    void aRestoredSourceWithImageTables()
    {
        DD_NEEDS_IMAGES();
        QFETCH(bool, diesBeforeSync);
        const auto dieBefore = [](Step fatal) {
            return [=](Step step) { step == fatal ? throw Rig::Crash() : void(); };
        };
        Rig rig;
        rig.addT(true);
        rig.fill(3, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        rig.backUpSource();
        rig.sql(
            "UPDATE t SET v = 'undone', ver = 1, ts = '2026-01-10 12:00:00' WHERE id = 1; DELETE FROM t WHERE id = 2");
        rig.run("2026-01-11 00:00:00", diesBeforeSync ? dieBefore(Step::Sync) : Rig::Hook());
        rig.restoreSource();

        QCOMPARE(rig.run("2026-01-12 00:00:00", dieBefore(Step::Commit)), "crashed");
        QCOMPARE(rig.run("2026-01-12 00:00:00"), "full +1 ~1 =1");
        DD_CONTAINS(rig.last.fullReason.text(), "restore");
        QCOMPARE(rig.loaded(), "1|v1;2|v2;3|v3");
    }

    void aSourceRestoredToTheMiddleOfARun()
    {
        DD_NEEDS_IMAGES();
        Rig rig;
        rig.addT(true).deletes = DeleteDetection::Compare;
        rig.fill(2, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        QCOMPARE(rig.run("2026-01-11 00:00:00",
                         [&](Step step) {
                             if (step != Step::Extract)
                                 return;
                             rig.backUpSource();
                             rig.sql("DELETE FROM t WHERE id = 1");
                         }),
                 "-1");
        rig.restoreSource();
        QCOMPARE(rig.run("2026-01-12 00:00:00"), "full +1 =1");
    }

    void aRestoreThatMakesTheTableAnewNeedsNoImageTables()
    {
        if (engineOf(backendUnderTest()) == mariaEngine)
            QSKIP("MariaDB does not tell a table that is new from one that has been altered");
        Rig rig;
        rig.addT();
        rig.fill(2, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        rig.sql("UPDATE t SET v = 'earlier' WHERE id = 1");
        if (rig.sourceEngine() == firebirdEngine) { // It copies a table to rename it.
            rig.sql("ALTER TABLE t RENAME TO away; ALTER TABLE away RENAME TO t");
        } else if (rig.sourceEngine() == postgresEngine) {
            rig.sql("CREATE TABLE backup AS SELECT * FROM t; DROP TABLE t; ALTER TABLE backup RENAME TO t");
        } else {
            rig.application->execute("VACUUM INTO ?", {rig.folder.filePath("backup.db")});
            rig.application.reset();
            QVERIFY(QFile::remove(rig.sourceDatabase.name())
                    && QFile::rename(rig.folder.filePath("backup.db"), rig.sourceDatabase.name()));
        }
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "full ~1 =1");
        DD_CONTAINS(rig.last.fullReason.text(), "restore");
    }

    void aViewThatIsRedefined()
    {
        Rig rig;
        rig.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(50), ver INTEGER, ts STAMP); "
                "CREATE VIEW w AS SELECT * FROM t WHERE id = 1");
        rig.fill(2, "2025-01-01 00:00:00");
        rig.add("w");
        rig.run("2026-01-10 00:00:00");
        rig.sql("DROP VIEW w; CREATE VIEW w AS SELECT * FROM t WHERE id = 1");
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "nothing");
        rig.sql("DROP VIEW w; CREATE VIEW w AS SELECT * FROM t");
        QCOMPARE(rig.run("2026-01-12 00:00:00"), "full +1 =1");
    }

    void aTargetThatHasBeenEmptied()
    {
        Rig rig;
        rig.addT();
        rig.fill(2, "2025-01-01 00:00:00");
        rig.run("2026-01-10 00:00:00");
        rig.warehouseSql("DELETE FROM W_t");
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "full +2");
        DD_CONTAINS(rig.last.fullReason.text(), "emptied");
    }

    void aMergeAfterAClockThatWasAhead_data() { bothMechanisms(); }
    void aMergeAfterAClockThatWasAhead()
    {
        QFETCH(bool, images);
        Rig rig;
        rig.addT(images);
        rig.run({}, {}, {.clock = [] { return systemTime() + 365 * oneDay; }});
        rig.fill(2, stampText(systemTime()));
        DD_CONTAINS(rig.findings(), "ahead of the source's clock");
        QCOMPARE(rig.run({}), "full +2");
        DD_CONTAINS(rig.warnings(), "ahead of the source's clock");
        QCOMPARE(rig.run({}), images ? "nothing" : "=2");
        QCOMPARE(rig.warnings(), "");
        // To pretend an earlier time is no step of the clock.
        QVERIFY(!rig.run("2026-01-01 00:00:00").startsWith("full"));
    }

    void anAppendAfterAClockThatWasAhead()
    {
        Rig rig;
        rig.addT(false, appends);
        rig.fill(1, "2026-01-09 00:00:00");
        rig.run({}, {}, {.clock = [] { return systemTime() + 365 * oneDay; }});
        rig.sql("INSERT INTO t VALUES (2, 'after', 0, '2026-01-11 00:00:00')");
        const QString failure = rig.run({});
        DD_CONTAINS(failure, "failed: Its refresh value");
        DD_CONTAINS(failure, "set the refresh value");
        DD_CONTAINS(rig.findings(), "fault: Its refresh value");
        setRefresh(rig.project, "t", "2026-01-09 00:00:00");
        QCOMPARE(rig.run({}), "+1");
    }

    void aClockThatHasCaughtUpWithItsError()
    {
        Rig rig;
        rig.addT();
        rig.run({});
        // As the last run would have left it, had it seen the source's clock ten days ahead of this machine's.
        auto state = Repository(rig.analyst.get()).checkpointOf("W_t").value();
        state.cursor.origin.value().clockLead = 10 * oneDay;
        Transaction transaction(*rig.analyst, TransactionKind::Write);
        Repository(rig.analyst.get()).store("W_t", state);
        transaction.commit();
        rig.fill(1, stampText(systemTime() - 9 * oneDay));
        QCOMPARE(rig.run({}), "full +1");
        DD_CONTAINS(rig.warnings(), "has gone back by");
    }
};

DD_SUITE(SourcesTest)

} // namespace dd::test

#include "SourcesTest.moc"
