#include "models/project/ProjectFile.h"
#include "models/viewmodels/TableListModel.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/ui/Console.h"
#include "ui/execution/TaskGrid.h"
#include "ui/widgets/TabPages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QtWidgets>

namespace dd::test {

class MainWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void theReadmesStepsEndWithEveryTableGreen()
    {
        Console console;
        console.click("openDemoButton");
        console.settle();
        QCOMPARE(console.project().preferences.pruneDays, 5);
        QCOMPARE(console.project().settings.sweep, Period::weekly());
        // The headline follows the last preview after a short pause, and offers less until then.
        QTRY_COMPARE(console.find<QPushButton>("projectRecommended")->text(), "Try 10 days, as recommended");
        console.click("projectRecommended");
        console.click("runButton");
        console.settle();
        DD_CONTAINS(console.cell("history", 0, 0), "✓");
        QVERIFY(!console.text("runHeadline").contains("missed"));
        for (const TableDefinition& table : console.project().tables)
            QVERIFY2(console.window.workspace()->healthOf(table.name).value().health == Health::Good,
                     qPrintable(table.name));
        console.showTab("tabs", 0);
        QTRY_VERIFY(!console.find("projectRecommended")->isVisible());
    }

    void fromTheDemoToACheckedWarehouse()
    {
        Console console;
        console.click("openDemoButton");
        console.settle();
        QCOMPARE(console.find<TabPages>("tabs")->count(), 3);

        console.editCell("tables", console.rowOf("S_OPTY"), TableListModel::Suffix, "c1");
        DD_CONTAINS(console.banner(), "already taken by S_CONTACT");
        console.editCell("tables", console.rowOf("S_OPTY"), TableListModel::Suffix, "C3");
        QTRY_VERIFY(console.tableCell("S_OPTY", TableListModel::State).contains("Needs its capture script"));
        console.trigger("showScripts");
        console.click("copyScript");
        DD_CONTAINS(QGuiApplication::clipboard()->text(), "S_ETL_R_IMG_C3");
        console.click("applyScript");
        console.answer("Install");
        QTRY_VERIFY(console.banner("scriptBanner").contains("installed"));
        console.click("close");

        console.showTab("tabs", 1);
        console.type("prune-days", "0");
        DD_CONTAINS(console.find<QLabel>("prune-daysHint")->text(), "from 1 to 36,500");
        QCOMPARE(console.project().preferences.pruneDays, 5);
        console.type("prune-days", "10");
        console.trigger("run");
        console.settle();
        DD_CONTAINS(console.find<QLabel>("runHeadline")->text(), "Run 5 completed");
        DD_CONTAINS(console.cell("history", 0, 0), "✓ #5");

        const auto source = console.project().source.openSource(Access::Write);
        const auto warehouse = console.project().warehouse.openWarehouse(Access::Read);
        const auto contents = [](Connection& database, const QString& from) {
            return textOf(database.rows("SELECT ROW_ID, LAST_UPD, MODIFICATION_NUM FROM " + from + " ORDER BY 1"));
        };
        for (const TableDefinition& table : console.project().select({"S_CONTACT", "S_ORG_EXT", "S_OPTY", "S_REVN"}))
            QCOMPARE(contents(*warehouse, table.target + " WHERE DELETE_FLG = 'N'"), contents(*source, table.name));

        // An open write in the source holds the next run at its capture, so that Stop is sure to meet it.
        const QString before = contents(*warehouse, "W_PERSON_D");
        console.trigger("simulate");
        console.settle();
        {
            const Transaction holder(*source, TransactionKind::Write);
            console.trigger("run");
            QTRY_VERIFY(console.cell("currentRun", 0, TaskGrid::Status).contains("capturing"));
            console.trigger("stop");
            console.settle();
        }
        DD_CONTAINS(console.cell("currentRun", 0, TaskGrid::Status), "Cancelled");
        QCOMPARE(contents(*warehouse, "W_PERSON_D"), before);

        console.openTable("S_OPTY", TablePage::Images);
        QTRY_VERIFY(console.find<QLabel>("imageAbout")->text().startsWith("S_ETL_R_IMG_C3 has"));
        QCOMPARE(ProjectFile(console.window.workspace()->document().path()).load().table("S_OPTY").suffix, "C3");
    }

    void theWizardMakesAProjectThatRuns()
    {
        Rig rig;
        rig.addT();
        rig.fill(3, "2026-01-10 00:00:00");
        Console console;
        console.beginProject(rig.folder.filePath("source.db"));
        console.finishProjectAndRun();
        QCOMPARE(console.cell("currentRun", 0, TaskGrid::Rows), "3");
        QCOMPARE(console.project().settings.sweep, Period::weekly());

        rig.sql("CREATE TABLE u (id INTEGER PRIMARY KEY)");
        console.trigger("addTables");
        console.click("tickAll");
        console.click("addChosen");
        QTRY_COMPARE(console.tableCell("u", TableListModel::Picture), "Compared whole in every run: 0 rows");
        console.find<Grid>("tables")->selectRow(console.rowOf("u"));
        console.trigger("removeTables");
        QCOMPARE(console.project().tables.size(), 1);
        console.trigger("undo");
        QCOMPARE(console.project().tables.size(), 2);
    }

    void theDialogListsTheDriversThatItFinds()
    {
        Rig rig(Backend::Sqlite, Backend::Sqlite);
        rig.addT();
        Console console;
        console.open(rig.save());
        console.trigger("connections");
        const QWidget* form = console.find("sourceForm");
        auto* engines = form->findChild<QComboBox*>("engine");
        QVERIFY(engines->findText("Qt's driver QSQLITE") >= 0);
        QCOMPARE(engines->findText("Qt's driver QOCI"), -1);
        engines->setCurrentText("Firebird");
        QVERIFY(form->findChild<QWidget*>("host")->isVisible() && !form->findChild<QWidget*>("tls")->isVisible());

        engines->setCurrentIndex(engines->findText("ODBC", Qt::MatchStartsWith));
        QMenu* installed = form->findChild<QPushButton*>("odbcChoices")->menu();
        emit installed->aboutToShow();
        const QList<QAction*> choices = installed->actions();
        const auto sqlite = std::ranges::find(choices, "Driver={SQLite3};", &QAction::text);
        QVERIFY(sqlite != choices.end());
        (*sqlite)->trigger();
        form->findChild<QLineEdit*>("odbc")->insert("Database=" + rig.sourceDatabase.name());
        form->findChild<QPushButton*>("testConnection")->click();
        console.click("applyConnections");
        QCOMPARE(console.project().source.odbc, "Driver={SQLite3};Database=" + rig.sourceDatabase.name());
    }

    void aServerIsChosenTestedAndLoggedInTo()
    {
        Rig rig(Backend::Postgres, Backend::Sqlite);
        rig.addT();
        const QString account = rig.sourceDatabase.server()->newAccount("s3cret");
        rig.sql("GRANT SELECT ON t TO " + account + "; DROP INDEX t_ts");
        rig.fill(1000, "2026-01-09 00:00:00");
        const QString path = rig.save();
        {
            Console console;
            console.open(path);
            console.trigger("connections");
            const QWidget* form = console.find("sourceForm");
            form->findChild<QLineEdit*>("user")->setText(account);
            form->findChild<QLineEdit*>("password")->setText("s3cret");
            QVERIFY(!console.find("applyConnections")->isEnabled());
            form->findChild<QPushButton*>("testConnection")->click();
            console.click("applyConnections");
            console.trigger("save");
            console.trigger("check");
            QTRY_VERIFY(console.find<QPlainTextEdit>("remedies")->toPlainText().contains("CREATE INDEX CONCURRENTLY"));
            QVERIFY(!console.find("applyRemedies")->isVisible());
        }
        QVERIFY(contentsOf(path).contains(account.toUtf8()) && !contentsOf(path).contains("s3cret"));

        Console later;
        later.window.openProject(path);
        QTRY_VERIFY(later.window.findChild<QLineEdit*>("loginPassword"));
        later.type("loginPassword", "wrong");
        later.click("logIn");
        QTRY_VERIFY(later.banner("loginProblem").contains("authentication failed"));
        later.find<QLineEdit>("loginPassword")->setText("s3cret");
        later.click("logIn");
        QTRY_COMPARE(later.banner("connectionFaults"), "");
        QVERIFY(!later.window.isWindowModified());
    }

    void settingsExplainThemselvesAsTyped()
    {
        Rig rig;
        rig.addT();
        Console console;
        console.open(rig.save());
        console.openSettings("t");
        console.enter("lower", "2h");
        DD_CONTAINS(console.text("consequences"), "reads the 2 hours before the last run again");
        console.choose("load", "Append");
        console.settle();
        DD_CONTAINS(console.banner("settingsProblem"), "loaded twice");
        QVERIFY(!console.project().tables[0].isAppend());
        QTRY_VERIFY(console.find("saveBar")->isVisible());

        console.enter("lower", "");
        console.enter("upper", "10m");
        DD_CONTAINS(console.text("consequences"), "Those rows are delayed");
        QVERIFY(console.project().tables[0].isAppend());
        QCOMPARE(console.project().tables[0].upper, Limit{600 * oneSecond});
        DD_CONTAINS(console.text("moreSummary"), "Set here: Upper limit, Version column, Load");
        QAbstractItemModel* columns = console.find<Grid>("columns")->model();
        columns->setData(columns->index(2, 0), Qt::Unchecked, Qt::CheckStateRole);
        QCOMPARE(console.project().tables[0].excluded, QStringList("ver"));
        console.find<QCheckBox>("allColumns")->click();
        QCOMPARE(console.project().tables[0].columns, QStringList({"id", "v", "ts"}));
    }

    void refreshDatesAndParameters()
    {
        Rig rig;
        rig.addT();
        Console console;
        console.open(rig.save());
        console.trigger("showRefreshDates");
        console.type("refreshValue", "2026-01-15 00:00:00");
        console.click("setRefresh");
        DD_CONTAINS(console.answer("Set"), "without data transfer");
        QTRY_COMPARE(console.cell("refreshDates", 0, 2), "2026-01-15 00:00:00");
        console.click("close");
        console.trigger("showParameters");
        QTRY_VERIFY(console.find<QPlainTextEdit>("parameters")
                        ->toPlainText()
                        .contains("$$LAST_EXTRACT_DATE=01/10/2026 00:00:00"));
        console.click("close");
        console.trigger("showRefreshDates");
        console.click("resetRefresh");
        console.answer("Reset");
        QTRY_COMPARE(console.cell("refreshDates", 0, 2), "none");
    }

    void aCommandRunsOnlyOnceAllowed()
    {
        Rig rig;
        rig.addT().command = "touch ran";
        Console console;
        console.open(rig.save());
        console.trigger("run");
        DD_CONTAINS(console.answer("Cancel"), "touch ran");
        QVERIFY(!console.window.workspace()->isWriting() && !QFile::exists(rig.folder.filePath("ran")));
        console.trigger("run");
        console.answer("Allow and run");
        console.settle();
        QVERIFY(QFile::remove(rig.folder.filePath("ran")));
        console.trigger("run");
        QTRY_VERIFY(QFile::exists(rig.folder.filePath("ran")));
    }

    void nothingIsLostOrOverwrittenUnasked()
    {
        Rig rig;
        rig.addT();
        const QString path = rig.save();
        Console console;
        console.open(path);
        console.editCell("tables", 0, TableListModel::Overlap, "3d");
        QVERIFY(!console.window.close());
        console.answer("Cancel");
        rig.project.production = true;
        rig.save();
        console.trigger("save");
        DD_CONTAINS(console.answer("Cancel"), "changed on disk");
        QVERIFY(ProjectFile(path).load().production);
        console.window.openProject(path);
        console.answer("Discard");
        QTRY_VERIFY(console.find("productionBadge")->isVisible());

        writeFile(rig.folder.filePath("broken"), "{");
        console.window.openProject(rig.folder.filePath("broken"));
        DD_CONTAINS(console.banner(), "not valid JSON");
        QVERIFY(console.window.workspace());
    }

    void readOnlyModeDisablesAllThatWrites()
    {
        Console console;
        console.window.setReadOnly(true);
        console.window.openDemo();
        console.settle();
        console.openTable("S_CONTACT");
        console.enter("whatIfLower", "9d");
        QTRY_VERIFY(console.text("unsavedGist").contains("stays a what-if")
                    && !console.find("saveChanges")->isVisible());
        QCOMPARE(console.window.workspace()->preview().window().inputs.lower, Limit::days(9));
        console.showTab("tabs", 1);
        console.trigger("showRefreshDates");
        for (const char* action : {"run", "simulate", "connections", "addTables", "removeTables", "save"})
            QVERIFY2(!console.find<QAction>(action)->isEnabled(), action);
        for (const char* control : {"prune-days", "key", "runButton", "resetRefresh", "allColumns"})
            QVERIFY2(!console.find(control)->isEnabled(), control);
    }

    void itNamesItsControls()
    {
        Console console;
        console.window.openDemo();
        console.settle();
        for (const QWidget* widget : console.window.findChildren<QWidget*>()) {
            if (!widget->objectName().isEmpty() && !widget->objectName().startsWith("qt_")
                && widget->focusPolicy() & Qt::TabFocus && !widget->inherits("QTabWidget")
                && !widget->inherits("QPushButton"))
                QVERIFY2(!QAccessible::queryAccessibleInterface(const_cast<QWidget*>(widget))
                              ->text(QAccessible::Name)
                              .isEmpty(),
                         qPrintable(widget->objectName()));
        }
    }
};

DD_SUITE(MainWindowTest)

} // namespace dd::test

#include "MainWindowTest.moc"
