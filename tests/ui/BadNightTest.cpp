#include "models/run/Runner.h"
#include "models/training/Demo.h"
#include "models/window/Stamp.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "tests/ui/Console.h"
#include "ui/execution/ChangesGrid.h"
#include "ui/timeline/Timeline.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace dd::test {

/// Review, undo and backfill in the console.
class BadNightTest : public QObject
{
    Q_OBJECT

private slots:
    void theDemosBadNightIsCaughtAndUndone()
    {
        Console console;
        const QString path = createDemo(console.folder.filePath("demo"), {.contacts = 2000});
        console.open(path);
        const auto zeroes = [&] {
            return console.project()
                .warehouse.openWarehouse(Access::Read)
                ->scalar("SELECT COUNT(*) FROM W_REVN_F WHERE REVN_AMT = 0")
                .integer();
        };
        console.trigger("simulateBadNight");
        console.answer("Set them to zero");
        console.settle();
        console.trigger("run");
        console.settle();
        DD_CONTAINS(console.text("runHeadline"), "Run 6 holds S_REVN for review. This run would change");
        DD_CONTAINS(console.text("runDetail"), "REVN_AMT becomes \"0\"");
        QTRY_VERIFY(console.text("runRowsSummary").contains("Changed columns"));
        console.click("changedRunChip");
        QTRY_VERIFY(console.cell("runRows", 0, 4).contains("→"));
        QCOMPARE(zeroes(), 0);

        console.click("acceptChanges");
        DD_CONTAINS(console.answer("Load them"), "W_REVN_F");
        console.settle();
        QVERIFY(zeroes() > 500);

        console.click("undoRun");
        console.click("startUndo");
        console.settle();
        QCOMPARE(zeroes(), 0);
        QVERIFY(console.project().table("S_REVN").paused);
        QVERIFY(!console.window.workspace()->document().changedOnDisk());
        QTRY_VERIFY(console.text("runDetail").contains("paused"));

        console.trigger("simulateBadNight");
        console.answer("Correct the source");
        console.settle();
        console.click("resumeUndone");
        console.trigger("run");
        console.settle();
        QCOMPARE(zeroes(), 0);
        QVERIFY(console.window.workspace()->statusOf("S_REVN")->isVerified);
    }

    void aRangeOnTheTimelineIsBackfilledAndItsStepRunAgain()
    {
        Rig rig;
        rig.addT();
        const Position now = systemTime();
        rig.fill(3, stampText(floorTo(now - 2 * oneDay, oneSecond)));
        rig.project.plans.push_back(
            {.name = "nightly", .tasks = {{.name = "t"}, {.name = "mart", .sql = "SELECT 1", .after = {"t"}}}});
        rig.run(stampText(now - oneDay), {}, {.plan = "nightly"});
        RunObserver quiet;
        runProject(rig.project, {.plan = "nightly"}, quiet);
        rig.sql("UPDATE t SET v = 'silent'");
        Console console;
        console.open(rig.save());
        console.openTable("t");
        console.settle();
        auto* timeline = console.find<Timeline>("timeline");
        const auto pointAt = [&](Position time) {
            return QPoint(int(timeline->pixelOf(time)), timeline->height() / 2);
        };
        QTest::mousePress(timeline, Qt::LeftButton, Qt::ShiftModifier, pointAt(now - 3 * oneDay));
        QTest::mouseRelease(timeline, Qt::LeftButton, Qt::ShiftModifier, pointAt(now - oneDay));
        console.click("backfillSpan");
        QVERIFY(!console.find<QLineEdit>("backfillFrom")->text().isEmpty());
        console.click("startBackfill");
        console.settle();
        QCOMPARE(rig.loaded(), "1|silent;2|silent;3|silent");

        console.showTab("tabs", 2);
        QTRY_VERIFY(console.banner("outdatedSteps").contains("mart of the plan nightly"));
        console.click("runOutdatedSteps");
        console.settle();
        QTRY_COMPARE(console.banner("outdatedSteps"), "");
        QCOMPARE(rig.history().run(rig.history().newestNumber()).tables.size(), 1);
    }
};

DD_SUITE(BadNightTest)

} // namespace dd::test

#include "BadNightTest.moc"
