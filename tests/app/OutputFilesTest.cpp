#include "models/project/OutputFile.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <unistd.h>

namespace dd::test {

/// No file that is written on request replaces one that a project needs.
class OutputFilesTest : public QObject
{
    Q_OBJECT

    static void load(Site& site)
    {
        site.addT(true);
        site.fill(2, "2026-01-09 00:00:00");
        site.save();
        site.runAsOf("2026-01-10 00:00:00");
    }

private slots:
    void aCommandRefusesTheProjectAndItsDatabases_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("preview") << "preview PROJECT t --csv";
        QTest::newRow("verify") << "verify PROJECT --csv";
        QTest::newRow("undo script") << "table remove PROJECT t --undo-script";
        QTest::newRow("report") << "report PROJECT";
        QTest::newRow("log") << "run PROJECT --log";
        QTest::newRow("the log of a run that cannot start") << "run PROJECT no_such_table --log";
    }
    void aCommandRefusesTheProjectAndItsDatabases()
    {
        QFETCH(QString, command);
        Site site;
        load(site);
        const QByteArray project = contentsOf(site.path);
        const QString link = site.folder.filePath("out.html"); // A report takes no other ending.
        for (const QString& file : {site.path, site.project.source.path, site.project.warehouse.path}) {
            QVERIFY(QFile::link(file, link));
            const QString sent = site.cli(command.split(' ') << link);
            DD_CONTAINS(sent, "exit 2");
            DD_CONTAINS(sent, "was not written, because it is");
            QVERIFY(QFile::remove(link));
        }
        QCOMPARE(contentsOf(site.path), project);
        QCOMPARE(site.sourceDatabase.client("SELECT COUNT(*) FROM t;"), "2");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_t"), "2");

        writeFile(link, "old");
        site.cli(command.split(' ') << link);
        QVERIFY(contentsOf(link) != "old");
    }

    void everyWayToANeededFileIsRefused()
    {
        Site site;
        load(site);
        const QDir folder(site.folder.path());
        Project project = site.project;
        project.addSource({{.path = folder.filePath("us.db")}, {}, "us"});
        project.source.clientKey = folder.filePath("client.key");
        const auto verdict = [&](const QString& name, OutputKind kind = OutputKind::Export) {
            return refusal([&] { checkOutputFile(project, folder.filePath(name), kind); });
        };

        QVERIFY(folder.mkdir("deep") && QFile::link(folder.path(), folder.filePath("deep/up")));
        QVERIFY(QFile::link("warehouse.db-journal", folder.filePath("dangling")));
        QCOMPARE(link(qPrintable(project.warehouse.path), qPrintable(folder.filePath("hard"))), 0);
        for (const char* name : {"warehouse.db", "deep/../warehouse.db", "deep/up/warehouse.db", "hard"})
            DD_CONTAINS(verdict(name), "the project's warehouse");
        for (const char* name : {"source.db-wal", "source.db-shm", "dangling", "deep/up/warehouse.db.wal",
                                 "warehouse.db.0123456789ab.lock"})
            DD_CONTAINS(verdict(name), "a working file of");
        DD_CONTAINS(verdict("us.db"), "a source of the project");
        DD_CONTAINS(verdict("client.key"), "certificate or key");
        DD_CONTAINS(verdict(site.path + ".alerts"), "alerts");
        DD_CONTAINS(verdict(site.path + ".log"), "the project's log");

        for (const char* name : {"warehouse.db.csv", "warehouse.csv", "deep/warehouse.db"})
            QCOMPARE(verdict(name), "no error");
        QCOMPARE(verdict(site.path + ".log", OutputKind::Log), "no error");
        QCOMPARE(verdict(site.path, OutputKind::ProjectFile), "no error");

        project.warehouse = Endpoint::fromUrl("trino://127.0.0.1/lake/dw?repository=sqlite:state.db", folder.path());
        DD_CONTAINS(verdict("state.db"), "the project's repository");
    }

    void anotherProjectsFilesAreKnownByTheirContents()
    {
        Site site;
        load(site);
        const auto verdict = [](const QString& path) { return refusal([&] { checkOutputFile({}, path); }); };
        DD_CONTAINS(verdict(site.path), "it is a project file");
        DD_CONTAINS(verdict(site.project.warehouse.path), "it is a database");
    }
};

DD_SUITE(OutputFilesTest)

} // namespace dd::test

#include "OutputFilesTest.moc"
