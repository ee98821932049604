#include "ui/shell/ToolRow.h"

#include "ui/widgets/Controls.h"

#include <QMenu>

namespace dd {

namespace {

QLabel* badge(const QString& text, const QString& name, const char* colour)
{
    QLabel* label = plainLabel(text, name);
    label->setStyleSheet(
        QString("background: %1; color: white; font-weight: bold; border-radius: 4px; padding: 4px 8px;").arg(colour));
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return label;
}

/// A push button's own menu would add the style's arrow.
QPushButton* buttonWithMenu(const QString& text, const QString& name, QMenu* menu)
{
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QObject::connect(made, &QPushButton::clicked, menu, [made, menu] {
        emit menu->aboutToShow();
        menu->popup(made->mapToGlobal(made->rect().bottomRight()) - QPoint(menu->sizeHint().width(), -2));
    });
    return made;
}

} // namespace

ToolRow::ToolRow(Workspace& workspace, QWidget* search, const Actions& actions)
    : m_workspace(workspace), m_actions(actions), m_readOnly(badge(tr("READ-ONLY"), "readOnlyBadge", "#55606e")),
      m_production(badge(tr("PRODUCTION"), "productionBadge", "#c5281c")),
      m_run(primary(button({}, "runButton", this,
                           [this] { (m_workspace.isWriting() ? m_actions.stop : m_actions.run)->trigger(); }))),
      m_plans(new QMenu(this))
{
    auto* checks = new QMenu(this);
    checks->addActions(actions.underVerify);
    m_plans->setObjectName("planMenu");
    QPushButton* plans = primary(buttonWithMenu("▾", "choosePlan", m_plans));
    plans->setAccessibleName(tr("Choose what to run"));
    plans->setFixedWidth(fontMetrics().height() + 10);

    QHBoxLayout* run = rowOf({m_run, plans});
    run->setSpacing(1);
    QHBoxLayout* row =
        rowOf({m_readOnly, m_production, search, buttonWithMenu(tr("Verify") + " ▾", "verifyMenu", checks)});
    row->addLayout(run);
    row->setContentsMargins({});
    setLayout(row);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_run->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    connect(m_plans, &QMenu::aboutToShow, this, &ToolRow::listPlans);
    for (const auto signal : {&Workspace::abilitiesChanged, &Workspace::planChosen, &Workspace::draftsChanged})
        connect(&workspace, signal, this, &ToolRow::follow);
    for (const auto signal : {&ProjectDocument::changed, &ProjectDocument::saved})
        connect(&workspace.document(), signal, this, &ToolRow::follow);
    follow();
}

void ToolRow::follow()
{
    m_readOnly->setVisible(m_workspace.isReadOnly());
    m_production->setVisible(m_workspace.project().production);

    const QString plan = literalText(
        fontMetrics().elidedText(m_workspace.chosenPlan(), Qt::ElideRight, 16 * fontMetrics().averageCharWidth()));
    const bool saves = m_workspace.hasUnsavedChanges() && !m_workspace.isReadOnly();
    const QString ofAll = saves ? tr("Save and run") : tr("Run");
    const QString ofPlan = (saves ? tr("Save and run %1") : tr("Run %1", "a plan")).arg(plan);
    m_run->setText(m_workspace.isWriting() ? "■ " + tr("Stop") : "▶ " + (plan.isEmpty() ? ofAll : ofPlan));
    m_run->setEnabled(m_workspace.isWriting() || (m_workspace.canWrite() && m_workspace.project().hasWork()));
}

void ToolRow::listPlans()
{
    m_plans->clear();
    QStringList plans{QString()};
    for (const ExecutionPlan& plan : m_workspace.project().plans)
        plans << plan.name;
    for (const QString& plan : plans.size() > 1 ? plans : QStringList()) {
        QAction* choice = m_plans->addAction(plan.isEmpty() ? tr("All tables") : literalText(plan), this,
                                             [this, plan] { m_workspace.choosePlan(plan); });
        choice->setCheckable(true);
        choice->setChecked(plan == m_workspace.chosenPlan());
    }
    m_plans->addSeparator();
    m_plans->addActions(m_actions.underRun);
}

} // namespace dd
