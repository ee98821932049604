#include "ui/execution/ExecutionTab.h"

#include "ui/execution/LogPane.h"
#include "ui/execution/NextRunLabel.h"
#include "ui/execution/ParameterPane.h"
#include "ui/execution/PlansDialog.h"
#include "ui/execution/RefreshPane.h"
#include "ui/execution/RunList.h"
#include "ui/execution/RunRowsPane.h"
#include "ui/execution/RunSettingsDialog.h"
#include "ui/execution/RunWindowPane.h"
#include "ui/execution/ScheduleDialog.h"
#include "ui/execution/SqlPane.h"
#include "ui/execution/TaskGrid.h"
#include "ui/execution/TrendsPane.h"
#include "ui/execution/VerdictStrip.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QCheckBox>
#include <QTabWidget>

namespace dd {
namespace {

QString liveRunText(const RunReport& run)
{
    QStringList targets;
    for (const TableReport& task : run.tables) {
        if (task.status == RunStatus::Running)
            targets << (task.isTask ? task.table : task.target);
    }
    return QString("%1 (%2). ").arg(run.headline(), run.origin())
           + (targets.isEmpty() ? QString() : tr("It holds the lock on %1.").arg(targets.join(", ")));
}

} // namespace

ExecutionTab::ExecutionTab(Workspace& workspace)
    : m_workspace(workspace), m_shown(workspace), m_plan(new QComboBox), m_full(new QCheckBox(tr("Full load"))),
      m_massDelete(new QCheckBox(tr("Allow mass deletes"))), m_elsewhere(new Banner("runsElsewhere")),
      m_verdict(new VerdictStrip(workspace, m_shown)), m_tasks(new TaskGrid(m_shown)), m_subtabs(new QTabWidget),
      m_rows(new RunRowsPane(workspace)), m_window(new RunWindowPane), m_sql(new SqlPane),
      m_next(new NextRunLabel("nextRun"))
{
    m_subtabs->setObjectName("executionSubtabs");
    m_subtabs->addTab(m_rows, tr("Rows of this run"));
    m_subtabs->addTab(m_window, tr("Its window"));
    m_subtabs->addTab(new LogPane(workspace.run()), tr("Log"));
    m_subtabs->addTab(m_sql, "SQL");
    m_subtabs->addTab(new TrendsPane(workspace), tr("Trends"));
    m_subtabs->addTab(new RefreshPane(workspace), tr("Refresh dates"));
    m_subtabs->addTab(new ParameterPane(workspace), tr("Parameter file"));
    QSplitter* sides =
        split(Qt::Horizontal, new RunList(workspace, m_shown), split(Qt::Vertical, makeRunPart(), m_subtabs, 50), 10);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeControls());
    layout->addWidget(sides, 1);

    for (const auto signal : {&Workspace::abilitiesChanged, &Workspace::statusChanged})
        connect(&workspace, signal, this, &ExecutionTab::followProject);
    connect(&workspace.document(), &ProjectDocument::changed, this, &ExecutionTab::followProject);
    connect(&workspace.watch(), &RunWatch::liveChanged, this, &ExecutionTab::followOtherRuns);
    connect(&workspace.run(), &RunJob::started, this, [this] {
        m_wantedTarget.clear();
        m_full->setChecked(false); // Both hold for one run only.
        m_massDelete->setChecked(false);
    });
    connect(&m_shown, &ShownRun::replaced, this, &ExecutionTab::selectTask);
    connect(&m_shown, &ShownRun::advanced, this, &ExecutionTab::showTask);
    connect(m_tasks->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ExecutionTab::showTask);
    connect(m_tasks, &TaskGrid::clicked, this, [this] { m_wantedTarget = m_tasks->currentTask()->target; });
    connect(m_verdict, &VerdictStrip::sqlWanted, this, [this] {
        m_tasks->selectTask(m_verdict->verdict().task);
        m_subtabs->setCurrentWidget(m_sql);
    });
    connect(m_verdict, &VerdictStrip::restartWanted, this, [this] {
        RunOptions options = chosenRun();
        options.restart = true;
        emit runWanted(options);
    });
    connect(m_plan, &QComboBox::currentTextChanged, this, &ExecutionTab::followTimer);
    followProject();
    followTimer();
}

QLayout* ExecutionTab::makeControls()
{
    m_plan->setObjectName("plan");
    m_plan->setMaximumWidth(30 * fontMetrics().averageCharWidth());
    m_plan->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_plan->setMinimumContentsLength(9);
    m_full->setObjectName("fullLoad");
    m_full->setToolTip(tr("Read every row in the next run, whatever the refresh dates."));
    m_massDelete->setObjectName("allowMassDelete");
    m_massDelete->setToolTip(tr("Let the next run delete more than half of a target's rows."));
    m_run = button(tr("Run"), "runAll", this, [this] { emit runWanted(chosenRun()); });
    m_plans = button(tr("Plans…"), "editPlans", this, [this] {
        auto* dialog = new PlansDialog(m_workspace, chosenRun().plan, this);
        connect(dialog, &PlansDialog::saved, m_plan, &QComboBox::setCurrentText);
        openOnce(dialog);
    });
    QPushButton* schedule = button(tr("Schedule…"), "schedule", this, [this] {
        auto* dialog = new ScheduleDialog(m_workspace, chosenRun().plan, this);
        connect(dialog, &QDialog::finished, this, &ExecutionTab::followTimer);
        openOnce(dialog);
    });
    m_alerts = button(tr("Alerts…"), "editAlerts", &m_workspace, &Workspace::alertsWanted);
    m_settings = button(tr("Run settings…"), "runSettings", this,
                        [this] { openOnce(new RunSettingsDialog(m_workspace, this)); });
    QHBoxLayout* row = rowOf({labelFor(tr("Plan"), m_plan), m_plan, m_run, m_full, m_massDelete, nullptr, m_plans,
                              schedule, m_alerts, m_settings});
    row->setContentsMargins(10, 6, 8, 6);
    row->setSpacing(6);
    row->setStretch(1, 1);
    return row;
}

QWidget* ExecutionTab::makeRunPart()
{
    auto* part = new QWidget;
    auto* layout = new QVBoxLayout(part);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setSpacing(2);
    layout->addWidget(m_elsewhere);
    layout->addWidget(m_verdict);
    layout->addWidget(m_tasks, 1);
    QHBoxLayout* foot = rowOf({m_next, TaskGrid::makeLegend()});
    foot->setStretch(1, 1);
    layout->addLayout(foot);
    return part;
}

RunOptions ExecutionTab::chosenRun() const
{
    return {.plan = m_plan->currentIndex() > 0 ? m_plan->currentText() : QString(),
            .full = m_full->isChecked(),
            .allowMassDelete = m_massDelete->isChecked()};
}

void ExecutionTab::openRun(qint64 run, const QString& target)
{
    m_wantedTarget = target;
    m_subtabs->setCurrentWidget(m_rows);
    m_shown.choose(run);
    selectTask();
}

void ExecutionTab::followProject()
{
    const Project& project = m_workspace.project();
    QStringList plans{tr("All tables")};
    for (const ExecutionPlan& plan : project.plans)
        plans << plan.name;
    offerChoices(m_plan, plans);
    for (QWidget* control : std::initializer_list<QWidget*>{m_run, m_full, m_massDelete})
        control->setEnabled(m_workspace.canWrite() && project.hasWork());
    for (QPushButton* editor : {m_plans, m_alerts, m_settings})
        editor->setEnabled(!m_workspace.isReadOnly());
    followOtherRuns();
}

void ExecutionTab::followTimer()
{
    m_next->follow({.projectFile = m_workspace.document().path(), .plan = chosenRun().plan});
}

void ExecutionTab::followOtherRuns()
{
    QStringList texts;
    Health health = Health::Pending;
    for (const RunReport& run : m_workspace.watch().live()) {
        const QString stuck = run.stuckReason(m_workspace.project().settings.maxAge);
        texts << (liveRunText(run) + ' ' + stuck).simplified();
        if (!stuck.isEmpty())
            health = Health::Bad;
    }
    m_elsewhere->say(health, texts.join('\n'));
}

/// Among hundreds, the one that the verdict names is what its reader came for.
void ExecutionTab::selectTask()
{
    const std::vector<TableReport>& tasks = m_shown.report().tables;
    const auto wanted = std::ranges::find_if(
        tasks, [this](const TableReport& task) { return sameName(task.checkpointKey(), m_wantedTarget); });
    m_tasks->selectTask(wanted == tasks.end() ? m_verdict->verdict().task : std::size_t(wanted - tasks.begin()));
    showTask();
}

void ExecutionTab::showTask()
{
    const TableReport* task = m_tasks->currentTask();
    m_rows->showTask(m_shown.report().run, task);
    m_window->showTask(task);
    m_sql->showSql(task ? task->sql : QString(), task && task->isTask);
}

} // namespace dd
