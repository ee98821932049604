// deltadesk-screenshots                        retakes the manual's pictures
// deltadesk-screenshots DIR [LANGUAGE] [light|dark] [WIDTHxHEIGHT] [FONT]  takes every screen, to look for text that
// does not fit

#include "models/core/Language.h"
#include "models/project/ProjectFile.h"
#include "tests/ui/Console.h"
#include "ui/lessons/LessonPane.h"
#include "ui/timeline/TimelinePicture.h"

#include <QPlainTextEdit>
#include <QTest>
#include <QtWidgets>

namespace dd::test {
namespace {

class Walk
{
public:
    /// With `only`, it saves just those screens, under other names.
    Walk(const QString& folder, QHash<QString, QString> only, QSize size)
        : m_folder(folder), m_only(std::move(only)), m_size(size)
    {
        m_folder.mkpath(".");
        m_console.window.resize(size);
    }

    void walk(bool dark)
    {
        if (dark)
            m_console.find<QAction>("theme2")->trigger();
        shoot("welcome");
        dialog("wizard", "newProject");

        m_console.click("openDemoButton");
        m_console.settle();
        dialog("wizard-tables", "newProject", [this] { tickTheDemosTables(); });
        tables();
        furtherSources();
        promotion();
        m_console.showTab("tabs", 1);
        shoot("preferences");
        datePicker();
        dialog("reference-data", "referenceData");
        execution();
        for (const char* action : {"connections", "check"})
            dialog(action, action);
        for (const char* engine : {"ODBC", "Firebird"})
            dialog(QString("connections-") + engine, "connections", [&] { chooseEngines(engine); });
        m_console.trigger("help");
        shoot("help", m_console.find("helpText")->window());
        lessons();
    }

private:
    void shoot(const QString& name, QWidget* widget = nullptr)
    {
        if (!m_only.isEmpty() && !m_only.contains(name))
            return;
        QTest::qWait(350);
        QPixmap picture = (widget ? widget : &m_console.window)->grab();

        if (!picture.save(m_folder.filePath(m_only.value(name, name) + ".png")))
            throw Error::failed("Cannot save " + name);
    }

    /// `opener` names an action or a button.
    void dialog(const QString& name, const QString& opener, const std::function<void()>& use = {})
    {
        m_console.window.findChild<QAction*>(opener) ? m_console.trigger(opener) : m_console.click(opener);
        QDialog* opened = m_console.window.findChildren<QDialog*>().last();
        if (use)
            use();
        shoot(name, opened);
        delete opened;
    }

    /// The warehouse gets a server's form too.
    void chooseEngines(const QString& source)
    {
        for (const auto& [form, engine] : {std::pair("sourceForm", source), {"warehouseForm", "PostgreSQL"}}) {
            auto* engines = m_console.find(form)->findChild<QComboBox*>("engine");
            engines->setCurrentIndex(engines->findText(engine, Qt::MatchStartsWith));
        }
    }

    void promotion()
    {
        Project other = m_console.project();
        other.table("S_CONTACT").lower = Limit::days(9);
        other.table("S_OPTY").filter = "NAME IS NOT NULL";
        ProjectFile file(m_console.folder.filePath("test.deltadesk"));
        file.save(other);
        m_console.trigger("copyFromProject");
        m_console.pickFile(file.path());
        if (!QTest::qWaitFor([this] { return m_console.window.findChild<Grid*>("differences") != nullptr; }))
            throw Error::failed("The differences are not shown");
        QWidget* opened = m_console.find("differences")->window();
        shoot("promotion", opened);
        delete opened;
    }

    void datePicker()
    {
        QWidget* field = m_console.find("analysis-end");
        field->actions().first()->trigger();
        QMenu* popup = field->findChild<QMenu*>();
        shoot("date-picker", popup);
        popup->close();
    }

    void handout()
    {
        const QString path = m_folder.absoluteFilePath("handout.pdf");
        QFile::remove(path);
        m_console.trigger("saveHandout");
        m_console.pickFile(path);
        if (!QTest::qWaitFor([&] { return m_console.banner("lessonsBanner").contains(path); }, 120'000))
            throw Error::failed("The handout was not saved");
    }

    void tickTheDemosTables()
    {
        auto* wizard = m_console.window.findChild<QWizard*>();
        const Project& demo = m_console.project();
        m_console.find("sourceForm")->findChild<QLineEdit*>("path")->setText(QDir(demo.folder).filePath("source.db"));
        const auto isComplete = [wizard] { return wizard->currentPage()->isComplete(); };
        for (int page = 0; page < 2; ++page) {
            if (!QTest::qWaitFor(isComplete))
                throw Error::failed("The wizard does not go on");
            wizard->next();
        }
        m_console.click("tickAll");
        m_console.find<QLineEdit>("projectPath")->setText("sales.deltadesk");
        if (!QTest::qWaitFor(isComplete))
            throw Error::failed("The wizard cannot be finished");
    }

    void tables()
    {
        shoot("overview");
        m_console.trigger("takeTour");
        for (const char* name : {"tour-1", "tour-2", "tour-3"}) {
            shoot(name);
            m_console.click("tourNext");
        }
        m_console.click("skipTour");
        for (int day = 0; day < 2; ++day)
            QTest::keyClick(m_console.find("pruneRuler"), Qt::Key_Left);
        shoot("overview-what-if");
        m_console.click("discardChanges");

        m_console.openTable("S_CONTACT");
        shoot("next-run");
        m_console.clickCell("previewGrid", 3);
        shoot("inspector");
        m_console.click("tryRecommended");
        m_console.trigger("showWhatIfs");
        shoot("what-if");
        for (const QString& file : m_only.isEmpty() ? QStringList{"exported.png", "exported.pdf"} : QStringList())
            savePicture(*m_console.find<Timeline>("timeline"), m_folder.filePath(file));
        m_console.trigger("showWhatIfs");
        m_console.click("discardChanges");

        for (const auto& [subtab, name] : {std::pair(TablePage::Images, "images"),
                                           {TablePage::Verify, "advice"},
                                           {TablePage::Settings, "settings"}}) {
            m_console.showTab("tableSubtabs", subtab);
            shoot(name);
        }
        m_console.click("keepsHistory");
        m_console.settle();
        shoot("settings-unsaved");
        m_console.click("discardChanges");
        rows();

        m_console.openTable("S_OPTY", TablePage::Settings);
        m_console.enter("suffix", "C3");
        shoot("needs-install");
        dialog("scripts", "installImages", [] { QTest::qWait(500); });
        m_console.click("allTables");
        shoot("overview-problem");
        m_console.click("discardChanges");
        m_console.openSettings("S_OPTY");
        shoot("columns");
        m_console.goTo("external loader");
        shoot("more-settings");
        for (const char* action : {"add-money", "addTables", "editTables"})
            dialog(action, action);
    }

    void rows()
    {
        m_console.openTable("S_ORG_EXT", TablePage::Rows);
        shoot("rows");
        const QString changed =
            m_console.project()
                .warehouse.openWarehouse(Access::Read)
                ->scalar("SELECT ROW_ID FROM W_ORG_D_HIST GROUP BY ROW_ID ORDER BY COUNT(*) DESC, ROW_ID")
                .text();
        m_console.enter("rowValue", changed);
        QTest::qWait(300);
        shoot("row-history");
    }

    void verifyAll()
    {
        m_console.trigger("verifyAll");
        QTest::qWait(1000);
        m_console.settle();
        m_console.clickCell("findingsOfAll", 0);
        shoot("verify-all");
        m_console.openTable("S_CONTACT", TablePage::Verify);
        shoot("verify");
    }

    void privateColumns()
    {
        m_console.openSettings("S_CONTACT");
        m_console.window.workspace()->edit({}, [](Project& project) {
            TableDefinition& table = project.table("S_CONTACT");
            table.excluded << "BIRTH_DT";
            table.knownColumns = table.key + table.deltaColumns << table.versionColumn;
        });
        m_console.settle();
        m_console.clickCell("columns", 1, 1);
        shoot("private-columns");
        dialog("reveal", "reveal");
        m_console.window.workspace()->document().undoStack().undo();

        const auto source = m_console.project().source.openSource(Access::Write);
        source->execute("CREATE TABLE S_LOGIN (ID INTEGER PRIMARY KEY, PASSWORD_HASH TEXT, API_TOKEN TEXT)");
        dialog("add-secrets", "addTables", [this] {
            QTest::qWait(300);
            m_console.click("tickAll");
        });
        source->execute("DROP TABLE S_LOGIN");

        source->execute("DELETE FROM S_ORG_EXT WHERE ROW_ID = (SELECT MIN(ROW_ID) FROM S_ORG_EXT)");
        m_console.window.workspace()->reload();
        m_console.openTable("S_ORG_EXT");
        QTest::qWait(500);
        for (int row = 0; row < m_console.find<Grid>("previewGrid")->model()->rowCount(); ++row) {
            if (m_console.cell("previewGrid", row, 0).contains(verdictLabel(Verdict::Deleted)))
                m_console.clickCell("previewGrid", row);
        }
        shoot("deleted-row");
        dialog("forget", "inspectorForget");
    }

    /// It leaves the project as it was.
    void furtherSources()
    {
        m_console.openSettings("S_OPTY_X");
        dialog("related-timestamp", "addWatch");
        m_console.window.workspace()->project().source.keyring->set(m_console.project().hashKeyIdentity(),
                                                                    {.password = "key"});
        m_console.window.workspace()->edit({}, [](Project& project) {
            project.addSource({project.source, {}, "emea"});
            project.table("S_CONTACT").rules = parseRules({"hash:LAST_NAME"});
        });
        dialog("sources", "connections", [this] { m_console.showTab("sources", 1); });
        dialog("hash-key", "enterHashKey");
        if (m_only.isEmpty()) // It changes the demo's rows, which the manual's pictures show.
            privateColumns();
        dialog("add-from", "addTables", [this] {
            m_console.choose("addFrom", "emea");
            QTest::qWait(300);
            m_console.click("tickAll");
            QTest::qWait(300);
            m_console.click("addQuery");
            m_console.find<QPlainTextEdit>("query")->setPlainText(
                "SELECT r.ROW_ID, o.NAME, r.REVN_AMT, r.LAST_UPD\nFROM S_REVN r JOIN S_OPTY o ON o.ROW_ID = r.OPTY_ID");
            m_console.click("sampleQuery");
            QTest::qWait(300);
            QDialog* editor = m_console.window.findChildren<QDialog*>().last();
            shoot("query", editor);
            delete editor;
        });
        m_console.window.workspace()->document().undoStack().undo();
        m_console.settle();
    }

    void unattended()
    {
        dialog("unattended-5", "unattended", [this] {
            for (int page = 1; page < 5; ++page) {
                if (page == 2) {
                    m_console.find<QPushButton>("addAlert")->click();
                    m_console.type("alertAddresses", "dba@example.org");
                    m_console.type("alertServer", "smtp://etl@localhost:2525");
                }
                shoot(QString("unattended-%1").arg(page), m_console.find("repeat")->window());
                m_console.nextPage();
            }
            m_console.click("showScheduleText");
        });
        m_console.click("discardChanges");
        dialog("program-step", "editPlans", [this] {
            m_console.find<QPushButton>("addPlan")->click();
            m_console.click("addCommandStep");
        });
        dialog("export-step", "editPlans", [this] {
            m_console.find<QPushButton>("addPlan")->click();
            m_console.click("addExportStep");
        });
        dialog("trino", "connections", [this] {
            m_console.find("warehouseForm")->findChild<QComboBox*>("engine")->setCurrentText("Trino");
            m_console.find("warehouseForm")->findChild<QAbstractButton*>("showsCluster")->click();
        });

        dialog("warnings", "warnings", [] { QTest::qWait(300); });
        dialog("routes", "connections", [this] {
            chooseEngines("PostgreSQL");
            m_console.find("sourceForm")->findChild<QAbstractButton*>("showsRoute")->click();
        });
    }

    void execution()
    {
        m_console.trigger("run");
        m_console.settle();
        for (int subtab = 0; const char* name : {"execution", "timing", "run-window", "log", "sql"}) {
            m_console.showTab("executionSubtabs", subtab++);
            shoot(name);
        }
        dialog("refresh-dates", "showRefreshDates");
        dialog("parameters", "showParameters");
        dialog("plans", "editPlans", [this] {
            m_console.find<QPushButton>("addPlan")->click();
            m_console.click("addStep");
        });
        dialog("runSettings", "runSettings");
        unattended();
        m_console.window.workspace()->edit({}, [](Project& project) {
            project.plans = {{.name = "nightly",
                              .tasks = {{.name = "S_ORG_EXT"},
                                        {.name = "S_OPTY", .after = {"S_ORG_EXT"}},
                                        {.name = "S_CONTACT"},
                                        {.name = "totals", .sql = "DELETE FROM W_TOTALS_A", .after = {"S_OPTY"}},
                                        {.name = "S_REVN", .after = {"totals"}}}}};
        });
        m_console.choosePlan("nightly");
        m_console.showTab("executionSubtabs", 0);
        m_console.click("runButton");
        m_console.settle();
        shoot("failure");
        m_console.trigger("simulate");
        m_console.settle();
        verifyAll();
    }

    void lessons()
    {
        m_console.trigger("lessons");
        QWidget* window = m_console.find("lessonsWindow");
        window->resize(m_size);
        if (m_size.width() >= 1280)
            m_console.trigger("largeType");
        const auto* choice = m_console.find<QComboBox>("lesson");
        const auto* pane = window->findChild<LessonPane*>();
        for (int screen = 1; choice->currentIndex() + 1 < choice->count(); ++screen) {
            while (pane->isPlaying())
                QTest::qWait(10);
            if (screen % 4 == 2)
                shoot(QString("lesson-%1").arg(screen, 2, 10, QChar('0')), window);
            m_console.click("lessonNext");
        }
        for (const char* button : {"sandboxInsert", "holdCommit", "waitMinutes", "sandboxInsert", "waitMinutes",
                                   "sandboxRun", "waitMinutes", "sandboxCommit", "waitMinutes", "sandboxRun"})
            m_console.click(button);
        shoot("sandbox", window);
        if (m_only.isEmpty())
            handout();
    }

    QDir m_folder;
    QHash<QString, QString> m_only;
    QSize m_size;
    Console m_console;
};

} // namespace
} // namespace dd::test

int main(int argc, char** argv)
{
    // Dialogs keep within the screen, and Qt's own offscreen one is tiny.
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" DELTADESK_ROOT "/tests/screenshots/screen.json");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    QApplication::setFont(QFont(arguments.value(4, "Inter"), 10));
    try {
        const dd::Translation translation(dd::languageNames.parse(arguments.value(1, "en"), "LANGUAGE"));
        const QHash<QString, QString> manual{{"overview", "console"},    {"inspector", "table"},
                                             {"row-history", "rows"},    {"settings", "settings"},
                                             {"lesson-06", "lesson"},    {"overview-what-if", "what-if"},
                                             {"execution", "execution"}, {"wizard-tables", "wizard"}};
        const QString size = arguments.value(3, "1366x768");
        dd::test::Walk(arguments.value(0, DELTADESK_ROOT "/docs"),
                       arguments.isEmpty() ? manual : QHash<QString, QString>(),
                       {size.section('x', 0, 0).toInt(), size.section('x', 1).toInt()})
            .walk(arguments.value(2) == "dark");
        return 0;
    } catch (const dd::Error& error) {
        qCritical("%s", error.what());
        return 1;
    }
}
