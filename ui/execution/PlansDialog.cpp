#include "ui/execution/PlansDialog.h"

#include "models/run/StepWindow.h"
#include "ui/execution/PlanEditor.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/StatePane.h"

#include <QSpinBox>

namespace dd {

PlansDialog::PlansDialog(Workspace& workspace, const QString& firstShown, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_draft(workspace.project()), m_choice(new QComboBox),
      m_name(lineEdit("planName", tr("Name"))), m_connections(new QSpinBox), m_editor(new PlanEditor(m_draft)),
      m_problem(new Banner("planProblem"))
{
    setWindowTitle(tr("Execution plans"));
    resize(980, 600);
    m_choice->setObjectName("planChoice");
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const ExecutionPlan& plan : m_draft.plans)
        m_choice->addItem(plan.name);
    m_choice->setCurrentText(firstShown);
    m_connections->setObjectName("planConnections");
    m_connections->setRange(0, mostConnections);
    m_connections->setSpecialValueText(tr("As in the run settings"));

    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->setContentsMargins({});
    inner->setSpacing(10);
    inner->addLayout(
        rowOf({labelFor(tr("Plan"), m_choice), m_choice, button(tr("New plan"), "addPlan", this, &PlansDialog::addPlan),
               button(tr("Remove"), "removePlan", this, &PlansDialog::removePlan), nullptr}));
    inner->addLayout(rowOf(
        {labelFor(tr("Name"), m_name), m_name, labelFor(tr("Tables at the same time"), m_connections), m_connections}));
    inner->addWidget(m_editor, 1);
    m_state = new StatePane(content);

    QPushButton* apply = button(tr("Apply"), "applyPlans", this, [this, &workspace] {
        m_name->setFocus(); // Which ends the editing of a step's name.
        const auto error = workspace.edit(tr("plans"), [this](Project& project) {
            for (const ExecutionPlan& plan : m_draft.plans)
                checkStepParameters(project, plan);
            project.plans = m_draft.plans;
        });
        m_problem->sayError(error);
        if (!error) {
            emit saved(m_choice->currentText());
            accept();
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_state, 1);
    layout->addWidget(m_problem);
    layout->addLayout(rowOf({nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), apply}));

    connect(m_choice, &QComboBox::currentIndexChanged, this, &PlansDialog::showPlan);
    connect(m_editor, &PlanEditor::edited, m_problem, &Banner::sayError);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_choice->setItemText(m_choice->currentIndex(), shown().name = name.trimmed());
    });
    connect(m_connections, &QSpinBox::valueChanged, this,
            [this](int count) { shown().connections = count > 0 ? std::optional(count) : std::nullopt; });
    showPlan();
}

void PlansDialog::reject()
{
    if (m_draft.plans == m_workspace.project().plans) {
        QDialog::reject();
        return;
    }
    confirm(this, tr("Discard your changes to the plans?"), tr("They have not been applied."),
            {{tr("Discard"), QMessageBox::DestructiveRole, [this] { QDialog::reject(); }}});
}

ExecutionPlan& PlansDialog::shown()
{
    return m_draft.plans.at(m_choice->currentIndex());
}

void PlansDialog::addPlan()
{
    m_editor->setPlan(nullptr);
    ExecutionPlan plan{
        .name = freeName(tr("Plan %1"), [this](const QString& name) { return m_draft.findPlan(name) != nullptr; })};
    for (const TableDefinition& table : m_draft.tables)
        plan.addTable(table.name);
    m_draft.plans.push_back(plan);
    m_choice->addItem(plan.name);
    m_choice->setCurrentIndex(m_choice->count() - 1);
    m_name->setFocus();
    m_name->selectAll();
}

void PlansDialog::removePlan()
{
    m_editor->setPlan(nullptr);
    m_draft.plans.erase(m_draft.plans.begin() + m_choice->currentIndex());
    m_choice->removeItem(m_choice->currentIndex());
    showPlan();
}

void PlansDialog::showPlan()
{
    m_problem->sayError({});
    if (m_draft.plans.empty()) {
        m_state->showEmpty(tr("There are no plans yet"),
                           tr("A plan names some tables, the order they need, and SQL to run in the warehouse."),
                           tr("New plan"), [this] { addPlan(); });
        return;
    }
    m_state->showContent();
    m_name->setText(shown().name);
    m_connections->setValue(shown().connections.value_or(0));
    m_editor->setPlan(&shown());
}

} // namespace dd
