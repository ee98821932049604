#include "tests/support/Cli.h"
#include "tests/ui/Console.h"
#include "ui/lessons/LessonPane.h"
#include "ui/lessons/SandboxPane.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTextBrowser>

namespace dd::test {

class TeachingTest : public QObject
{
    Q_OBJECT

    static void press(Console& console, const QStringList& buttons)
    {
        for (const QString& button : buttons) {
            QTRY_VERIFY(!console.window.findChild<LessonPane*>()->isPlaying()
                        && !console.window.findChild<SandboxPane*>()->isPlaying());
            console.click(button);
        }
    }

private slots:
    void aLessonAsksBeforeItRevealsAndReplays()
    {
        Console console;
        console.click("lessonsButton");
        const QLabel* narration = console.find<QLabel>("narration");
        press(console, QStringList(4, "lessonNext"));
        DD_CONTAINS(narration->text(), "Will it load Carla?");

        press(console, {"prediction1"});
        QTRY_COMPARE(narration->text(), "Carla is lost.");
        QCOMPARE(console.banner("lessonVerdict"), "The answer: No");

        console.type("lessonLimit", "45m");
        QTest::keyClick(console.find("lessonLimit"), Qt::Key_Return);
        QTRY_VERIFY(narration->text().startsWith("Carla is caught"));
        QCOMPARE(console.cell("lessonWarehouse", 2, 0), "Carla");
        press(console, {"lessonBack"});
        QTRY_COMPARE(console.find<QLabel>("lessonProgress")->text(), "Step 4 of 6");
        press(console, {"lessonReset"});
        QTRY_COMPARE(console.find<QComboBox>("lessonLimit")->currentText(), "none");
    }

    void theRemoteRevealsAndTheNotesKnowTheAnswer()
    {
        Console console;
        console.click("lessonsButton");
        console.trigger("showNotes");
        press(console, QStringList(3, "lessonNext"));
        QTRY_VERIFY(console.text("notesNext").contains("Will it load Carla? The answer: No"));
        press(console, {"lessonNext"});
        QCOMPARE(console.find<QPushButton>("lessonNext")->shortcut(), QKeySequence(Qt::Key_PageDown));
        press(console, {"lessonNext"});
        QTRY_COMPARE(console.banner("lessonVerdict"), "The answer: No");
        DD_CONTAINS(console.text("narrationRest"), "Will it load Carla?");

        const QString handout = console.folder.filePath("handout.pdf");
        console.trigger("saveHandout");
        console.pickFile(handout);
        QTRY_VERIFY_WITH_TIMEOUT(console.banner("lessonsBanner").contains(handout), 120'000);
        QCOMPARE(contentsOf(handout).count("/Subtype /Image"), 6);
    }

    void theTourComesOnceAndTheDemoCanBeReset()
    {
        Console console(true);
        console.click("openDemoButton");
        console.settle();
        QTRY_VERIFY(console.text("projectSummary").contains("just now"));
        const QString fresh = console.text("projectSummary");
        DD_CONTAINS(console.text("tourText"), "its transaction commits at 00:02");
        QTest::keyClick(console.find("tourNext"), Qt::Key_Return);
        DD_CONTAINS(console.text("tourText"), "is a late row");
        console.trigger("run");
        console.settle();
        QWidget* tour = console.window.findChild<QWidget*>("tour");
        QTRY_VERIFY(!tour->isVisible());
        console.showTab("tabs", 0);
        QTRY_VERIFY(tour->isVisible());
        console.click("skipTour");
        QTRY_VERIFY(console.text("projectSummary").contains("The next run loads no rows"));
        console.trigger("resetDemo");
        console.answer("Reset");
        console.settle();
        QTRY_COMPARE(console.text("projectSummary"), fresh);
        QVERIFY(!console.window.findChild<QWidget*>("tour"));
    }

    void theSandboxLosesARowAndRescuesIt()
    {
        Console console;
        console.trigger("lessons");
        console.choose("lesson", "Sandbox");
        press(console, {"holdCommit", "sandboxInsert", "sandboxRun", "sandboxCommit", "waitHour", "sandboxRun"});
        QTRY_VERIFY(console.find<QLabel>("sandboxText")->text().contains("Run 2: incremental, 0 extracted"));
        console.choose("sandboxMechanism", "Image tables");
        QTRY_COMPARE(console.cell("lessonWarehouse", 0, 0), "Ann");
        console.find<Grid>("lessonSource")->selectRow(0);
        press(console, {"holdCommit", "sandboxDelete"});
        QTRY_COMPARE(console.cell("lessonD", 0, 0), "Ann");

        const QString saved = console.folder.filePath("class.sandbox");
        press(console, {"sandboxSave"});
        console.pickFile(saved);
        QTRY_VERIFY(QFile::exists(saved));
        console.choose("sandboxMechanism", "Timestamp");
        press(console, {"sandboxReset", "sandboxOpen"});
        console.pickFile(saved);
        QTRY_VERIFY(console.text("sandboxText").contains("Run 2"));
        QCOMPARE(console.find<QComboBox>("sandboxMechanism")->currentText(), "Image tables");
    }

    void helpOpensAtTheCurrentTab()
    {
        Console console;
        console.click("openDemoButton");
        console.settle();
        for (int tab = 0; const char* heading : {"The console", "ETL preferences", "The console"}) {
            console.showTab("tabs", tab++);
            console.trigger("help");
            QVERIFY2(console.find<QTextBrowser>("helpText")->toPlainText().startsWith(heading), heading);
        }
        QCOMPARE(console.find<QTextBrowser>("helpText")->source().fragment(), "execution");

        auto* pages = console.find<QListWidget>("helpPages");
        QCOMPARE(pages->currentItem()->text().trimmed(), "The console");
        QCOMPARE(pages->findItems("How-to guides", Qt::MatchExactly).size(), 1);
        for (const char* title : {"Choose Prune Days", "Changelog"}) {
            pages->setCurrentItem(pages->findItems(title, Qt::MatchEndsWith).first());
            QVERIFY2(console.find<QTextBrowser>("helpText")->toPlainText().startsWith(title), title);
        }
    }
};

DD_SUITE(TeachingTest)

} // namespace dd::test

#include "TeachingTest.moc"
