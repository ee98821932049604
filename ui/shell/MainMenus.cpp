// The part of MainWindow that makes its menus and its tools.

#include "models/training/BadNight.h"
#include "models/training/Demo.h"
#include "ui/execution/ExecutionTab.h"
#include "ui/execution/WarningsDialog.h"
#include "ui/settings/RevealPrompt.h"
#include "ui/shell/CheckDialog.h"
#include "ui/shell/CommandBox.h"
#include "ui/shell/ConnectionDialog.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/NewProjectWizard.h"
#include "ui/shell/ProjectView.h"
#include "ui/shell/PromotionDialog.h"
#include "ui/shell/ToolRow.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QFile>
#include <QMenuBar>

namespace dd {
namespace {

QAction* described(QAction* action, const char* name, const QString& tip = {}, const QString& icon = {})
{
    action->setObjectName(name);
    action->setStatusTip(tip);
    action->setToolTip(tip);
    if (!icon.isEmpty())
        action->setIcon(QIcon(":/icons/" + icon + ".svg"));
    return action;
}

} // namespace

void MainWindow::makeFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_new = described(file->addAction(tr("&New project…"), QKeySequence::New, this,
                                      [this] {
                                          auto* wizard = new NewProjectWizard(m_places.projectFolder, m_logins, this);
                                          connect(wizard, &NewProjectWizard::created, this, &MainWindow::openProject);
                                          openOnce(wizard);
                                      }),
                      "newProject", tr("Connect a source and a warehouse, and pick the tables."), "source");
    m_open = described(file->addAction(tr("&Open…"), QKeySequence::Open, this,
                                       [this] {
                                           chooseFileToOpen(this, tr("Open a project"),
                                                            tr("DeltaDesk projects (*.deltadesk);;All files (*)"),
                                                            [this](const QString& path) { openProject(path); });
                                       }),
                       "openProject", tr("Open a .deltadesk file."), "preview");
    m_recent = file->addMenu(tr("Recent pro&jects"));
    m_recent->setObjectName("recentProjects");

    m_demo = described(file->addAction(tr("Try the &demo"), this, &MainWindow::openDemo), "openDemo",
                       tr("A small CRM with new, changed, late and missed rows waiting."), "run");
    m_resetDemo = described(file->addAction(tr("Reset the de&mo…"), this, &MainWindow::confirmDemoReset), "resetDemo",
                            tr("Start afresh, with the figures of the handout."));
    file->addSeparator();
    m_save = described(file->addAction(tr("&Save"), QKeySequence::Save, this, [this] { m_view->save(); }), "save",
                       tr("Save the project."), "save");
    m_saveAs = described(file->addAction(tr("Save &as…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                                         [this] { m_view->saveAs(); }),
                         "saveAs", tr("Save it under another name. The copy has the same databases and history."));
    m_report = described(file->addAction(tr("Write a re&port…"), this, [this] { m_view->writeReport(); }), "report",
                         tr("The timeline and each table's status, overlap and late rows, as PDF or HTML."));
    m_export = described(file->addAction(tr("E&xport as Parquet…"), this, [this] { m_view->exportParquet(); }),
                         "exportParquet", tr("Write each target to a file that dashboards and notebooks can read."));
    m_readOnly = described(file->addAction(tr("&Read-only mode")), "readOnly",
                           tr("Look around and try other overlaps, with everything that writes disabled."));
    m_readOnly->setCheckable(true);
    connect(m_readOnly, &QAction::toggled, this, [this](bool readOnly) {
        if (m_workspace)
            m_workspace->setReadOnly(readOnly);
    });
    m_sourceLogin = described(file->addAction(tr("Log in to the so&urce…"), this,
                                              [this] { logIn(m_workspace->project().source, Side::Source); }),
                              "sourceLogin", tr("Use your own account, without changing the project."));
    m_furtherLogins = file->addMenu(tr("Log in to a further source"));
    m_furtherLogins->setObjectName("furtherLogins");
    m_warehouseLogin = described(file->addAction(tr("Log in to the &warehouse…"), this,
                                                 [this] { logIn(m_workspace->project().warehouse, Side::Warehouse); }),
                                 "warehouseLogin", m_sourceLogin->statusTip());
    m_hashKey = described(file->addAction(tr("Enter the hash &key…"), this, &MainWindow::askForHashKey), "enterHashKey",
                          tr("The key of the hashed columns. It never goes into the project file."));
    m_close = described(file->addAction(tr("&Close project"), QKeySequence::Close, this,
                                        [this] { afterLeaving([this] { setWorkspace(nullptr); }); }),
                        "closeProject");
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
}

void MainWindow::makeEditMenu()
{
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = described(m_undo.createUndoAction(this), "undo");
    QAction* redo = described(m_undo.createRedoAction(this), "redo");
    disconnect(undo, &QAction::triggered, &m_undo, nullptr);
    disconnect(redo, &QAction::triggered, &m_undo, nullptr);
    connect(undo, &QAction::triggered, this, [this] { undoWithCare(this, *m_workspace); });
    connect(redo, &QAction::triggered, this, [this] {
        m_banner->say(Health::Pending, tr("Redone: %1.").arg(m_undo.redoText()));
        m_undo.redo();
    });
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});
    edit->addSeparator();
    m_find = described(edit->addAction(tr("&Find"), QKeySequence::Find, this, [this] { focusSearch(this); }), "find",
                       tr("Search the rows or the tables on screen."));
    m_goTo = described(edit->addAction(tr("&Go to a table, setting or row"), QKeySequence(Qt::CTRL | Qt::Key_K), this,
                                       [this] { m_commands->setFocus(); }),
                       "goTo");
    edit->addSeparator();
    m_connections =
        described(edit->addAction(tr("&Connections…"), this,
                                  [this] { openOnce(new ConnectionDialog(*m_workspace, m_logins, m_view)); }),
                  "connections", tr("Change or test the source and the warehouse."), "source");
    m_connections->setIconText(tr("Connections…"));
    m_promote =
        described(edit->addAction(tr("Copy from another &project…"), this,
                                  [this] {
                                      chooseFileToOpen(m_view, tr("Open a project"),
                                                       tr("DeltaDesk projects (*.deltadesk);;All files (*)"),
                                                       [this](const QString& path) {
                                                           openOnce(new PromotionDialog(*m_workspace, path, m_view));
                                                       });
                                  }),
                  "copyFromProject", tr("Promote tables, plans and preferences, such as from test to production."));
}

void MainWindow::makeRunMenu()
{
    QMenu* run = menuBar()->addMenu(tr("&Run", "a menu"));
    m_run =
        described(run->addAction(tr("&Run"), QKeySequence(Qt::CTRL | Qt::Key_R), this, [this] { m_view->runChosen(); }),
                  "run", tr("Load every table, or the plan that the Run button names."), "run");
    m_stop = described(
        run->addAction(tr("&Stop"), QKeySequence(Qt::CTRL | Qt::Key_Period), this, [this] { m_workspace->stop(); }),
        "stop", tr("Stop the run. Tables that are being loaded stay as they were."), "stop");
    m_fullLoad =
        described(run->addAction(tr("Run a &full load…"), this, [this] { m_view->confirmFullLoad(); }), "fullLoad");
    m_massDelete =
        described(run->addAction(tr("Run, and allow &mass deletes…"), this, [this] { m_view->confirmMassDelete(); }),
                  "allowMassDelete");
    run->addSeparator();
    m_preview = described(run->addAction(tr("&Preview"), QKeySequence::Refresh, this, [this] { m_view->preview(); }),
                          "preview", tr("Read again what the next run would do. This writes nothing."), "preview");
    m_previewAll =
        described(run->addAction(tr("Preview all &tables"), QKeySequence(Qt::SHIFT | Qt::Key_F5), this,
                                 [this] { m_view->previewAll(); }),
                  "previewAll", tr("Which tables are at risk in the next run? This writes nothing."), "preview");
    m_previewAll->setIconText(tr("Preview all"));
    m_verify = described(run->addAction(tr("&Verify the open or selected tables"), this, [this] { m_view->verify(); }),
                         "verify", tr("Compare every row of the selected tables with the warehouse."), "verify");
    m_verifyAll = described(run->addAction(tr("Verify a&ll tables"), this, [this] { m_view->verifyAll(); }),
                            "verifyAll", tr("Compare every row of every table, with one list of findings."), "verify");
    m_verifyAll->setIconText(tr("Verify all"));
    m_check =
        described(run->addAction(tr("&Check setup"), this, [this] { openOnce(new CheckDialog(*m_workspace, m_view)); }),
                  "check", tr("Find what would stop or slow a run. This changes nothing."), "check");
    run->addSeparator();
    const auto addDialog = [&](const QString& text, const char* name, void (ExecutionTab::*open)()) {
        return described(run->addAction(text, this, [this, open] { (m_view->execution().*open)(); }), name);
    };
    m_plans = addDialog(tr("Pla&ns…"), "editPlans", &ExecutionTab::editPlans);
    m_runSettings = addDialog(tr("Run settin&gs…"), "runSettings", &ExecutionTab::editRunSettings);
    m_refreshDates = addDialog(tr("Refresh &dates…"), "showRefreshDates", &ExecutionTab::showRefreshDates);
    m_parameters = addDialog(tr("Parameter f&ile…"), "showParameters", &ExecutionTab::showParameterFile);
    m_unattended = described(run->addAction(tr("Sch&edule and alerts…"), this, [this] { m_view->setUpUnattended(); }),
                             "unattended", tr("Let the project run by itself, and tell you when it needs you."));
    m_warnings = described(
        run->addAction(tr("&Warnings…"), this, [this] { openOnce(new WarningsDialog(*m_workspace, m_view)); }),
        "warnings", tr("Acknowledge the warnings of the last runs, so that they stay quiet until they change."));
    m_simulate = described(
        run->addAction(
            tr("Simulate &activity"), this,
            [this] {
                m_workspace->write(
                    simulateActivity,
                    tr("The demo's users have added, changed and deleted rows, and some of them committed late."));
            }),
        "simulate", tr("Write more new, changed, late and deleted rows to the demo's source."), "simulate");
    m_badNight =
        described(run->addAction(tr("Simulate a &bad night…"), this,
                                 [this] {
                                     confirm(this, tr("Simulate a bad night?"),
                                             tr("A fault in the demo's application sets most revenue amounts to zero. "
                                                "The next run holds them for review. If you load them anyway, you can "
                                                "undo that run. Come back here to correct the source."),
                                             {{tr("Set them to zero"), QMessageBox::AcceptRole,
                                               [this] { m_workspace->writeAndTell(simulateBadNight); }},
                                              {tr("Correct the source"), QMessageBox::ActionRole,
                                               [this] { m_workspace->writeAndTell(correctBadNight); }}});
                                 }),
                  "simulateBadNight", tr("Spoil the demo's revenue amounts, to try review and undo."));
}

void MainWindow::makeViewMenu()
{
    QMenu* view = menuBar()->addMenu(tr("&View"));
    auto* themes = new QActionGroup(this);
    for (const auto& [label, theme] : {std::pair(tr("Colours of the &system"), Theme::System),
                                       {tr("&Light"), Theme::Light},
                                       {tr("&Dark"), Theme::Dark}}) {
        QAction* choice = view->addAction(label, this, [this, theme = theme] {
            m_settings.setTheme(theme);
            m_appearance.setTheme(theme);
        });
        choice->setCheckable(true);
        choice->setObjectName(QString("theme%1").arg(int(theme)));
        choice->setChecked(theme == m_settings.theme());
        themes->addAction(choice);
    }
    view->addSeparator();
    auto* languages = new QActionGroup(this);
    for (const auto& [label, language] : {std::pair(tr("Language of the s&ystem"), Language::System),
                                          {"English", Language::English},
                                          {"Deutsch", Language::German},
                                          {"Français", Language::French}}) {
        QAction* choice = view->addAction(label, this, [this, language = language] {
            m_settings.setLanguage(language);
            afterLeaving([this] {
                m_settings.setGeometry(saveGeometry());
                QCoreApplication::exit(reopenStatus);
            });
        });
        choice->setCheckable(true);
        choice->setChecked(language == m_settings.language());
        languages->addAction(choice);
    }
}

void MainWindow::makeHelpMenu()
{
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    described(help->addAction(tr("&Manual"), QKeySequence::HelpContents, this,
                              [this] { showHelp(m_view ? m_view->helpPage() : "index.md"); }),
              "help");
    m_lessons = described(help->addAction(tr("&Lessons"), this, &MainWindow::openLessons), "lessons",
                          tr("See how a row is lost, and how an overlap catches it."), "simulate");
    m_tour = described(help->addAction(tr("Take the &tour"), this, &MainWindow::startTour), "takeTour");
    help->addAction(tr("&About DeltaDesk"), this, [this] {
        auto* about =
            new QMessageBox(QMessageBox::NoIcon, tr("About DeltaDesk"),
                            tr("DeltaDesk %1: incremental extraction with a window you can see.\n\nFree software "
                               "under the GNU GPL, version 3 or later. Built with Qt and QCustomPlot. German and "
                               "French are model-translated.")
                                .arg(DELTADESK_VERSION),
                            QMessageBox::Close, this);
        about->setIconPixmap(windowIcon().pixmap(64));
        QFile licence(":/LICENSE");
        licence.open(QIODevice::ReadOnly);
        about->setDetailedText(licence.readAll());
        openOnce(about);
    });
}

QWidget* MainWindow::makeTools()
{
    const auto entries = [this] {
        std::vector<CommandBox::Entry> found = m_view->destinations();
        std::ranges::move(CommandBox::entriesFor(menuBar()->actions()), std::back_inserter(found));
        return found;
    };
    m_commands = new CommandBox(entries, [this](const QString& key) { m_view->findRow(key); });
    return new ToolRow(*m_workspace, m_commands,
                       {m_run,
                        m_stop,
                        {m_verifyAll, m_verify, m_previewAll, m_check, m_report},
                        {m_plans, m_fullLoad, m_massDelete, m_unattended, m_simulate, m_badNight}});
}

} // namespace dd
