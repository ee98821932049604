#include "ui/execution/ExecutionTab.h"

#include "ui/execution/ChangesGrid.h"
#include "ui/execution/FollowSwitch.h"
#include "ui/execution/LogPane.h"
#include "ui/execution/NextRunLabel.h"
#include "ui/execution/ParameterPane.h"
#include "ui/execution/PlansDialog.h"
#include "ui/execution/RefreshPane.h"
#include "ui/execution/RunList.h"
#include "ui/execution/RunRowsPane.h"
#include "ui/execution/RunSettingsDialog.h"
#include "ui/execution/RunWindowPane.h"
#include "ui/execution/SqlPane.h"
#include "ui/execution/TaskGrid.h"
#include "ui/execution/TrendsPane.h"
#include "ui/execution/UndoDialog.h"
#include "ui/execution/VerdictStrip.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/TabPages.h"

#include <QComboBox>
#include <QSplitter>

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
    : m_workspace(workspace), m_shown(workspace), m_next(new NextRunLabel("nextRun")),
      m_alerts(hintLabel({}, "alertsSummary")), m_elsewhere(new Banner("runsElsewhere")),
      m_outdated(new Banner("outdatedSteps")),
      m_runStep(button({}, "runOutdatedSteps", this, &ExecutionTab::runOutdatedSteps)),
      m_undo(button(tr("Undo this run…"), "undoRun", this, &ExecutionTab::undoShownRun)),
      m_verdict(new VerdictStrip(workspace, m_shown)),
      m_subtabs(new TabPages("executionSubtabs", tr("The run's pages"))), m_taskChoice(new QComboBox),
      m_changes(new ChangesGrid(m_shown)), m_timing(new TaskGrid(m_shown)), m_rows(new RunRowsPane(workspace)),
      m_window(new RunWindowPane), m_sql(new SqlPane)
{
    QSplitter* sides = split(Qt::Horizontal, makeSidebar(), makeRunPart(), 18);
    sides->setStretchFactor(1, 1);
    sides->setSizes({32 * fontMetrics().averageCharWidth(), 1});
    setLayout(rowOf({sides}));
    layout()->setContentsMargins({});

    connect(&workspace, &Workspace::statusChanged, this, &ExecutionTab::followOtherRuns);
    connect(&workspace.watch(), &RunWatch::liveChanged, this, &ExecutionTab::followOtherRuns);
    for (const auto signal : {&Workspace::planChosen, &Workspace::timersChanged})
        connect(&workspace, signal, this, &ExecutionTab::followSchedule);
    connect(&workspace.document(), &ProjectDocument::changed, this, &ExecutionTab::followSchedule);
    connect(&workspace.run(), &RunJob::started, this, [this] { m_wantedTarget.clear(); });
    connect(&m_shown, &ShownRun::replaced, this, &ExecutionTab::listTasks);
    connect(&m_shown, &ShownRun::advanced, this, &ExecutionTab::showTask);
    connect(&m_shown, &ShownRun::replaced, this, &ExecutionTab::offerUndo);
    connect(&workspace, &Workspace::abilitiesChanged, this, &ExecutionTab::offerUndo);
    for (const auto signal : {&Workspace::statusChanged, &Workspace::abilitiesChanged})
        connect(&workspace, signal, this, &ExecutionTab::followOutdatedSteps);
    offerUndo();
    for (CellGrid* grid : std::initializer_list<CellGrid*>{m_changes, m_timing}) {
        connect(grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this, grid] { selectTask(grid->currentCellRow()); });
        connect(grid, &CellGrid::clicked, this,
                [this] { m_wantedTarget = m_shown.report().tables.at(m_task).checkpointKey(); });
    }
    connect(m_taskChoice, &QComboBox::activated, this, &ExecutionTab::selectTask);
    connect(m_verdict, &VerdictStrip::sqlWanted, this, [this] {
        selectTask(int(m_verdict->verdict().task));
        m_subtabs->setCurrentPage(m_sql);
    });
    connect(m_verdict, &VerdictStrip::restartWanted, this, [this] {
        emit m_workspace.runWanted({.plan = m_verdict->verdict().nextStep == RunVerdict::NextStep::Review
                                                ? m_shown.report().plan
                                                : m_workspace.chosenPlan(),
                                    .restart = true});
    });
}

QWidget* ExecutionTab::makeSidebar()
{
    m_alerts->setWordWrap(false);
    for (QLabel* label : std::initializer_list<QLabel*>{m_next, m_alerts})
        label->setMinimumWidth(22 * fontMetrics().averageCharWidth());
    m_next->setForegroundRole(QPalette::PlaceholderText);
    QPushButton* setUp = asLink(button(tr("Set up…"), "setUpUnattended", &m_workspace, &Workspace::unattendedWanted));
    auto* card = new QVBoxLayout;
    card->setContentsMargins(8, 4, 0, 6);
    card->setSpacing(3);
    for (QWidget* line : std::initializer_list<QWidget*>{headingLabel(tr("Unattended"), 1), m_next, m_alerts, setUp})
        card->addWidget(line);
    card->addWidget(new FollowSwitch(m_workspace, this));

    QPushButton* plans = asLink(button(tr("Plans…"), "plansLink", this, &ExecutionTab::editPlans));
    QPushButton* settings =
        asLink(button(tr("Run settings…"), "runSettingsLink", this, &ExecutionTab::editRunSettings));
    auto* links = new QVBoxLayout;
    links->setContentsMargins(6, 2, 0, 2);
    links->setSpacing(2);
    for (QPushButton* link :
         {plans, settings,
          asLink(button(tr("Refresh dates…"), "refreshDatesLink", this, &ExecutionTab::showRefreshDates)),
          asLink(button(tr("Parameter file…"), "parametersLink", this, &ExecutionTab::showParameterFile))})
        links->addWidget(link);
    const auto enable = [=, this] {
        for (QPushButton* editor : {setUp, plans, settings})
            editor->setEnabled(!m_workspace.isReadOnly());
    };
    connect(&m_workspace, &Workspace::abilitiesChanged, this, enable);
    enable();

    QWidget* sidebar = sidePanel();
    auto* layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins(8, 10, 8, 6);
    layout->setSpacing(6);
    layout->addLayout(card);
    layout->addWidget(ruleLine());
    layout->addWidget(new RunList(m_workspace, m_shown), 1);
    layout->addWidget(ruleLine());
    layout->addLayout(links);
    return sidebar;
}

QWidget* ExecutionTab::makeRunPart()
{
    auto* chart = new QWidget;
    auto* lanes = new QVBoxLayout(chart);
    lanes->setContentsMargins({});
    lanes->addWidget(m_timing, 1);
    lanes->addWidget(TaskGrid::makeLegend());

    m_subtabs->addPage(split(Qt::Vertical, m_changes, m_rows, 48), tr("Changes"));
    m_subtabs->addPage(split(Qt::Vertical, chart, new TrendsPane(m_workspace), 58), tr("Timing"));
    m_subtabs->addPage(m_window, tr("Window"));
    m_subtabs->addPage(new LogPane(m_workspace, m_shown), tr("Log"));
    m_subtabs->addPage(m_sql, "SQL");
    m_taskChoice->setObjectName("task");
    m_taskChoice->setAccessibleName(tr("Task"));
    m_taskChoice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_taskChoice->setMinimumContentsLength(22);
    m_subtabs->addTrailing(m_taskChoice);
    m_subtabs->addTrailing(m_undo);
    m_outdated->addButton(m_runStep);
    m_taskChoice->hide();
    connect(m_subtabs, &TabPages::currentChanged, this, [this] {
        m_taskChoice->setVisible(m_subtabs->currentPage() == m_window || m_subtabs->currentPage() == m_sql);
    });

    auto* part = new QWidget;
    auto* layout = new QVBoxLayout(part);
    layout->setContentsMargins(18, 14, 18, 0);
    layout->setSpacing(4);
    layout->addWidget(m_elsewhere);
    layout->addWidget(m_verdict);
    layout->addWidget(m_outdated);
    layout->addWidget(m_subtabs, 1);
    return part;
}

std::vector<CommandBox::Entry> ExecutionTab::destinations()
{
    std::vector<CommandBox::Entry> entries;
    entries.reserve(m_subtabs->count());
    for (int subtab = 0; subtab < m_subtabs->count(); ++subtab)
        entries.push_back({m_subtabs->labelAt(subtab) + "  ·  " + tr("Execution"),
                           [this, subtab] { m_subtabs->setCurrentIndex(subtab); }});
    for (const RunSetting setting :
         m_workspace.isReadOnly() ? std::vector<RunSetting>() : m_workspace.project().usableSettings())
        entries.push_back({runSettingLabel(setting) + "  ·  " + tr("Run settings"), [this, setting] {
                               auto* dialog = new RunSettingsDialog(m_workspace, this);
                               openOnce(dialog);
                               dialog->findChild<QWidget*>(runSettingNames.of(setting))->setFocus();
                           }});
    return entries;
}

void ExecutionTab::editPlans()
{
    auto* dialog = new PlansDialog(m_workspace, m_workspace.chosenPlan(), this);
    connect(dialog, &PlansDialog::saved, &m_workspace, &Workspace::choosePlan);
    openOnce(dialog);
}

void ExecutionTab::editRunSettings()
{
    openOnce(new RunSettingsDialog(m_workspace, this));
}

void ExecutionTab::showRefreshDates()
{
    showInDialog(this, tr("Refresh dates"), new RefreshPane(m_workspace), {940, 460});
}

void ExecutionTab::showParameterFile()
{
    showInDialog(this, tr("Parameter file"), new ParameterPane(m_workspace), {940, 500});
}

void ExecutionTab::openRun(qint64 run, const QString& target)
{
    m_wantedTarget = target;
    m_subtabs->setCurrentIndex(0);
    m_shown.choose(run);
    listTasks();
}

void ExecutionTab::followSchedule()
{
    if (!isVisible())
        return;
    const Project& project = m_workspace.project();
    std::vector<Schedule> schedules{{.projectFile = m_workspace.document().path()}};
    for (const ExecutionPlan& plan : project.plans)
        schedules.push_back({.projectFile = m_workspace.document().path(), .plan = plan.name});
    m_next->follow(schedules);

    QStringList alerts;
    for (const Alert& alert : project.alerts)
        alerts << alert.name;
    m_alerts->setText(alerts.isEmpty()     ? tr("No alert is set up.")
                      : alerts.size() == 1 ? tr("Alert: %1").arg(alerts.first())
                                           : tr("%1 alerts").arg(alerts.size()));
}

void ExecutionTab::followOtherRuns()
{
    QStringList texts;
    Health health = Health::Pending;
    for (const RunReport& run : m_workspace.watch().live()) {
        const QString stuck = run.stuckReason(m_workspace.project().settings.maxAge);
        if (!run.isFollowing || !stuck.isEmpty())
            texts << (liveRunText(run) + ' ' + stuck).simplified();
        if (!stuck.isEmpty())
            health = Health::Bad;
    }
    m_elsewhere->say(health, texts.join('\n'));
}

void ExecutionTab::followOutdatedSteps()
{
    QStringList steps;
    if (const auto& status = m_workspace.status(); status && !m_workspace.isWriting()) {
        for (const auto& [plan, step] : status->outdatedSteps)
            steps << tr("%1 of the plan %2").arg(step, plan);
    }
    m_outdated->say(
        Health::Warning,
        steps.isEmpty()
            ? QString()
            : tr("A repair, backfill or undo has changed rows since these steps last ran: %1.").arg(firstFew(steps)));
    m_runStep->setText(counted(steps.size(), "Run %1 step", "Run %1 steps"));
    m_runStep->setEnabled(m_workspace.canWrite());
}

/// A run has one plan, so those of any other are offered again afterwards.
void ExecutionTab::runOutdatedSteps()
{
    const auto& steps = m_workspace.status().value().outdatedSteps;
    RunOptions options{.plan = steps.at(0).first};
    for (const auto& [plan, step] : steps) {
        if (plan == options.plan)
            options.tables << step;
    }
    emit m_workspace.runWanted(options);
}

void ExecutionTab::offerUndo()
{
    const RunReport& run = m_shown.report();
    const auto isUndoable = [](const TableReport& task) {
        return task.hasLoaded() && task.undoneBy == 0
               && (!task.isTask || (task.correction() && task.correction() != Correction::Undo));
    };
    m_undo->setVisible(run.run != 0 && run.status != RunStatus::Running && std::ranges::any_of(run.tables, isUndoable));
    m_undo->setEnabled(m_workspace.canWrite());
}

void ExecutionTab::undoShownRun()
{
    auto* dialog = new UndoDialog(m_workspace, m_shown.report().run, this);
    connect(dialog, &QDialog::accepted, this, [this] { m_shown.choose(0); });
    openOnce(dialog);
}

/// Among hundreds, the task that failed or else changed most is what the reader came for.
void ExecutionTab::listTasks()
{
    const std::vector<TableReport>& tasks = m_shown.report().tables;
    QStringList names;
    std::ranges::transform(tasks, std::back_inserter(names), &TableReport::table);
    offerChoices(m_taskChoice, names);

    auto wanted = std::ranges::find_if(tasks, [this](const TableReport& task) {
        return !m_wantedTarget.isEmpty() && sameName(task.checkpointKey(), m_wantedTarget);
    });
    if (wanted == tasks.end() && m_verdict->verdict().health < Health::Warning)
        wanted = std::ranges::max_element(tasks, {}, [](const TableReport& task) {
            return task.isTask && !task.correction() ? -1 : task.counts.inserted + task.counts.updated;
        });
    m_task = -1;
    selectTask(wanted == tasks.end() ? int(m_verdict->verdict().task) : int(wanted - tasks.begin()));
    showTask();
}

void ExecutionTab::selectTask(int task)
{
    if (task < 0 || task >= std::ssize(m_shown.report().tables) || std::exchange(m_task, task) == task)
        return;
    m_taskChoice->setCurrentIndex(task);
    for (CellGrid* grid : std::initializer_list<CellGrid*>{m_changes, m_timing}) {
        if (grid->currentCellRow() != task)
            grid->setCurrentIndex(grid->shownIndex(task));
    }
    showTask();
}

void ExecutionTab::showTask()
{
    const std::vector<TableReport>& tasks = m_shown.report().tables;
    const TableReport* task = m_task >= 0 && m_task < std::ssize(tasks) ? &tasks[m_task] : nullptr;
    m_rows->showTask(m_shown.report().run, task);
    m_window->showTask(task);
    m_sql->showSql(task ? task->sql : QString(), task && task->isTask);
}

} // namespace dd
