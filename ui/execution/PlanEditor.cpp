#include "ui/execution/PlanEditor.h"

#include "models/core/Result.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormBox.h"
#include "ui/widgets/TickList.h"

namespace dd {

PlanEditor::PlanEditor(const Project& project)
    : m_project(project), m_tasks(new TickList("planTasks", {tr("In this plan"), tr("Runs after")})),
      m_after(new TickList("runsAfter", {tr("Runs after")})), m_hint(hintLabel()), m_step(new FormBox({})),
      m_stepName(m_step->addEdit(tr("Name"), "stepName")), m_sql(codeView("stepSql", tr("SQL"))),
      m_command(m_step->addEdit(tr("Command"), "stepCommand",
                                tr("For example dbt run. It starts in the project's folder, without a shell. Any exit "
                                   "status other than 0 fails the step."))),
      m_folder(m_step->addEdit(tr("Folder"), "stepFolder",
                               tr("It gets a Parquet file for each table that this step runs after. A relative path "
                                  "starts at the project's folder.")))
{
    m_sql->setReadOnly(false);
    m_sql->setTabChangesFocus(true);
    m_sql->setMaximumHeight(8 * fontMetrics().height()); // The list above it needs room too.
    m_step->addField(tr("SQL"), m_sql,
                     tr("It runs in the warehouse, as one transaction (except on Trino). It can use parameters such as "
                        "$$ETL_PROC_WID."));

    auto* left = new QVBoxLayout;
    left->addWidget(m_tasks, 1);
    left->addLayout(
        rowOf({button(tr("Add an SQL step"), "addStep", this, [this] { addStep(&ExecutionPlan::setStep); }),
               button(tr("Add a program"), "addCommandStep", this, [this] { addStep(&ExecutionPlan::setCommandStep); }),
               button(tr("Add an export"), "addExportStep", this, [this] { addStep(&ExecutionPlan::setExportStep); }),
               nullptr}));
    auto* right = new QVBoxLayout;
    right->addWidget(m_after, 1);
    right->addWidget(m_hint);
    right->addWidget(m_step, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addLayout(left, 1);
    layout->addLayout(right, 1);

    connect(m_tasks, &TickList::currentChanged, this, &PlanEditor::showTask);
    connect(m_tasks, &TickList::tickWanted, this, [this](const QStringList& names, bool ticked) {
        change([&](ExecutionPlan& plan) {
            for (const QString& name : names)
                if (ticked)
                    plan.addTable(name);
                else
                    plan.remove(name);
        });
    });
    connect(m_after, &TickList::tickWanted, this, [this](const QStringList& names, bool ticked) {
        change([&](ExecutionPlan& plan) {
            QStringList& after = plan.task(m_tasks->current()).after;
            after.removeIf([&](const QString& name) { return names.contains(name, Qt::CaseInsensitive); });
            after += ticked ? names : QStringList();
        });
    });
    connect(m_stepName, &QLineEdit::editingFinished, this, &PlanEditor::renameStep);
    connect(m_command, &QLineEdit::textEdited, this, [this](const QString& command) {
        m_plan->task(m_tasks->current()).command = command.trimmed();
        emit edited({});
    });
    connect(m_folder, &QLineEdit::textEdited, this, [this](const QString& folder) {
        m_plan->task(m_tasks->current()).parquetFolder = folder.trimmed();
        emit edited({});
    });
    connect(m_sql, &QPlainTextEdit::textChanged, this, [this] {
        m_plan->task(m_tasks->current()).sql = m_sql->toPlainText();
        emit edited({});
    });
}

void PlanEditor::setPlan(ExecutionPlan* plan)
{
    m_plan = plan;
    if (!plan)
        return;
    listTasks();
    if (!plan->tasks.empty() && !plan->find(m_tasks->current()))
        m_tasks->setCurrent(plan->tasks.front().name);
    showTask();
}

void PlanEditor::change(const std::function<void(ExecutionPlan&)>& edit)
{
    if (!m_plan)
        return;
    const auto refusal = errorOf([&] {
        ExecutionPlan plan = *m_plan;
        edit(plan);
        plan.validateOrder();
        *m_plan = plan;
    });
    listTasks();
    showTask();
    emit edited(refusal);
}

void PlanEditor::listTasks()
{
    const auto entry = [](const QString& name, const PlanTask* task) {
        const QStringList after = task ? task->after : QStringList();
        return TickList::Entry{name, task != nullptr,
                               after.size() > 2 ? counted(after.size(), "%1 task", "%1 tasks") : after.join(", ")};
    };
    std::vector<TickList::Entry> entries;
    for (const TableDefinition& table : m_project.tables)
        entries.push_back(entry(table.name, m_plan->find(table.name)));
    for (const PlanTask& task : m_plan->tasks) {
        if (task.isStep())
            entries.push_back(entry(task.name, &task));
    }
    m_tasks->setEntries(entries);
}

void PlanEditor::showTask()
{
    const PlanTask* task = m_plan ? m_plan->find(m_tasks->current()) : nullptr;
    std::vector<TickList::Entry> others;
    for (const PlanTask& other : task ? m_plan->tasks : std::vector<PlanTask>()) {
        if (other.name != task->name)
            others.push_back({other.name, task->after.contains(other.name, Qt::CaseInsensitive)});
    }
    m_after->setEntries(others);
    m_after->setEnabled(task);
    m_hint->setText(
        task
            ? tr("%1 starts once the ticked tasks have completed, and is stopped if one of them fails.").arg(task->name)
            : tr("Select a ticked task on the left to say what it runs after."));
    m_step->setVisible(task && task->isStep());
    if (!task || !task->isStep())
        return;
    const QSignalBlocker quiet(m_sql);
    m_step->setTitle(task->sql ? tr("SQL step") : task->command ? tr("A program") : tr("Export as Parquet"));
    m_step->setFieldVisible(m_sql, task->sql.has_value());
    m_step->setFieldVisible(m_command, task->command.has_value());
    m_step->setFieldVisible(m_folder, task->parquetFolder.has_value());
    m_step->setSizePolicy(QSizePolicy::Preferred, task->sql ? QSizePolicy::Preferred : QSizePolicy::Maximum);
    m_stepName->setText(task->name);
    m_sql->setPlainText(task->sql.value_or(QString()));
    m_command->setText(task->command.value_or(QString()));
    m_folder->setText(task->parquetFolder.value_or(QString()));
}

void PlanEditor::addStep(void (ExecutionPlan::*set)(const QString&, const QString&))
{
    const QString name =
        freeName(tr("Step %1"), [this](const QString& each) { return m_plan->find(each) || m_project.find(each); });
    change([&](ExecutionPlan& plan) { (plan.*set)(name, {}); });
    m_tasks->setCurrent(name);
    for (QWidget* field : std::array<QWidget*, 3>{m_sql, m_command, m_folder}) {
        if (!field->isHidden())
            field->setFocus();
    }
}

void PlanEditor::renameStep()
{
    const QString name = m_stepName->text().trimmed();
    const PlanTask* task = m_plan ? m_plan->find(m_tasks->current()) : nullptr;
    if (!task || !task->isStep() || name == task->name)
        return;
    change([&](ExecutionPlan& plan) {
        if (name.isEmpty() || m_project.find(name))
            throw Error::invalid(dd::tr("A plan or a step cannot be named \"%1\".").arg(name));
        plan.renameStep(m_tasks->current(), name);
    });
}

} // namespace dd
