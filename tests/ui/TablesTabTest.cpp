#include "models/project/PreferenceUse.h"
#include "models/project/PrivateColumns.h"
#include "models/project/ProjectFile.h"
#include "models/verify/Advice.h"
#include "models/viewmodels/TableListModel.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/ui/Console.h"
#include "ui/tables/PruneDaysRuler.h"

#include <QtWidgets>

namespace dd::test {

class TablesTabTest : public QObject
{
    Q_OBJECT

    static QString daysAgo(int days) { return DeltaScale().text(floorTo(systemTime(), oneDay) - days * oneDay); }

    /// Both tables are loaded. Then t gets a late change of two columns, and u a row that is missed.
    static void prepareTwoTables(Rig& rig)
    {
        rig.addT();
        rig.fill(2, daysAgo(9));
        rig.sql("CREATE TABLE u (id INTEGER NOT NULL PRIMARY KEY, updated_at STAMP)");
        rig.add("u", leaveToTheWindow);
        rig.run(daysAgo(1));
        rig.sql(QString("UPDATE t SET v = '<b>Zürich', ts = '%1' WHERE id = 2; INSERT INTO u VALUES (7, '%2')")
                    .arg(daysAgo(2), daysAgo(8)));
    }

private slots:
    void oneButtonMakesEachChoiceThatAnUpgradeLeaves()
    {
        Rig rig;
        prepareTwoTables(rig);
        rig.project.table("u").deletes.reset();
        rig.project.settings.isSweepUndecided = true;
        rig.warehouseSql("INSERT INTO W_u (id, ETL_PROC_WID) VALUES (99, 0)");
        rig.run({});
        const QString path = rig.save();
        Console console;
        console.open(path);

        QTRY_VERIFY(console.banner("upgradeChoice").contains("1 row was deleted in the source"));
        console.click("declineDefault");
        QTRY_VERIFY(console.banner("upgradeChoice").contains("The sweep is off"));
        console.click("acceptDefault");
        QVERIFY(!console.find<QWidget>("upgradeChoice")->isVisible());

        console.openSettings("t");
        console.type("compareEvery", "1h");
        console.trigger("save");
        console.settle();
        const Project saved = ProjectFile(path).load();
        QCOMPARE(saved.table("u").deletes, DeleteDetection::Ignore);
        QCOMPARE(saved.table("t").deletes, std::nullopt);
        QCOMPARE(saved.table("t").compareEvery, Limit{oneHour});
        QCOMPARE(saved.settings.sweep, Period::weekly());
    }

    void theListFillsByItselfAndLeadsToTheRowAtRisk()
    {
        Rig rig;
        prepareTwoTables(rig);
        Console console;
        console.open(rig.save());
        QTRY_COMPARE(console.text("projectSummary"), "The next run loads 1 row and misses 1. Previewed just now.");
        QTRY_COMPARE(console.rowOf("u"), 0);
        QCOMPARE(console.tableCell("t", TableListModel::Late), "1");
        QCOMPARE(console.tableCell("u", TableListModel::Missed), "1");

        console.openTable("t");
        console.clickCell("previewGrid", 0);
        QTRY_COMPARE(console.cell("inspectorValues", 0, 0), "≠\u00a0v");
        QCOMPARE(console.cell("inspectorValues", 0, 1) + console.cell("inspectorValues", 0, 2), "v2<b>Zürich");
        QCOMPARE(console.cell("inspectorValues", 1, 0), "≠\u00a0ts");
        QVERIFY(!console.find("inspectorRepair")->isVisible());
        const QAbstractItemModel* rows = console.find<Grid>("previewGrid")->model();
        QVERIFY(!rows->index(0, 1).data(Qt::BackgroundRole).isValid()
                && rows->index(0, 2).data(Qt::BackgroundRole).isValid());

        console.type("whatIfLower", "12h");
        QTRY_VERIFY(console.text("inspectorReason").contains("before the window opens"));

        QTRY_VERIFY(console.cell("sidebar", 1, 0).startsWith("u"));
        console.clickCell("sidebar", 1);
        QTRY_COMPARE(console.cell("previewGrid", 0, 1), "7");
        console.clickCell("previewGrid", 0);
        console.click("inspectorLoad");
        QTRY_COMPARE(console.banner(), "Run 2 has loaded the row 7 of u.");
        console.settle();
        QCOMPARE(rig.warehouse("SELECT id FROM W_u"), "7");
        QCOMPARE(rig.warehouse("SELECT v FROM W_t WHERE id = 2"), "v2");
        QTRY_VERIFY(console.text("projectSummary").contains("No row is missed"));
    }

    void aProductionSourceIsReadOnlyWhenAsked()
    {
        Rig rig;
        prepareTwoTables(rig);
        rig.project.production = true;
        Console console;
        console.open(rig.save());
        QTRY_VERIFY(console.text("projectSummary").contains("no preview of 2 tables"));
        console.openTable("t", TablePage::Verify);
        QVERIFY(!console.window.workspace()->preview().preview());
        QTest::qWait(200);
        QCOMPARE(console.text("advice"), "");
        console.trigger("preview");
        QTRY_VERIFY(console.text("projectSummary").contains("no preview of u"));
        console.click("allTables");
        console.click("projectStep");
        QTRY_VERIFY(console.text("projectSummary").contains("misses 1"));

        // What has been read answers for other Prune Days, as far back as it reaches.
        console.window.workspace()->setPruneDays(9);
        QTRY_VERIFY(console.text("projectSummary").contains("would load 2 rows."));
        console.window.workspace()->setPruneDays(90);
        QTRY_VERIFY(console.text("projectSummary").contains("no preview of u"));
    }

    void theKeyboardFindsTablesCommandsAndRows()
    {
        Rig rig;
        prepareTwoTables(rig);
        Console console;
        console.open(rig.save());
        console.goTo("w_u");
        QCOMPARE(console.text("tableName"), "u");
        console.settle();
        console.find("previewGrid")->setFocus();
        console.trigger("find");
        QCOMPARE(console.window.focusWidget(), console.find("findRows"));
        console.trigger("find");
        QCOMPARE(console.window.focusWidget(), console.find("sidebarFilter"));

        console.goTo("row filter");
        QCOMPARE(console.window.focusWidget(), console.find("filter"));
        QVERIFY(console.find("filter")->isVisible());
        console.goTo("dw currency");
        QCOMPARE(console.window.focusWidget(), console.find("dw-currency"));

        console.goTo("7");
        QTRY_VERIFY(console.text("rowInspectorReason").contains("is in the source, but not in W_u"));
        console.trigger("goTo");
        console.type("commandBox", "4711");
        DD_CONTAINS(console.find("commandBox")->findChild<QCompleter*>()->model()->index(0, 0).data().toString(),
                    "No table, setting");
        console.goTo("4711");
        QTRY_VERIFY(console.banner().contains("No table has a row with the key “4711”"));

        console.goTo("read-only");
        QTRY_VERIFY(console.window.isReadOnly());
    }

    void columnsArePickedAndEditShowsWhatTablesHave()
    {
        Rig rig;
        rig.sql("CREATE TABLE u (id INTEGER PRIMARY KEY, \"a, b\" INTEGER, updated_at STAMP, day DATE)");
        rig.add("u");
        Console console;
        console.open(rig.save());
        console.openSettings("u");
        console.pickColumn(console.find("key"), "a, b");
        QTRY_COMPARE(console.project().tables[0].key, QStringList({"id", "a, b"}));

        console.editCell("tables", 0, TableListModel::Suffix, "C1");
        DD_CONTAINS(console.banner(), "rely on the timestamp alone");
        console.trigger("undo");
        console.trigger("editTables");
        QCOMPARE(console.find<QComboBox>("bulkLower")->currentText(), "Leave: 5 days (Prune Days)");
        console.choose("bulkDelta", "day");
        console.click("applyBulk");
        QTRY_COMPARE(console.project().tables[0].deltaKind, DeltaKind::Day);
    }

    void savingTakesWhatIsTypedOrSaysWhyNot()
    {
        Rig rig;
        prepareTwoTables(rig);
        const QString path = rig.save();
        Console console;
        console.open(path);
        console.openSettings("t");
        console.type("filter", "nowhere = 1");
        console.openTable("u");
        console.trigger("save");
        QTRY_VERIFY(console.banner("settingsProblem").contains("no such column"));
        QCOMPARE(console.text("tableName"), "t");
        QVERIFY(console.window.isWindowModified());

        console.enter("filter", "id > 1");
        QTRY_COMPARE(console.text("unsavedGist"),
                     "The next run of t is a full load of 1 row, because its filter changed.");
        console.type("lower", "3d");
        console.trigger("save");
        QTRY_VERIFY(!console.window.isWindowModified());
        QCOMPARE(ProjectFile(path).load().table("t").filter, "id > 1");
        QCOMPARE(ProjectFile(path).load().table("t").lower, Limit::days(3));
    }

    void draggingPruneDaysIsAWhatIfForTheWholeProject()
    {
        Rig rig;
        prepareTwoTables(rig);
        Console console;
        console.open(rig.save());
        auto* ruler = console.find<PruneDaysRuler>("pruneRuler");
        QTRY_VERIFY(ruler->hasHandle() && console.rowOf("u") == 0);
        const auto at = [ruler](int days) { return QPoint(qRound(ruler->pixelOfDays(days)), 10); };
        QTest::mousePress(ruler, Qt::LeftButton, {}, at(5));
        QTest::mouseMove(ruler, at(8));
        DD_CONTAINS(console.text("projectSummary"), "would load 2 rows. Compared with 5 days: 1 more caught");
        QCOMPARE(console.tableCell("u", TableListModel::Missed), "0");
        QVERIFY(!console.window.isWindowModified());
        QTest::mouseRelease(ruler, Qt::LeftButton, {}, at(8));
        QTRY_COMPARE(console.text("unsavedGist"), "Prune Days, from 5 to 8.");

        console.click("discardChanges");
        QCOMPARE(console.project().preferences.pruneDays, 5);
        QTRY_VERIFY(!console.find("saveBar")->isVisible());
        const Limit recommended = Advice::read(rig.project, "u").recommended.value_or(Limit());
        QTRY_VERIFY(
            console.find<QPushButton>("projectRecommended")->text().contains(recommended.label(DeltaKind::Timestamp)));
        console.click("projectRecommended");
        QCOMPARE(Limit::days(console.project().preferences.pruneDays), recommended);
    }

    void theHeadlineDescribesWhatTheRunButtonStarts()
    {
        Rig rig;
        prepareTwoTables(rig);
        rig.project.plans = {{.name = "fast", .tasks = {{.name = "t"}}}};
        Console console;
        console.open(rig.save());
        console.choosePlan("fast");
        QTRY_VERIFY(
            console.text("projectSummary").startsWith("The next run of fast loads 1 row. Not in this plan: u."));
        QCOMPARE(console.find<QPushButton>("runButton")->text(), "▶ Run fast");

        console.window.workspace()->edit({}, [](Project& project) { excludeColumns(project.table("t"), {"ver"}); });
        QTRY_VERIFY(console.text("projectSummary").contains("It includes a full load of t, which reads 2 rows."));
    }

    void aTableThatCannotRunHasAButtonAndNoForecast()
    {
        Rig rig;
        prepareTwoTables(rig);
        Console console;
        console.open(rig.save());
        console.editCell("tables", console.rowOf("t"), TableListModel::Suffix, "C1");
        QTRY_VERIFY(console.text("projectSummary").startsWith("t cannot run. The next run would load no rows"));
        QCOMPARE(console.tableCell("t", TableListModel::Loads), "");
        console.openTable("t");
        QVERIFY(!console.banner("tableProblem").contains("deltadesk-cli"));
        DD_CONTAINS(console.text("summary"), "does not run as it is");
        console.click("allTables");

        console.clickCell("tables", console.rowOf("t"), TableListModel::Step);
        console.click("applyScript");
        console.answer("Install");
        QTRY_VERIFY(console.banner("scriptBanner").contains("installed"));
        console.click("close");
        QTRY_VERIFY(!console.text("projectSummary").contains("cannot run"));
    }

    void anUnusedPreferenceHasALinkThatPutsItToUse()
    {
        Rig rig;
        rig.addT();
        Console console;
        console.open(rig.save());
        console.showTab("tabs", 1);
        console.click("analysis-startLink");
        QVERIFY(console.project().preferences.hasAnalysisDates() && !console.find("analysis-endLink")->isVisible());

        console.click("max-days-in-stageLink");
        console.click("choose");
        console.choose("ruleColumn", "ts");
        console.click("acceptRule");
        QTRY_COMPARE(tablesUsing(console.project(), Preference::MaxDaysInStage), QStringList("t"));
    }

    void thePickerHasAWayOnForAKeylessViewAndATakenTarget()
    {
        Rig rig;
        rig.addT().target = "W_log";
        rig.sql("CREATE VIEW log AS SELECT v, ts FROM t");
        Console console;
        console.open(rig.save());
        console.trigger("addTables");
        auto* list = console.find<QTreeWidget>("pickerList");
        console.click("tickAll");
        QTRY_COMPARE(list->topLevelItem(0)->text(5), "W_log_2");
        console.click("addChosen");
        QTRY_VERIFY(console.banner("addProblem").contains("or use append"));
        list->editItem(list->topLevelItem(0), 4);
        console.choose("pickerLoad", "Append");
        QTest::keyClick(console.find("pickerLoad"), Qt::Key_Return);
        QTRY_COMPARE(list->topLevelItem(0)->text(4), "Append");
        console.click("addChosen");
        QTRY_COMPARE(console.project().tables.size(), 2);
    }

    void aRefusedPreferenceLeavesTheOldValueAndStaysInItsField()
    {
        Rig rig;
        rig.addT();
        rig.project.preferences.analysisStart = QDate(2025, 1, 1);
        rig.project.preferences.analysisEnd = QDate(2025, 12, 31);
        Console console;
        console.open(rig.save());
        console.showTab("tabs", 1);
        console.type("prune-days", "99999");
        QCOMPARE(console.project().preferences.pruneDays, 5);
        DD_CONTAINS(console.text("prune-daysHint"), "It is still 5.");

        console.type("analysis-start", "2027-01-01");
        QCOMPARE(console.project().preferences.analysisStart, QDate(2025, 1, 1));
        console.find("analysis-end")->actions().first()->trigger();
        emit console.find("analysis-end")->findChild<QCalendarWidget*>()->clicked(QDate(2027, 6, 30));
        QCOMPARE(console.project().preferences.analysisStart, QDate(2027, 1, 1));
        QCOMPARE(console.project().preferences.analysisEnd, QDate(2027, 6, 30));
    }

    void checksFindingsAreCopiedSavedAndApplied()
    {
        Rig rig;
        rig.addT();
        rig.fill(1000, daysAgo(9));
        rig.sql("DROP INDEX t_ts");
        Console console;
        console.open(rig.save());
        console.trigger("check");
        console.click("copyFindings");
        DD_CONTAINS(QGuiApplication::clipboard()->text(), "Warning: t: No index starts with ts");
        console.click("saveFindings");
        console.pickFile(rig.folder.filePath("check.txt"));
        QTRY_VERIFY(contentsOf(rig.folder.filePath("check.txt")).contains("CREATE INDEX"));
        console.click("applyRemedies");
        console.answer("Build");
        QTRY_COMPARE(console.banner("checkNote"), "The indexes are built.");
        QCOMPARE(rig.source("SELECT COUNT(*) FROM sqlite_master WHERE type = 'index' AND sql LIKE '%ts%'"), "1");
    }

    void saveAsKeepsTheDatabasesAndIsRecent()
    {
        Rig rig;
        prepareTwoTables(rig);
        const QString first = rig.save();
        Console console;
        console.open(first);
        console.editCell("tables", 0, TableListModel::Overlap, "3d");
        const QString copy = console.folder.filePath("copy.deltadesk");
        console.trigger("saveAs");
        console.pickFile(copy);
        QTRY_COMPARE(console.window.workspace()->document().path(), copy);
        QCOMPARE(ProjectFile(copy).load().tables[0].lower, Limit::days(3));
        QVERIFY(ProjectFile(copy).load().source == rig.project.source && !console.window.isWindowModified());

        const QMenu* recent = console.find<QMenu>("recentProjects");
        QTRY_COMPARE(recent->actions().size(), 2);
        recent->actions().at(1)->trigger();
        QCOMPARE(console.project().tables[0].lower, std::nullopt);
    }

    void everyScreenFits960By540InEveryLanguage()
    {
        for (const Language language : {Language::English, Language::German, Language::French}) {
            const Translation translation(language);
            Console console;
            console.window.openDemo();
            console.settle();
            QTest::keyClick(console.find("pruneRuler"), Qt::Key_Right);
            console.openTable("S_CONTACT");
            console.clickCell("previewGrid", 0);
            QTRY_VERIFY(console.find("inspectorLoad")->isVisible());
            console.trigger("lessons");
            for (const QWidget* window :
                 std::initializer_list<QWidget*>{&console.window, console.find("lessonsWindow")})
                QVERIFY2(QRect(0, 0, 960, 540).contains(QRect({}, window->minimumSizeHint())),
                         qPrintable(QString("%1 in %2: %3 by %4")
                                        .arg(window->windowTitle(), languageNames.of(language))
                                        .arg(window->minimumSizeHint().width())
                                        .arg(window->minimumSizeHint().height())));
        }
    }
};

DD_SUITE(TablesTabTest)

} // namespace dd::test

#include "TablesTabTest.moc"
