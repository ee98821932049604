#include "models/project/ProjectFile.h"
#include "models/viewmodels/TableListModel.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/ui/Console.h"
#include "ui/execution/ChangesGrid.h"
#include "ui/execution/TaskGrid.h"
#include "ui/timeline/Timeline.h"
#include "ui/widgets/TickList.h"

#include <qcustomplot.h>

namespace dd::test {

class ExecutionTest : public QObject
{
    Q_OBJECT

    static void tick(Console& console, const QString& list, const QString& name)
    {
        console.find<QTreeWidget>(list)->findItems(name, Qt::MatchExactly).at(0)->setCheckState(0, Qt::Checked);
        QCoreApplication::processEvents();
    }

private slots:
    void twoHundredTablesAreSetUpPlannedRunAndRestarted()
    {
        Rig rig(Backend::Postgres, Backend::Postgres);
        for (int i = 100; i < 300; ++i)
            rig.sql(QString("CREATE TABLE s_t%1 AS SELECT 1 AS id, LOCALTIMESTAMP AS last_upd, 0 AS modification_num; "
                            "ALTER TABLE s_t%1 ADD PRIMARY KEY (id)")
                        .arg(i));
        rig.addT();
        Console console;
        console.open(rig.save());
        console.trigger("addTables");
        QTRY_COMPARE(console.find<QTreeWidget>("pickerList")->topLevelItemCount(), 200);
        console.type("pickerFilter", "S_T*");
        console.click("tickAll");
        console.click("addChosen");
        QTRY_COMPARE_WITH_TIMEOUT(console.project().tables.size(), 201U, 60'000);
        console.type("tablesFilter", "s_t10");
        console.find<Grid>("tables")->selectAll();
        console.trigger("editTables");
        console.choose("bulkSuffix", "A free one for each that has none");
        console.click("applyBulk");
        QCOMPARE(console.project().table("s_t109").suffix, "C10");

        console.trigger("editPlans");
        QCoreApplication::processEvents();
        console.find<QPushButton>("addPlan")->click();
        console.type("planName", "nightly");
        console.find<QSpinBox>("planConnections")->setValue(4);
        console.click("addStep");
        console.find<QPlainTextEdit>("stepSql")->setPlainText("CREATE TABLE done AS SELECT * FROM W_t109");
        qobject_cast<TickList*>(console.find("planTasks")->parent())->setCurrent("t");
        tick(console, "runsAfter", "Step 1");
        DD_CONTAINS(console.banner("planProblem"), "cycle");
        QTest::keyClick(console.find("planName"), Qt::Key_Escape);
        DD_CONTAINS(console.answer("Cancel"), "Discard your changes to the plans?");
        console.click("applyPlans");
        console.click("runButton");
        QTRY_VERIFY_WITH_TIMEOUT(console.find<QLabel>("runHeadline")->text().contains("failed"), 120'000);
        DD_CONTAINS(console.cell("currentRun", 201, TaskGrid::Status), "Stopped");

        console.settle();
        console.showTab("tabs", 0);
        console.find<Grid>("tables")->selectAll();
        console.trigger("showScripts");
        console.click("applyScript");
        console.answer("Install");
        QTRY_VERIFY_WITH_TIMEOUT(console.banner("scriptBanner").contains("installed"), 60'000);
        console.click("close");
        console.showTab("tabs", 2);
        console.click("restartRun");
        console.settle();
        DD_CONTAINS(console.text("runHeadline"), "Run 2 completed");
        QCOMPARE(console.find<Grid>("currentRun")->model()->rowCount(), 11);
        QCOMPARE(rig.warehouse("SELECT COUNT(*) FROM done"), "1");
        QVERIFY(!console.find("restartRun")->isVisible());
        DD_CONTAINS(console.text("runHeadline"), "as a restart of run 1");
        console.showTab("executionSubtabs", 4);
        DD_CONTAINS(console.find<QPlainTextEdit>("taskSql")->toPlainText(), "S_ETL_I_IMG_C1");
        console.click("setUpUnattended");
        for (int page = 1; page < 5; ++page)
            console.nextPage();
        DD_CONTAINS(console.find<QPlainTextEdit>("scheduleText")->toPlainText(), "--plan=nightly");
    }

    void aRunFromElsewhereShowsLiveAndThenGoesOverdue()
    {
        Rig rig;
        rig.addT().command = "sh -c 'for i in $(seq 1200); do [ -e go ] && exit 0; sleep 0.05; done'";
        const QString project = rig.save();
        Console console;
        console.open(project);
        console.showTab("tabs", 2);
        Cli cron({"run", project});
        QTRY_VERIFY_WITH_TIMEOUT(console.banner("runsElsewhere").contains("holds the lock on W_t"), 30'000);
        DD_CONTAINS(console.banner("runsElsewhere"), QString("pid %1").arg(cron.process.processId()));
        DD_CONTAINS(console.cell("currentRun", 0, TaskGrid::Status), "Running");
        writeFile(rig.folder.filePath("go"), {});
        QTRY_VERIFY_WITH_TIMEOUT(console.cell("currentRun", 0, TaskGrid::Status).contains("Completed"), 30'000);

        console.showTab("executionSubtabs", 3);
        QTRY_VERIFY(console.find<QPlainTextEdit>("log")->toPlainText().contains("Run 1 completed"));
        console.showTab("executionSubtabs", 1);
        QTRY_COMPARE(console.find<QCustomPlot>("volumeTrend")->plottable(0)->interface1D()->dataCount(), 1);
        console.click("runSettingsLink");
        console.type("max-age", "4s");
        console.click("applyRunSettings");
        QTRY_VERIFY_WITH_TIMEOUT(console.cell("tables", 0, TableListModel::State).contains("Overdue"), 30'000);
    }

    void anEarlierRunOpensFromItsMarkOnTheTimeline()
    {
        Rig rig;
        rig.addT();
        const Position today = floorTo(systemTime(), oneDay);
        const auto daysAgo = [&](int days) { return DeltaScale().text(today - days * oneDay); };
        rig.fill(2, daysAgo(9));
        rig.run(daysAgo(3));
        rig.sql("INSERT INTO t VALUES (7, 'tuesday', 0, '" + daysAgo(4) + "')");
        rig.run(daysAgo(2));
        rig.run(daysAgo(1));
        Console console;
        console.open(rig.save());
        console.openTable("t");
        auto* timeline = console.find<Timeline>("timeline");
        timeline->replot();
        QTest::mouseClick(timeline, Qt::LeftButton, {},
                          {qRound(timeline->pixelOf(today - 2 * oneDay)), timeline->axisRect()->bottom()});
        QTRY_VERIFY(console.text("runHeadline").startsWith("Run 2 completed"));
        DD_CONTAINS(console.text("runHeadline"), "It loaded 1 row, 1 of them late.");
        QTRY_COMPARE(console.cell("runRows", 0, 2), "tuesday");
        DD_CONTAINS(console.text("taskFacts"), "The overlap caught 1 row, the oldest of them 1 day late.");
        console.clickCell("runRows", 0);
        QTRY_VERIFY(console.text("runRowInspectorReason").contains("last written by run 2"));

        console.clickCell("history", 2);
        QTRY_VERIFY(console.text("runRowsSummary").startsWith("Run 1 wrote 2 rows"));
    }

    void aFailureLeadsToItsSqlAndTheLogGoesOnFollowing()
    {
        Rig rig;
        rig.addT().command = "seq 200";
        rig.project.plans = {
            {.name = "nightly", .tasks = {{.name = "t"}, {.name = "totals", .sql = "SELECT nothing"}}}};
        Console console;
        console.open(rig.save());
        console.showTab("tabs", 2);
        console.showTab("executionSubtabs", 3);
        console.choosePlan("nightly");
        console.click("runButton");
        console.answer("Allow and run");
        console.settle();
        DD_CONTAINS(console.text("runDetail"), "totals failed.");
        DD_CONTAINS(console.cell("history", 0, 0), "nightly · 1 task failed");

        QScrollBar* bar = console.find<QPlainTextEdit>("log")->verticalScrollBar();
        console.window.resize(1280, 600);
        QTRY_VERIFY(bar->value() > 100 && bar->value() == bar->maximum());
        bar->triggerAction(QAbstractSlider::SliderToMinimum);
        console.window.resize(1280, 560);
        QTest::qWait(20);
        QCOMPARE(bar->value(), 0);

        console.click("showSql");
        QCOMPARE(console.find<QPlainTextEdit>("taskSql")->toPlainText(), "SELECT nothing");
    }

    void frequentRunsAreGroupedAndAVolumeIsSetAgainstTheUsual()
    {
        Rig rig;
        rig.addT();
        rig.fill(300, "2026-01-09 00:00:00");
        for (int minute = 10; minute < 17; ++minute) {
            rig.sql(QString("UPDATE t SET v = 'm%1', ts = '2026-01-10 12:%1:00' WHERE id <= %2")
                        .arg(minute)
                        .arg(minute == 16 ? 300 : 2));
            rig.run(QString("2026-01-10 12:%1:30").arg(minute));
        }
        Console console;
        console.open(rig.save());
        console.showTab("tabs", 2);
        QTRY_COMPARE(console.cell("changes", 0, ChangesGrid::Usual), "2");
        QCOMPARE(console.cell("changes", 0, ChangesGrid::Changed), "300");
        DD_CONTAINS(console.cell("changes", 0, ChangesGrid::Status), "Far more than usual");

        const QAbstractItemModel* runs = console.find<QListView>("history")->model();
        QCOMPARE(runs->rowCount(), 2);
        DD_CONTAINS(console.cell("history", 1, 0), "6 runs");
        console.clickCell("history", 1);
        QTRY_COMPARE(runs->rowCount(), 8);
        QTRY_VERIFY(console.text("runHeadline").startsWith("Run 6 completed"));
    }

    void promotionIsOneUndoableEdit()
    {
        Rig test;
        test.addT();
        Rig production;
        Console console;
        console.open(production.save());
        console.trigger("copyFromProject");
        console.pickFile(test.save());
        QTRY_VERIFY(console.window.findChild<Grid*>("differences"));
        QCOMPARE(console.cell("differences", 0, 1), "Table t");
        console.click("promote");
        QVERIFY(console.project().tables == test.project.tables
                && console.project().source == production.project.source);
        console.trigger("undo");
        QVERIFY(console.project().tables.empty());
    }
};

DD_SUITE(ExecutionTest)

} // namespace dd::test

#include "ExecutionTest.moc"
