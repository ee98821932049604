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

    void aCopyCannotUseWhatTheOriginalHasAccepted()
    {
        Production site;
        const QString copy = site.copyTo("copy.deltadesk");
        site.pointAtTest(copy);
        for (const char* option : {"--accept-source", "--reset"}) {
            site.cli({"refresh", site.path, "t", option});
            DD_CONTAINS(site.cli({"run", copy}), "by another copy of this project file");
            QCOMPARE(site.firstRow(), "v1");
        }
        QCOMPARE(Cli({"run", site.path}).status(), 0);
    }

    void aCopyDoesNotBecomeTheOriginalByRunning()
    {
        Production site;
        const QString copy = site.copyTo("copy.deltadesk");
        site.cli({"connection", "set", copy, "source", site.project.source.url({})});
        QCOMPARE(Cli({"run", copy}).status(), 0);
        site.pointAtTest(copy);
        DD_CONTAINS(site.cli({"run", copy}), "by another copy of this project file");
        QCOMPARE(site.firstRow(), "v1");

        site.pointAtTest(site.path);
        QCOMPARE(Cli({"run", site.path}).status(), 0);
        QCOMPARE(site.firstRow(), "test");
    }

    void aCopyDoesNotReplaceTheExchangeRates()
    {
        DD_NOT_IN_A_LAKE();
        Production site;
        const QString rates = "CREATE TABLE rates (f VARCHAR(3), t VARCHAR(3), d DATE, r DECIMAL(9,2)); "
                              "INSERT INTO rates VALUES ('EUR', 'USD', '2026-01-01', %1)";
        site.sql(rates.arg(2));
        site.test.sql(rates.arg(3));
        site.project.references[Reference::Rates] = {"rates", {"f", "t", "d", "r"}};
        site.project.preferences.analysisStart = QDate(2026, 1, 1);
        site.project.preferences.analysisEnd = QDate(2026, 1, 2);
        site.save();
        QCOMPARE(Cli({"run", site.path}).status(), 0);
        const QString select = QString("SELECT * FROM ") + calendarNames[1];
        const QString before = site.seen(select);
        DD_CONTAINS(before, "EUR");

        const QString copy = site.copyTo("copy.deltadesk");
        site.pointAtTest(copy);
        DD_CONTAINS(site.cli({"run", copy}), "belongs to another project");
        QCOMPARE(site.seen(select), before);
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
