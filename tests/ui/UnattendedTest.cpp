#include "tests/support/Cli.h"
#include "tests/support/Inbox.h"
#include "tests/support/Site.h"
#include "tests/ui/Console.h"

#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QWizard>

namespace dd::test {
namespace {

void addTableWithWarning(Site& site)
{
    site.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, ts STAMP); INSERT INTO t VALUES (1, NULL)");
    site.cli("table add PROJECT t --delta-column ts --delta-kind timestamp");
}

} // namespace

/// What it takes to leave a project alone, done with the console.
class UnattendedTest : public QObject
{
    Q_OBJECT

    QList<QUrl> m_opened;

public slots:
    /// Stands in for the desktop's text editor.
    void openInEditor(const QUrl& file) { m_opened << file; }

private slots:
    void anAlertIsTestedAndItsWarningAcknowledged()
    {
        Inbox inbox;
        Site site;
        addTableWithWarning(site);
        Console console;
        console.open(site.path);
        console.trigger("unattended");
        console.nextPage();
        console.find<QPushButton>("addAlert")->click();
        console.nextPage();
        DD_CONTAINS(console.banner("alertOutcome"), "not an e-mail address");
        console.type("alertAddresses", "dba@example.org");
        console.type("alertServer", inbox.mailUrl());
        console.type("alertPassword", Inbox::password);
        console.type("alertAuthority", inbox.certificate());
        console.click("testAlert");
        QTRY_VERIFY2(console.banner("alertOutcome").contains("has sent a test"),
                     qPrintable(console.banner("alertOutcome")));
        console.nextPage();

        // A scheduled run has only the file, and not the password that was typed.
        const QString secrets = site.folder.filePath("secrets.env");
        console.type("secretsFile", secrets);
        DD_CONTAINS(console.text("secretVariables"), "DELTADESK_SMTP_PASSWORD is not in the file");
        QDesktopServices::setUrlHandler("file", this, "openInEditor");
        console.click("openSecrets");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_opened, {QUrl::fromLocalFile(secrets)});
        QVERIFY(!(QFile::permissions(secrets) & (QFile::ReadGroup | QFile::ReadOther)));
        auto* wizard = console.window.findChild<QWizard*>();
        wizard->next();
        QCOMPARE(console.find<QLineEdit>("overdueAfter")->text(), "26h");
        wizard->next();
        console.click("trySchedule");
        QTRY_VERIFY(console.banner("scheduleBanner").contains("would have a problem"));
        DD_CONTAINS(console.banner("scheduleBanner"), "DELTADESK_SMTP_PASSWORD");
        writeFile(secrets, contentsOf(secrets).replace("# DELTADESK_SMTP_PASSWORD='",
                                                       "DELTADESK_SMTP_PASSWORD='" + QByteArray(Inbox::password)));
        console.click("trySchedule");
        QTRY_VERIFY2(console.banner("scheduleBanner").contains("has sent a test"),
                     qPrintable(console.banner("scheduleBanner")));
        wizard->accept();
        QCOMPARE(ProjectFile(site.path).load().settings.maxAge, Limit{26 * oneHour});

        console.trigger("run");
        console.settle();
        QCOMPARE(inbox.takeEvents(), "test test warning");
        QCOMPARE(console.window.workspace()->statusOf("t")->health, Health::Warning);
        console.click("acknowledge");
        auto* warnings = console.find<QListWidget>("standingWarnings");
        QTRY_COMPARE(warnings->count(), 1);
        warnings->item(0)->setCheckState(Qt::Checked);
        console.click("applyWarnings");
        console.settle();
        QVERIFY(console.window.workspace()->statusOf("t")->health != Health::Warning);
        QVERIFY(!console.text("runDetail").contains("NULL"));
        console.trigger("save");
        QVERIFY(!contentsOf(site.path).contains(Inbox::password));
        QCOMPARE(site.cli("status PROJECT --strict"), "");
    }

    void wrongRowsThatVerifyFindsAreShownAndSent()
    {
        Inbox inbox;
        Site site;
        site.addT();
        site.fill(3, "2025-07-01 00:00:00");
        site.save();
        site.cli("settings PROJECT sweep=off");
        site.cli("run PROJECT");
        qputenv("WRONG_ROWS_CHAT", inbox.webUrl("token").toUtf8());
        site.cli("alert add PROJECT chat --webhook-env WRONG_ROWS_CHAT");
        site.cli({"alert", "add", "PROJECT", "page", "--command", "touch paged"});
        site.sql("UPDATE t SET v = 'silent' WHERE id = 1");
        Console console;
        console.open(site.path);
        console.trigger("verifyAll");
        QTRY_VERIFY(console.banner().contains("The alert page was not sent: You have not allowed its program"));
        QCOMPARE(inbox.takeEvents(), "failed");
        QVERIFY(!QFile::exists(site.folder.filePath("paged")));
        QTRY_VERIFY(console.text("runHeadline").contains("1 row is known to be wrong"));

        console.trigger("pauseTables");
        console.settle();
        DD_CONTAINS(console.text("projectSummary"), "Known to be wrong: 1 row of t.");
        console.trigger("resumeTables");
        console.settle();
        console.click("repair");
        console.answer("Repair");
        QString events;
        QTRY_COMPARE(events += inbox.takeEvents(), "recovered");
    }

    void aProgramStepNeedsConsentAndATableCanPause()
    {
        Site site;
        addTableWithWarning(site);
        site.cli("plan add PROJECT p");
        Console console;
        console.open(site.path);
        console.trigger("pauseTables");
        console.settle();
        QCOMPARE(console.window.workspace()->statusOf("t")->verdict, "Paused");
        console.choosePlan("p");
        console.trigger("editPlans");
        console.click("addCommandStep");
        console.type("stepCommand", "touch done");
        console.click("applyPlans");
        console.click("runButton");
        QVERIFY(!QFile::exists(site.folder.filePath("done")));
        console.answer("Allow and run");
        console.settle();
        QVERIFY(QFile::exists(site.folder.filePath("done")));
        QVERIFY(!site.analyst->describe("W_t"));
        console.trigger("resumeTables");
        QVERIFY(!console.project().table("t").paused);
    }

    /// A test must not touch the user's own systemd, so a script stands in for systemctl.
    void aTimerIsInstalledShownAndRemoved()
    {
        Site site;
        addTableWithWarning(site);
        const QDir home(site.folder.path());
        writeFile(home.filePath("systemctl"),
                  "#!/bin/sh\necho \"$2\" >> \"$0.log\"\necho '[{\"next\": 1893553200000000}]'\n");
        QFile::setPermissions(home.filePath("systemctl"), QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", home.path().toUtf8() + ':' + qgetenv("PATH"));
        qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
        const auto units = [&] { return QDir(home.filePath("systemd/user")).entryInfoList(QDir::Files); };
        Console console;
        console.open(site.path);
        console.showTab("tabs", 2);
        const auto goToLastPage = [&] {
            for (int page = 1; page < 5; ++page)
                console.nextPage();
        };
        console.click("setUpUnattended");
        console.choose("repeat", "Every 15 minutes");
        goToLastPage();
        console.click("installTimer");
        QTRY_VERIFY(console.text("nextOfSchedule").contains("2030-01-01 23:30"));
        DD_CONTAINS(contentsOf(units().last().filePath()), "OnCalendar=*-*-* *:00/15:00");
        console.window.findChild<QWizard*>()->accept();
        QTRY_VERIFY(console.text("nextRun").contains("2030-01-01 23:30"));

        Site namesake;
        DD_CONTAINS(namesake.cli("schedule PROJECT --install"), "belongs to another project");
        DD_CONTAINS(namesake.cli("schedule PROJECT --remove"), "No timer");

        console.click("setUpUnattended");
        goToLastPage();
        console.click("removeTimer");
        QTRY_VERIFY(console.banner("scheduleBanner").contains("removed"));
        QVERIFY(units().isEmpty());
        DD_CONTAINS(QString(contentsOf(home.filePath("systemctl.log"))).simplified(),
                    "daemon-reload enable restart list-timers");
    }

    void promotionLeavesWhatIsUnticked()
    {
        Site test;
        Site site;
        addTableWithWarning(test);
        addTableWithWarning(site);
        test.cli("table set PROJECT t --lower 9d --where id>5");
        Console console;
        console.open(site.path);
        console.trigger("copyFromProject");
        console.pickFile(test.path);
        QTRY_VERIFY(console.window.findChild<Grid*>("differences"));
        QCOMPARE(console.cell("differences", 1, 5), "its filter changed");
        QAbstractItemModel* differences = console.find<Grid>("differences")->model();
        differences->setData(differences->index(1, 0), Qt::Unchecked, Qt::CheckStateRole);
        console.click("promote");
        QCOMPARE(console.project().table("t").lower, Limit::days(9));
        QCOMPARE(console.project().table("t").filter, "");
    }
};

DD_SUITE(UnattendedTest)

} // namespace dd::test

#include "UnattendedTest.moc"
