#include "ui/shell/ProjectView.h"

#include "models/alert/Alerting.h"
#include "models/health/AuditReport.h"
#include "models/health/RunVerdict.h"
#include "models/run/ParquetExport.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/execution/ExecutionTab.h"
#include "ui/preferences/PreferencesTab.h"
#include "ui/shell/ReportPrinter.h"
#include "ui/tables/TablesTab.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>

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

ProjectView::ProjectView(Workspace& workspace, ConsoleSettings& settings)
    : m_workspace(workspace), m_settings(settings), m_protected(workspace.project()),
      m_tables(new TablesTab(workspace)), m_execution(new ExecutionTab(workspace))
{
    setObjectName("tabs");
    addTab(m_tables, tr("&Tables"));
    addTab(new PreferencesTab(workspace), tr("ETL &Preferences"));
    addTab(m_execution, tr("E&xecution"));
    connect(m_tables, &TablesTab::runWanted, this, &ProjectView::run);
    connect(m_execution, &ExecutionTab::runWanted, this, &ProjectView::run);
    connect(&workspace.run(), &RunJob::started, this, [this] {
        emit m_workspace.announced(Health::Good, {});
        setCurrentWidget(m_execution);
    });
    connect(&workspace.run(), &RunJob::ended, this, [this](const RunReport& run) {
        if (RunVerdict::of(run).health == Health::Bad && currentWidget() != m_execution)
            emit m_workspace.announced(Health::Bad, RunVerdict::of(run).headline + ' ' + RunVerdict::of(run).detail);
    });
    connect(&workspace, &Workspace::pastRunWanted, this, [this](qint64 run, const QString& target) {
        m_execution->openRun(run, target);
        setCurrentWidget(m_execution);
    });
    connect(&workspace, &Workspace::traceWanted, this, [this] { setCurrentWidget(m_tables); });
    connect(&workspace, &Workspace::findingsWanted, this, [this] { setCurrentWidget(m_tables); });
    connect(&workspace, &Workspace::verified, this, &ProjectView::sendAlertsAfterVerify);
    for (const Job* job : {&m_reporting, &m_exporting, &m_alerting})
        connect(job, &Job::failed, this,
                [this](const Error& error) { emit m_workspace.announced(Health::Bad, error.text()); });
}

void ProjectView::run(const RunOptions& options)
{
    const PreviewRequest& tried = m_workspace.preview().whatIf();
    if (!tried.isWhatIf()) {
        runAsSaved(options);
        return;
    }
    std::vector<Answer> answers{
        {tr("Run as saved"), QMessageBox::ActionRole, [this, options] { runAsSaved(options); }}};
    if (tried.hasOtherLimits())
        answers.push_back({tr("Apply and run"), QMessageBox::AcceptRole, [this, options] {
                               if (m_workspace.applyWhatIf())
                                   runAsSaved(options);
                           }});
    confirm(this, tr("The what-if on %1 is not applied.").arg(tried.table),
            tr("A run goes by the saved limits and the real time, so it will not load what the preview now shows."),
            answers);
}

void ProjectView::runAsSaved(const RunOptions& options)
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
    const auto start = [this, options, path, commands] {
        for (const QString& command : commands)
            m_settings.trust(path, command);
        m_workspace.startRun(options);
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
    run(m_execution->chosenRun());
}

void ProjectView::previewAll()
{
    setCurrentWidget(m_tables);
    m_workspace.previewAll();
}

void ProjectView::verifyAll()
{
    setCurrentWidget(m_tables);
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
    showTables();
    m_workspace.previewCurrent();
}

void ProjectView::showTables()
{
    setCurrentWidget(m_tables);
    m_tables->showWindowSubtab();
}

std::vector<CommandBox::Entry> ProjectView::destinations()
{
    std::vector<CommandBox::Entry> entries;
    for (const TableDefinition& table : m_workspace.project().tables)
        entries.push_back({table.name + "  →  " + table.targetName(), [this, name = table.name] {
                               setCurrentWidget(m_tables);
                               m_workspace.setCurrentTable(name);
                           }});
    for (int tab = 0; tab < count(); ++tab) {
        const QString name = tabText(tab).remove('&');
        entries.push_back({name, [this, tab] { setCurrentIndex(tab); }});
        auto* subtabs = widget(tab)->findChild<QTabWidget*>();
        for (int subtab = 0; subtabs && subtab < subtabs->count(); ++subtab)
            entries.push_back({name + " › " + subtabs->tabText(subtab), [this, tab, subtabs, subtab] {
                                   setCurrentIndex(tab);
                                   subtabs->setCurrentIndex(subtab);
                               }});
    }
    std::ranges::move(CommandBox::entriesFor(m_tables->commands(), tabText(0).remove('&') + " › "),
                      std::back_inserter(entries));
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
    return currentWidget() == m_tables      ? m_tables->helpPage()
           : currentWidget() == m_execution ? "operations.md"
                                            : "preferences.md";
}

void ProjectView::verify()
{
    setCurrentWidget(m_tables);
    m_tables->verifySelected();
}

void ProjectView::save(const std::function<void()>& then)
{
    const auto write = [this, then](bool overwrite) {
        if (const auto error = m_workspace.document().save(overwrite))
            emit m_workspace.announced(Health::Bad, error->text());
        else if (then)
            then();
        else if (const QStringList drafted = m_tables->draftedTables(); !drafted.isEmpty())
            emit m_workspace.announced(
                Health::Warning,
                tr("The project is saved, but without your changes to the settings of %1. Apply them, and save again.")
                    .arg(drafted.join(", ")));
    };
    if (m_workspace.document().changedOnDisk())
        confirm(this, tr("The project's file has changed on disk."),
                tr("Saving overwrites the changes that were made there since you opened it."),
                {{tr("Overwrite"), QMessageBox::DestructiveRole, [write] { write(true); }}});
    else
        write(false);
}

bool ProjectView::hasLooseEnds() const
{
    return m_workspace.isWriting() || m_workspace.document().isModified() || !m_tables->draftedTables().isEmpty();
}

void ProjectView::leave(const std::function<void()>& then)
{
    const auto askAboutEdits = [this, then] {
        if (m_workspace.document().isModified())
            confirm(this, tr("Save your changes to the project?"),
                    tr("The edits since it was last saved are otherwise lost."),
                    {{tr("Save"), QMessageBox::AcceptRole, [this, then] { save(then); }},
                     {tr("Discard"), QMessageBox::DestructiveRole, then}});
        else
            then();
    };
    const auto askAboutDrafts = [this, askAboutEdits] {
        if (const QStringList drafted = m_tables->draftedTables(); !drafted.isEmpty())
            confirm(this, tr("The settings of %1 were not applied.").arg(drafted.join(", ")),
                    tr("What you typed there will be lost."),
                    {{tr("Discard"), QMessageBox::DestructiveRole, askAboutEdits}});
        else
            askAboutEdits();
    };
    if (m_workspace.isWriting())
        confirm(this, tr("A run is under way."),
                tr("Leaving stops it. Finished tables stay loaded, and the others stay as they were."),
                {{tr("Stop and leave"), QMessageBox::DestructiveRole, askAboutDrafts}});
    else
        askAboutDrafts();
}

} // namespace dd
