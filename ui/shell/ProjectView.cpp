#include "ui/shell/ProjectView.h"

#include "models/alert/Alerting.h"
#include "models/health/AuditReport.h"
#include "models/health/RunVerdict.h"
#include "models/run/ParquetExport.h"
#include "models/run/RunLog.h"
#include "models/verify/TargetPage.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/execution/ExecutionTab.h"
#include "ui/execution/UnattendedWizard.h"
#include "ui/preferences/PreferencesTab.h"
#include "ui/shell/ReportPrinter.h"
#include "ui/shell/SaveBar.h"
#include "ui/tables/TablesTab.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>
#include <QShortcut>

namespace dd {
namespace {

/// The programs that it may start, each after the name of its table, step or alert.
std::vector<std::pair<QString, QString>> commandsOfRun(const Project& project, const RunOptions& options)
{
    std::vector<std::pair<QString, QString>> commands;
    for (const TableDefinition& table :
         project.select(options.plan.isEmpty() ? options.tables : project.plan(options.plan).tables())) {
        if (table.hasExternalLoader() && !table.paused)
            commands.emplace_back(table.name, table.command);
    }
    for (const ExecutionPlan& plan : project.plans) {
        const bool mayRun =
            options.plan.isEmpty() ? options.restart : sameName(plan.name, options.plan); // A restart finds its plan.
        for (const PlanTask& task : plan.tasks) {
            if (mayRun && task.command)
                commands.emplace_back(task.name, *task.command);
        }
    }
    for (const Alert& alert : project.alerts) {
        if (alert.channel == Alert::Channel::Command)
            commands.emplace_back(alert.name, alert.recipient);
    }
    return commands;
}

/// Keeps the warnings about alerts that were not sent.
struct AlertFailures final : RunObserver {
    void logged(LogLevel level, const QString& text) override
    {
        if (level == LogLevel::Warning)
            texts << text;
    }

    QStringList texts;
};

} // namespace

ProjectView::ProjectView(Workspace& workspace, ConsoleSettings& settings, LoginStore& logins)
    : TabPages("tabs", tr("The project's tabs")), m_workspace(workspace), m_settings(settings), m_logins(logins),
      m_protected(workspace.project()), m_tables(new TablesTab(workspace)),
      m_preferences(new PreferencesTab(workspace)), m_execution(new ExecutionTab(workspace))
{
    makeProminent();
    addPage(m_tables, tr("&Tables"));
    addPage(m_preferences, tr("ETL &Preferences"));
    addPage(m_execution, tr("E&xecution"));
    auto* saveBar = new SaveBar(workspace);
    layout()->addWidget(saveBar);
    new QShortcut(QKeySequence::NextChild, this, this, [this] { setCurrentIndex((currentIndex() + 1) % count()); });

    connect(saveBar, &SaveBar::saveWanted, this, [this] { save(); });
    connect(m_tables, &TablesTab::opened, this, [this] { setCurrentPage(m_tables); });
    connect(&workspace, &Workspace::runWanted, this, &ProjectView::run);
    connect(&workspace, &Workspace::followingWanted, this, &ProjectView::follow);
    connect(&workspace, &Workspace::unattendedWanted, this, &ProjectView::setUpUnattended);
    connect(&workspace.run(), &RunJob::started, this, [this] {
        emit m_workspace.announced(Health::Good, {});
        setCurrentPage(m_execution);
    });
    connect(&workspace.run(), &RunJob::ended, this, [this](const RunReport& run) {
        if (RunVerdict::of(run).health == Health::Bad && currentPage() != m_execution)
            emit m_workspace.announced(Health::Bad, RunVerdict::of(run).headline + ' ' + RunVerdict::of(run).detail);
    });
    connect(&workspace, &Workspace::pastRunWanted, this, [this](qint64 run, const QString& target) {
        m_execution->openRun(run, target);
        setCurrentPage(m_execution);
    });
    connect(&workspace, &Workspace::verified, this, &ProjectView::sendAlertsAfterVerify);
    for (const Job* job : {&m_reporting, &m_exporting, &m_alerting, &m_finding})
        connect(job, &Job::failed, this,
                [this](const Error& error) { emit m_workspace.announced(Health::Bad, error.text()); });
}

void ProjectView::run(const RunOptions& options)
{
    whenReadyToRun(options, [this, options] { m_workspace.startRun(options); });
}

void ProjectView::follow()
{
    const RunOptions tables{.plan = m_workspace.chosenPlan()};
    whenReadyToRun(tables, [this, tables] {
        const QString path = m_workspace.document().path();
        FollowOptions options{.plan = tables.plan, .logFile = RunLog::beside(path)};
        options.prepare = [tables, allowed = commandsOfRun(m_workspace.project(), tables),
                           keyring = m_workspace.project().source.keyring](Project project) {
            for (const auto& command : commandsOfRun(project, tables)) {
                if (std::ranges::count(allowed, command) > 0)
                    continue;
                Error error = Error::failed(
                    dd::tr("Following has stopped, because %1 now starts another program.").arg(command.first),
                    dd::tr("Start it again to be asked."));
                error.kind = Error::Kind::Refused;
                throw Error(error);
            }
            project.setKeyring(keyring);
            return project;
        };
        m_workspace.follower().start(path, options);
    });
}

void ProjectView::whenReadyToRun(const RunOptions& options, const std::function<void()>& then)
{
    if (!m_workspace.canWrite())
        return;
    m_tables->finishEditing([this, options, then] {
        if (m_workspace.document().isModified())
            save([this, options, then] { askAboutPrograms(options, then); });
        else
            askAboutPrograms(options, then);
    });
}

void ProjectView::askAboutPrograms(const RunOptions& options, const std::function<void()>& then)
{
    const QString path = m_workspace.document().path();
    QStringList commands;
    QStringList lines;
    for (const auto& [owner, command] : commandsOfRun(m_workspace.project(), options)) {
        if (!m_settings.trusts(path, command)) {
            commands << command;
            lines << owner + ":  " + command;
        }
    }
    const auto start = [this, then, path, commands] {
        for (const QString& command : commands)
            m_settings.trust(path, command);
        then();
    };
    if (commands.isEmpty())
        start();
    else
        confirm(this, tr("Let this project start these programs?"),
                lines.join('\n') + "\n\n"
                    + tr("They run with your rights. You are asked again when a command changes."),
                {{tr("Allow and run"), QMessageBox::AcceptRole, start}});
}

void ProjectView::sendAlertsAfterVerify()
{
    const Project& project = m_workspace.project();
    if (project.alerts.empty())
        return;
    QStringList forbidden;
    for (const Alert& alert : project.alerts) {
        if (alert.channel == Alert::Channel::Command
            && !m_settings.trusts(m_workspace.document().path(), alert.recipient))
            forbidden << alert.name;
    }
    m_alerting.start(
        [project, forbidden](const Job::Link& link) {
            AlertFailures failures;
            alertAfterVerify(project, failures, link.cancellation, forbidden);
            return failures.texts.join(' ');
        },
        [this](const QString& failures) {
            if (!failures.isEmpty())
                emit m_workspace.announced(Health::Warning, failures);
        });
}

void ProjectView::runChosen()
{
    run({.plan = m_workspace.chosenPlan()});
}

void ProjectView::confirmFullLoad()
{
    confirm(this, tr("Run a full load?"),
            tr("It reads every row of every table that the Run button names, whatever the refresh dates."),
            {{tr("Run"), QMessageBox::AcceptRole, [this] { run({.plan = m_workspace.chosenPlan(), .full = true}); }}});
}

void ProjectView::confirmMassDelete()
{
    confirm(this, tr("Run, and allow mass deletes?"),
            tr("This one run may delete more than half of a target's rows, if the source no longer has them."),
            {{tr("Run"), QMessageBox::DestructiveRole,
              [this] { run({.plan = m_workspace.chosenPlan(), .allowMassDelete = true}); }}});
}

void ProjectView::findRow(const QString& key)
{
    const auto open = [this, key](const QString& name) {
        if (const TableDefinition* table = m_workspace.project().find(name))
            emit m_workspace.rowsWanted(name, termsOfKey(*table, key));
    };
    emit m_workspace.announced(Health::Pending, tr("Searching every table for the key “%1”…").arg(key));
    m_finding.start(
        [project = m_workspace.project(), key](const Job::Link& link) {
            return tablesWithKey(project, key, link.cancellation);
        },
        [this, key, open](const QStringList& tables) {
            emit m_workspace.announced(
                Health::Warning,
                tables.isEmpty()
                    ? tr("No table has a row with the key “%1”, in the source or in the warehouse.").arg(key)
                    : QString());
            if (tables.size() == 1)
                open(tables.first());
            else if (!tables.isEmpty())
                chooseFromList(this, tr("Several tables have a row with the key “%1”.").arg(key), tables, open);
        });
}

void ProjectView::setUpUnattended()
{
    openOnce(new UnattendedWizard(
        m_workspace, m_logins, [this](const std::function<void()>& then) { save(then); }, this));
}

void ProjectView::previewAll()
{
    showTables();
    m_workspace.previewAll();
}

void ProjectView::verifyAll()
{
    m_tables->verifyAll();
}

void ProjectView::writeReport()
{
    const QString title = QFileInfo(m_workspace.document().path()).completeBaseName();
    chooseFileToSave(this, tr("Write a report, as .pdf or .html"), title + ".pdf", [this, title](const QString& path) {
        emit m_workspace.announced(Health::Pending, tr("Previewing every table for the report…"));
        m_reporting.start(
            [project = m_workspace.project(), title, path](const Job::Link& link) {
                const ReportFormat format = reportFormatOf(path);
                const QString html = auditReport(project, title, link.cancellation);
                saveReport(path, format == ReportFormat::Pdf ? pdfOfReport(html) : html.toUtf8());
            },
            [this, path] { emit m_workspace.announced(Health::Good, tr("The report is in %1.").arg(path)); });
    });
}

void ProjectView::exportParquet()
{
    chooseFolder(
        this, tr("The folder for the Parquet files"), m_workspace.project().folder, [this](const QString& folder) {
            emit m_workspace.announced(Health::Pending, tr("Exporting every table…"));
            m_exporting.start(
                [project = m_workspace.project(), folder](const Job::Link& link) {
                    return ParquetExport::run(project, {}, folder, link.cancellation);
                },
                [this](const ParquetExport& result) {
                    emit m_workspace.announced(result.warnings.isEmpty() ? Health::Good : Health::Warning,
                                               (QStringList(result.summary()) + result.warnings.texts()).join(' '));
                });
        });
}

void ProjectView::preview()
{
    if (m_tables->showsOverview() || !m_workspace.currentTable())
        m_workspace.previewAll();
    else
        m_workspace.previewCurrent();
}

void ProjectView::showTables()
{
    m_tables->showOverview();
}

std::vector<CommandBox::Entry> ProjectView::destinations()
{
    std::vector<CommandBox::Entry> entries = m_tables->destinations();
    for (int tab = 0; tab < count(); ++tab)
        entries.push_back({labelAt(tab), [this, tab] { setCurrentIndex(tab); }});
    for (const Preference preference : allPreferences())
        entries.push_back({preferenceLabel(preference) + "  ·  " + labelAt(1), [this, preference] {
                               setCurrentPage(m_preferences);
                               m_preferences->showPreference(preference);
                           }});
    for (const CommandBox::Entry& entry : m_execution->destinations())
        entries.push_back({entry.label, [this, act = entry.act] {
                               setCurrentPage(m_execution);
                               act();
                           }});
    return entries;
}

void ProjectView::saveAs()
{
    chooseFileToSave(
        this, tr("Save the project as"), QFileInfo(m_workspace.document().path()).completeBaseName() + ".deltadesk",
        [this](const QString& path) {
            if (const auto error = m_workspace.document().saveAs(path))
                emit m_workspace.announced(Health::Bad, error->text());
            else
                m_settings.noteOpen(m_workspace.document().path());
        },
        OutputKind::ProjectFile);
}

QString ProjectView::helpPage() const
{
    return currentPage() == m_tables      ? m_tables->helpPage()
           : currentPage() == m_execution ? "console.md#execution"
                                          : "preferences.md";
}

void ProjectView::verify()
{
    m_tables->verifyChosen();
}

void ProjectView::save(const std::function<void()>& then)
{
    const auto write = [this, then](bool overwrite) {
        if (const auto error = m_workspace.document().save(overwrite))
            emit m_workspace.announced(Health::Bad, error->text());
        else if (then)
            then();
    };
    m_tables->finishEditing([this, write] {
        if (m_workspace.document().changedOnDisk())
            confirm(this, tr("The project's file has changed on disk."),
                    tr("Saving overwrites the changes that were made there since you opened it."),
                    {{tr("Overwrite"), QMessageBox::DestructiveRole, [write] { write(true); }}});
        else
            write(false);
    });
}

bool ProjectView::hasLooseEnds() const
{
    return m_workspace.isWriting() || m_workspace.follower().isRunning() || m_workspace.hasUnsavedChanges();
}

void ProjectView::leave(const std::function<void()>& then)
{
    const auto askAboutEdits = [this, then] {
        if (!m_workspace.hasUnsavedChanges())
            return then();
        std::vector<Answer> answers{{tr("Discard"), QMessageBox::DestructiveRole, then}};
        if (!m_workspace.isReadOnly())
            answers.push_back({tr("Save"), QMessageBox::AcceptRole, [this, then] { save(then); }});
        confirm(this, tr("The project has unsaved changes."), tr("They are lost unless you save them."), answers);
    };
    if (m_workspace.isWriting() || m_workspace.follower().isRunning())
        confirm(this, tr("A run is under way."),
                tr("Leaving stops it. Finished tables stay loaded, and the others stay as they were."),
                {{tr("Stop and leave"), QMessageBox::DestructiveRole, askAboutEdits}});
    else
        askAboutEdits();
}

} // namespace dd
