#include "ui/shell/MainWindow.h"

#include "models/core/Result.h"
#include "models/training/Demo.h"
#include "ui/lessons/LessonsWindow.h"
#include "ui/shell/CommandBox.h"
#include "ui/shell/HashKeyDialog.h"
#include "ui/shell/HelpWindow.h"
#include "ui/shell/LoginDialog.h"
#include "ui/shell/ProjectView.h"
#include "ui/shell/StatusLine.h"
#include "ui/shell/Tour.h"
#include "ui/shell/WelcomePage.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/StatePane.h"

#include <QCloseEvent>
#include <QDir>
#include <QMenu>
#include <QStatusBar>

namespace dd {

MainWindow::MainWindow(ConsolePlaces places)
    : m_places(std::move(places)), m_settings(m_places.settingsFile), m_appearance(m_settings.theme()),
      m_banner(new Banner("banner", true)), m_faults(new Banner("connectionFaults")), m_pages(new QStackedWidget)
{
    setWindowIcon(QIcon(":/icons/deltadesk.svg"));
    setContextMenuPolicy(Qt::NoContextMenu);
    makeFileMenu();
    makeEditMenu();
    makeRunMenu();
    makeViewMenu();
    makeHelpMenu();
    hideCommandHints();
    m_welcome = new WelcomePage({m_demo, m_new, m_open, m_lessons});
    m_pages->addWidget(scrolling(m_welcome));
    m_state = new StatePane(m_pages);
    m_logIn = primary(button(tr("Log in…"), "logInAgain", this, [this] {
        m_askedToLogIn.clear();
        followFaults();
    }));
    m_faults->addButton(m_logIn);
    m_faults->addButton(buttonFor(m_connections));
    m_faults->addButton(button(tr("Try again"), "connectAgain", m_preview, &QAction::trigger));

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_faults);
    layout->addWidget(m_state, 1);
    setCentralWidget(centre);
    m_banner->floatOver(centre);

    connect(m_welcome, &WelcomePage::chosen, this, &MainWindow::openProject);
    connect(&m_demoJob, &Job::failed, m_banner, &Banner::sayError);
    connect(&m_logins, &LoginStore::failed, m_banner, &Banner::sayError);
    connect(&m_demoJob, &Job::busyChanged, this,
            [this](bool busy) { busy ? m_state->showLoading(tr("Making the demo…")) : m_state->showContent(); });
    if (!restoreGeometry(m_settings.geometry()))
        resizeWithinScreen(this, {1366, 860});
    listRecent();
    followWorkspace();
}

MainWindow::~MainWindow()
{
    // They refer to the workspace, which goes before the window's children would.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_view;
    delete m_statusLine;
    if (m_workspace)
        m_workspace->document().undoStack().blockSignals(true);
}

void MainWindow::showHelp(const QString& page)
{
    auto* help = findChild<HelpWindow*>();
    (help ? help : new HelpWindow(this))->showPage(page);
}

void MainWindow::openLessons()
{
    auto* lessons = findChild<LessonsWindow*>();
    if (!lessons) {
        lessons = new LessonsWindow(this);
        connect(lessons, &LessonsWindow::helpWanted, this, [this] { showHelp("trainers-guide.md"); });
    }
    lessons->show();
    lessons->raise();
    lessons->activateWindow();
}

void MainWindow::listRecent()
{
    const QStringList paths = m_settings.recentProjects();
    m_welcome->setRecent(paths);
    for (QAction* action : m_recent->actions()) { // One of them may be what led here.
        m_recent->removeAction(action);
        action->deleteLater();
    }
    for (const QString& path : paths)
        m_recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { openProject(path); });
    m_recent->setEnabled(!paths.isEmpty());
}

void MainWindow::startTour()
{
    m_settings.noteTourSeen();
    m_view->showTables();
    delete m_view->findChild<Tour*>();
    new Tour(m_view);
}

/// A demo is dated relative to the day it was made, so an older one would no longer tell its story.
QString MainWindow::todaysDemoFolder() const
{
    return m_places.demoFolder + '/' + QDateTime::currentDateTimeUtc().date().toString(Qt::ISODate);
}

void MainWindow::confirmDemoReset()
{
    const auto reset = [this] {
        setWorkspace(nullptr);
        removeDemo(todaysDemoFolder());
        openDemo();
    };
    confirm(this, tr("Reset the demo?"), tr("Its runs, its simulated activity and your edits to it are lost."),
            {{tr("Reset"), QMessageBox::DestructiveRole, reset}});
}

void MainWindow::openProject(const QString& path)
{
    afterLeaving([this, path] {
        m_demoJob.drop();
        const auto open = [this, path] {
            m_banner->sayError(errorOf([&] { setWorkspace(std::make_unique<Workspace>(path, m_logins.keyring())); }));
        };
        if (const auto error = errorOf([&] { m_logins.restore(ProjectFile(path).load(), open); }))
            m_banner->sayError(error);
    });
}

void MainWindow::openDemo()
{
    const QDir folder(todaysDemoFolder());
    if (folder.exists("demo.deltadesk"))
        openProject(folder.filePath("demo.deltadesk"));
    else
        m_demoJob.start(
            [folder = folder.path()](const Job::Link& link) { return createDemo(folder, {}, link.cancellation); },
            [this](const QString& path) { openProject(path); });
}

void MainWindow::openLastProject()
{
    if (QFileInfo::exists(m_settings.lastProject()))
        openProject(m_settings.lastProject());
}

bool MainWindow::isReadOnly() const
{
    return m_readOnly->isChecked();
}

void MainWindow::setReadOnly(bool readOnly)
{
    m_readOnly->setChecked(readOnly);
}

void MainWindow::afterLeaving(const std::function<void()>& then)
{
    if (m_view && m_view->hasLooseEnds()) // Queued, because `then` may delete the view that asks.
        m_view->leave([this, then] { QMetaObject::invokeMethod(this, then, Qt::QueuedConnection); });
    else
        then();
}

void MainWindow::setWorkspace(std::unique_ptr<Workspace> workspace)
{
    m_undo.setActiveStack(nullptr);
    m_commands = nullptr;
    delete std::exchange(m_view, nullptr);
    delete std::exchange(m_statusLine, nullptr);
    m_workspace = std::move(workspace);
    m_askedToLogIn.clear();
    m_banner->sayError({});
    m_settings.noteOpen(m_workspace ? m_workspace->document().path() : QString());
    listRecent();
    if (Workspace* opened = m_workspace.get()) {
        opened->setReadOnly(m_readOnly->isChecked());
        m_view = new ProjectView(*opened, m_settings, m_logins);
        m_view->addTrailing(makeTools());
        m_pages->setCurrentIndex(m_pages->addWidget(m_view));
        m_statusLine = new StatusLine(*opened);
        statusBar()->addWidget(m_statusLine, 1);
        m_undo.addStack(&opened->document().undoStack());
        connect(opened, &Workspace::announced, m_banner, &Banner::say);
        connect(opened, &Workspace::statusChanged, this, &MainWindow::followFaults);
        connect(opened, &Workspace::abilitiesChanged, this, &MainWindow::followWorkspace);
        connect(opened, &Workspace::draftsChanged, this, &MainWindow::followWorkspace);
        connect(opened, &Workspace::hashKeyWanted, this, &MainWindow::askForHashKey);
        connect(opened, &Workspace::connectionsWanted, m_connections, &QAction::trigger);
        for (const auto signal : {&ProjectDocument::changed, &ProjectDocument::saved})
            connect(&opened->document(), signal, this, &MainWindow::followWorkspace);
        connect(&opened->document(), &ProjectDocument::saved, this, &MainWindow::listRecent, Qt::QueuedConnection);
        if (!m_settings.hasSeenTour() && !opened->project().tables.empty())
            startTour();
    }
    followWorkspace();
    followFaults();
}

void MainWindow::followWorkspace()
{
    Workspace* open = m_workspace.get();
    const bool editable = open && !open->isReadOnly();
    const bool production = open && open->project().production;

    statusBar()->setVisible(open);
    m_undo.setActiveStack(editable ? &open->document().undoStack() : nullptr);
    m_save->setEnabled(editable && open->hasUnsavedChanges());
    for (QAction* action : {m_close, m_find, m_goTo, m_refreshDates, m_parameters})
        action->setEnabled(open);
    m_saveAs->setEnabled(editable && !open->isWriting());
    m_tour->setEnabled(open && !open->project().tables.empty());
    m_resetDemo->setVisible(open && open->project().demo
                            && open->document().path().startsWith(m_places.demoFolder + '/'));
    m_resetDemo->setEnabled(open && open->canWrite());
    m_connections->setEnabled(editable);
    for (QAction* action : {m_promote, m_unattended, m_warnings, m_plans, m_runSettings})
        action->setEnabled(editable);
    m_check->setEnabled(open && !open->isWriting());
    m_sourceLogin->setVisible(open && open->project().source.isServer());
    m_warehouseLogin->setVisible(open && open->project().warehouse.isServer());
    listFurtherLogins();
    m_hashKey->setVisible(open && open->project().hasHashedColumns());
    for (QAction* action : {m_run, m_fullLoad, m_massDelete})
        action->setEnabled(open && open->canWrite() && open->project().hasWork());
    m_stop->setEnabled(open && open->isWriting());
    m_preview->setEnabled(open && !open->isWriting());
    for (QAction* action : {m_verify, m_verifyAll, m_previewAll, m_report, m_export})
        action->setEnabled(open && !open->isWriting() && !open->project().tables.empty());
    for (QAction* simulation : {m_simulate, m_badNight}) {
        simulation->setVisible(open && open->project().demo);
        simulation->setEnabled(open && open->canWrite());
    }

    setWindowTitle(!open ? "DeltaDesk[*]"
                         : QFileInfo(open->document().path()).completeBaseName() + "[*]"
                               + (production ? tr(" (production)") : QString()) + " – DeltaDesk");
    setWindowModified(open && open->hasUnsavedChanges());
}

void MainWindow::followFaults()
{
    const ProjectStatus* status = m_workspace && m_workspace->status() ? &m_workspace->status().value() : nullptr;
    const auto fault = status ? status->firstFault() : std::nullopt;
    const bool refused = fault && fault->kind == Error::Kind::Refused;
    m_faults->say(Health::Bad, refused ? fault->cause.text() : fault ? fault->text() : QString());
    m_logIn->setVisible(refused);
    const auto lacksHashKey = [](const TableStatus& table) {
        return table.facts.source.fault && table.facts.source.fault->sign == Error::Sign::NoHashKey;
    };
    if (status && !m_askedToLogIn.contains(m_workspace->project().hashKeyIdentity())
        && std::ranges::any_of(status->tables, lacksHashKey))
        askForHashKey();
    if (!refused)
        return;
    const Project& project = m_workspace->project();
    const Endpoint* further = findNamed(project.furtherSources, fault->source);
    const Endpoint warehouse =
        fault->source == Endpoint::repositoryName ? project.warehouse.repositoryEndpoint() : project.warehouse;
    const Endpoint& server = fault->side == Side::Warehouse ? warehouse : further ? *further : project.source;
    if (!m_askedToLogIn.contains(server.identity()))
        logIn(server, fault->side);
}

void MainWindow::askForHashKey()
{
    m_askedToLogIn << m_workspace->project().hashKeyIdentity();
    if (const auto* open = findChild<HashKeyDialog*>(); !open || !open->isVisible())
        openOnce(new HashKeyDialog(*m_workspace, m_logins, m_view));
}

void MainWindow::logIn(const Endpoint& server, Side side)
{
    m_askedToLogIn << server.identity();
    openOnce(new LoginDialog(*m_workspace, m_logins, server, side, m_view));
}

void MainWindow::listFurtherLogins()
{
    m_furtherLogins->clear();
    for (const FurtherSource& source :
         m_workspace ? m_workspace->project().furtherSources : std::vector<FurtherSource>()) {
        if (source.isServer())
            m_furtherLogins->addAction(source.name + "…", this, [this, source] { logIn(source, Side::Source); });
    }
    m_furtherLogins->menuAction()->setVisible(!m_furtherLogins->isEmpty());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_mayClose || !m_view || !m_view->hasLooseEnds()) {
        m_settings.setGeometry(saveGeometry());
        return;
    }
    event->ignore();
    afterLeaving([this] {
        m_mayClose = true;
        close();
    });
}

} // namespace dd
