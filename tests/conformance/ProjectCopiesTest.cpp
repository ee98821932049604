#include "models/project/ProjectFile.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace dd::test {

/// A copy of a project file has the same id and the same warehouse, but must not replace the original's rows.
class ProjectCopiesTest : public QObject
{
    Q_OBJECT

    /// A loaded project, and a second database with other rows.
    struct Production : Site {
        Production()
        {
            addT().deletes = DeleteDetection::Compare;
            fill(2, "2025-01-01 00:00:00");
            save();
            runAsOf("2026-01-10 00:00:00");
            test.addT();
            test.sql("INSERT INTO t VALUES (1, 'test', 0, '2025-01-01 00:00:00')");
        }

        /// Saves the project under another name, with paths that lead to the same databases.
        QString copyTo(const QString& name) const
        {
            QDir(folder.path()).mkpath(QFileInfo(name).path());
            ProjectFile(folder.filePath(name)).save(project);
            return folder.filePath(name);
        }

        void pointAtTest(const QString& file)
        {
            QCOMPARE(cli({"connection", "set", file, "source", test.project.source.url({})}), "");
        }

        QString firstRow() const { return seen("SELECT v FROM W_t WHERE id = 1"); }

        Rig test;
    };

private slots:
    void aCopyWithAnotherSourceIsRefusedUntilThatIsAccepted_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("beside the original") << "copy.deltadesk";
        QTest::newRow("under its name in another folder") << QString();
    }
    void aCopyWithAnotherSourceIsRefusedUntilThatIsAccepted()
    {
        QFETCH(QString, name);
        Production site;
        const QString copy = site.copyTo(name.isEmpty() ? "other/" + QFileInfo(site.path).fileName() : name);
        site.pointAtTest(copy);
        const QString refusal = site.cli({"run", copy});
        DD_CONTAINS(refusal, "by another copy of this project file");
        DD_CONTAINS(refusal, "refresh " + copy + " t --accept-source");
        DD_CONTAINS(site.cli({"verify", copy, "--repair"}), "exit 1");
        QCOMPARE(site.firstRow(), "v1");
        QCOMPARE(site.runAsOf("2026-01-11 00:00:00"), "nothing");

        site.cli({"refresh", copy, "t", "--accept-source"});
        QCOMPARE(Cli({"run", copy}).status(), 0);
        QCOMPARE(site.firstRow(), "test");
        DD_CONTAINS(site.cli("run PROJECT"), "by another copy of this project file");
    }

    void theOriginalFollowsItsOwnConnection_data()
    {
        QTest::addColumn<bool>("isRenamed");
        QTest::newRow("under its name") << false;
        QTest::newRow("renamed") << true;
    }
    void theOriginalFollowsItsOwnConnection()
    {
        QFETCH(bool, isRenamed);
        Production site;
        site.copyTo("copy.deltadesk");
        if (isRenamed) {
            const QString former = std::exchange(site.path, site.folder.filePath("renamed.deltadesk"));
            QVERIFY(QFile::rename(former, site.path));
        }
        site.pointAtTest(site.path);
        QCOMPARE(site.runAsOf("2026-01-11 00:00:00"), "full ~1 -1");
        QCOMPARE(site.firstRow(), "test");
    }
};

DD_SUITE(ProjectCopiesTest)

} // namespace dd::test

#include "ProjectCopiesTest.moc"
