#include "models/project/PrivateColumns.h"
#include "models/viewmodels/NextStep.h"
#include "models/viewmodels/TableListModel.h"
#include "tests/support/Cli.h"
#include "tests/support/CommitTracking.h"
#include "tests/support/Rig.h"
#include "tests/ui/Console.h"
#include "ui/timeline/SummaryLine.h"

#include <QHeaderView>
#include <QPushButton>

namespace dd::test {

class AuditPanesTest : public QObject
{
    Q_OBJECT

private slots:
    void aMissedRowIsFoundTracedAdvisedOnAndRepaired()
    {
        Rig rig;
        rig.addT(false, leaveToTheWindow);
        rig.fill(3, "2026-01-09 00:00:00");
        rig.run("2026-01-20 00:00:00");
        rig.sql("INSERT INTO t VALUES (4711, 'slow', 0, '2026-01-12 00:00:00')");
        Console console;
        console.open(rig.save());

        QTRY_VERIFY(console.cell("tables", 0, TableListModel::State).contains("1 row will be missed"));
        console.trigger("verify");
        QTRY_VERIFY(console.cell("tables", 0, TableListModel::State).contains("1 row is wrong"));
        console.clickCell("findings", 0);
        QTRY_VERIFY(console.text("findingInspectorReason").contains("4711"));
        console.click("applyAdvice");
        QCOMPARE(console.project().tables.front().lower, Limit::days(13));
        console.trigger("undo");

        console.click("repair");
        console.answer("Repair");
        QTRY_COMPARE(rig.loaded(), rig.wanted());
        QTRY_VERIFY(
            console.cell("tables", 0, TableListModel::State, Qt::ToolTipRole).contains("Verify compared every row"));
    }

    void allTablesArePreviewedVerifiedRepairedAndReportedAtOnce()
    {
        Rig rig;
        rig.addT();
        rig.sql("CREATE TABLE u (id INTEGER NOT NULL PRIMARY KEY, updated_at STAMP)");
        rig.add("u");
        std::ranges::for_each(rig.project.tables, leaveToTheWindow);
        rig.run("2026-01-20 00:00:00");
        rig.sql("INSERT INTO t VALUES (4, 'lost', 0, '2026-01-01 00:00:00'); INSERT INTO u VALUES (7, '2026-01-01 "
                "00:00:00')");
        const QString project = rig.save();
        Console console;
        console.open(project);

        console.trigger("previewAll");
        console.settle();
        QTRY_VERIFY(console.text("projectSummary").contains("misses 2"));
        QTRY_VERIFY(console.cell("tables", 1, TableListModel::State).contains("1 row will be missed"));

        console.trigger("verifyAll");
        QTRY_VERIFY(console.banner("verifySummaryOfAll").contains("2 tables compared, 2 with findings"));
        const QString csv = rig.folder.filePath("findings.csv");
        console.trigger("findingsOfAllExport");
        console.pickFile(csv);
        QTRY_VERIFY(QString(contentsOf(csv)).contains("\nu,"));
        QVERIFY(!console.find("tableName")->isVisible());
        console.click("repairOfAll");
        DD_CONTAINS(console.answer("Repair"), "W_t, W_u");
        QTRY_VERIFY(console.banner("verifySummaryOfAll").contains("Nothing is lost"));
        QTRY_VERIFY(console.cell("tables", 1, TableListModel::State).contains("Verified"));
        QCOMPARE(rig.warehouse("SELECT id FROM W_t UNION ALL SELECT id FROM W_u"), "4;7");

        const QString pdf = rig.folder.filePath("report.pdf");
        console.trigger("report");
        console.pickFile(pdf);
        QTRY_VERIFY(contentsOf(pdf).endsWith("%%EOF\n"));
        QCOMPARE(Cli({"report", project, pdf + ".pdf"}, {"QT_QPA_PLATFORM=xcb", "DISPLAY="}).status(), 0);
        QVERIFY(contentsOf(pdf + ".pdf").startsWith("%PDF"));
    }

    void rowsAreBrowsedSearchedAndSeenAsOfADay()
    {
        Rig rig;
        rig.addT(false, leaveToTheWindow).history.emplace();
        rig.fill(450, "2026-01-09 00:00:00");
        rig.run("2026-01-10 12:00:00");
        rig.sql("UPDATE t SET v = 'later', ts = '2026-01-19 00:00:00' WHERE id = 2");
        rig.run("2026-01-20 12:00:00");
        rig.sql("INSERT INTO t VALUES (4711, 'later', 0, '2025-01-01 00:00:00')");
        Console console;
        console.open(rig.save());
        console.openTable("t", TablePage::Rows);
        QTRY_COMPARE(console.text("rowRange"), "Rows 1 to 200.");
        console.click("nextRows");
        QTRY_COMPARE(console.cell("rows", 0, 0), "201");
        console.find<Grid>("rows")->horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
        QTRY_COMPARE(console.cell("rows", 0, 0), "450");

        console.enter("rowValue", "2");
        QTRY_COMPARE(console.window.findChildren<SummaryLine*>("versionChanges").size(), 2);
        DD_CONTAINS(console.text("versionChanges"), "v: v2 → later");
        console.enter("rowsAsOf", "2026-01-15");
        QTRY_COMPARE(console.cell("rows", 0, 1), "v2");

        console.enter("rowsAsOf", "");
        console.choose("rowColumn", "v");
        console.enter("rowValue", "later");
        QTRY_COMPARE(console.text("rowRange"), "Rows 1 to 1. Found only in the source: 1.");
        DD_CONTAINS(console.cell("rows", 0, 0), "Missed");
        console.clickCell("rows", 0);
        console.click("rowInspectorLoad");
        QTRY_COMPARE(console.text("rowRange"), "Rows 1 to 2.");
        QCOMPARE(rig.loaded(), rig.wanted());
    }

    void aDeletedRowIsStruckOutAndAPurgeHasItsButton()
    {
        Rig rig;
        rig.addT();
        rig.fill(2, "2026-01-09 00:00:00");
        rig.run({});
        rig.sql("DELETE FROM t WHERE id = 2");
        excludeColumns(rig.table(), {"v"});
        rig.run({});
        Console console;
        console.open(rig.save());
        QCOMPARE(nextStepOf(*console.window.workspace(), rig.table()), NextStep::Purge);
        console.openTable("t", TablePage::Rows);
        QTRY_COMPARE(console.text("rowRange"), "Rows 1 to 2.");
        const auto isStruck = [&](int row) {
            return console.find<Grid>("rows")->model()->index(row, 0).data(Qt::FontRole).value<QFont>().strikeOut();
        };
        QVERIFY(!isStruck(0) && isStruck(1));
    }

    void theSweepIsSetAndItsRunOpened()
    {
        Rig rig;
        rig.addT();
        rig.fill(3, "2019-01-01 00:00:00");
        rig.run("2026-01-20 00:00:00");
        rig.sql("UPDATE t SET v = 'silent' WHERE id = 2");
        Console console;
        console.open(rig.save());
        console.openSettings("t");
        console.enter("sweep", "7d");
        QTRY_COMPARE(console.project().tables.front().sweep, Period::weekly());
        console.trigger("run");
        console.settle();
        QCOMPARE(rig.loaded(), rig.wanted());
        QTRY_VERIFY(console.cell("tables", 0, TableListModel::State, Qt::ToolTipRole)
                        .contains("The sweep has compared every row"));

        QTRY_VERIFY(console.text("runRowsSummary").contains("Run 2 wrote 1 row"));
        QCOMPARE(console.cell("runRows", 0, 2), "v2 → silent");
    }

    void commitTimesCanTakeTheTimelinesPlace()
    {
        Rig rig;
        trackCommits(rig);
        rig.addT();
        rig.run({});
        rig.sql(
            "INSERT INTO t SELECT n, 'v', 0, LOCALTIMESTAMP - n * interval '20 hours' FROM generate_series(1, 9) n");
        Console console;
        console.open(rig.save());
        console.openTable("t");
        console.click("showCommits");
        QTRY_VERIFY(console.find("commitTimeline")->isVisible());
        QVERIFY(!console.find("timeline")->isVisible());
        console.click("showCommits");
        QVERIFY(console.find("timeline")->isVisible());
    }

    void aRuleIsAddedAndRemoved()
    {
        Rig rig;
        rig.addT();
        Console console;
        console.open(rig.save());
        console.openSettings("t");
        console.trigger("add-stage-days");
        console.choose("ruleColumn", "ts");
        console.click("acceptRule");
        QTRY_COMPARE(ruleTexts(console.project().tables.front().rules).join(' '), "stage-days:ts");
        console.find<Grid>("rules")->selectRow(0);
        console.click("removeRule");
        QVERIFY(console.project().tables.front().rules.empty());
    }
};

DD_SUITE(AuditPanesTest)

} // namespace dd::test

#include "AuditPanesTest.moc"
