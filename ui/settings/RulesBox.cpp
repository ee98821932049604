#include "ui/settings/RulesBox.h"

#include "ui/settings/RevealPrompt.h"
#include "ui/settings/RuleDialog.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace dd {

void offerRule(QWidget* parent, Workspace& workspace, Rule::Kind kind)
{
    const QString table = workspace.currentTable()->name;
    if (kind == Rule::Kind::Alignment)
        workspace.editOrAnnounce(tr("rules of %1").arg(table),
                                 [&](Project& project) { project.table(table).rules.push_back({kind}); });
    else if (const TableStatus* status = workspace.currentStatus())
        openOnce(new RuleDialog(workspace, status->columns, {kind}, std::nullopt, parent));
}

RulesBox::RulesBox(Workspace& workspace)
    : m_workspace(workspace), m_grid(new CellGrid("rules", tr("The table's rules"))),
      m_add(new QPushButton(tr("Add a rule"))), m_change(button(tr("Change…"), "changeRule", this, &RulesBox::change)),
      m_remove(button(tr("Remove"), "removeRule", this, &RulesBox::remove))
{
    m_add->setMenu(new QMenu(m_add));
    for (const auto kind :
         {Rule::Kind::Money, Rule::Kind::Lov, Rule::Kind::StageDays, Rule::Kind::Alignment, Rule::Kind::Hash})
        m_add->menu()
            ->addAction(ruleLabel(kind), this, [this, kind] { offerRule(this, m_workspace, kind); })
            ->setObjectName("add-" + ruleKindNames.of(kind));
    m_grid->wrapLastColumn();
    m_grid->setEmptyText(tr("No rules. A rule converts money, translates codes, counts days in a stage, keeps versions "
                            "or hashes a column."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(tr("Rules"), 1));
    layout->addWidget(hintLabel(tr("The next run applies a changed rule to every row in the warehouse.")));
    layout->addWidget(m_grid, 1);
    layout->addLayout(rowOf({m_add, m_change, m_remove, nullptr}));

    for (const auto signal : {&Workspace::currentTableChanged, &Workspace::statusChanged, &Workspace::abilitiesChanged})
        connect(&workspace, signal, this, &RulesBox::fill);
    connect(&workspace.document(), &ProjectDocument::changed, this, &RulesBox::fill);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RulesBox::followSelection);
    connect(m_grid, &CellGrid::activated, m_change, &QPushButton::click);
    fill();
}

Columns RulesBox::sourceColumns() const
{
    const TableStatus* status = m_workspace.currentStatus();
    return status ? status->columns : Columns();
}

void RulesBox::fill()
{
    std::vector<CellModel::Cells> rows;
    if (const TableDefinition* table = m_workspace.currentTable()) {
        for (const Rule& rule : table->rules)
            rows.push_back({Cell::label(ruleKindNames.of(rule.kind)), Cell::label(rule.effect())});
    }
    m_grid->setRows({tr("Rule"), tr("Effect")}, std::move(rows));
    followSelection();
}

void RulesBox::followSelection()
{
    const TableDefinition* table = m_workspace.currentTable();
    const int row = m_grid->currentCellRow();
    const bool writable = table && !m_workspace.isReadOnly();
    const bool selected = writable && row >= 0 && row < std::ssize(table->rules);
    m_add->setEnabled(writable && !sourceColumns().empty());
    m_change->setEnabled(selected && m_add->isEnabled() && !table->rules[row].inputs().isEmpty()
                         && table->rules[row].kind != Rule::Kind::Hash);
    m_remove->setEnabled(selected);
}

void RulesBox::change()
{
    const int row = m_grid->currentCellRow();
    openOnce(new RuleDialog(m_workspace, sourceColumns(), m_workspace.currentTable()->rules.at(row), row, this));
}

void RulesBox::remove()
{
    if (const Rule& rule = m_workspace.currentTable()->rules.at(m_grid->currentCellRow());
        rule.kind == Rule::Kind::Hash)
        return offerReveal(this, m_workspace, rule.column);
    const QString table = m_workspace.currentTable()->name;
    m_workspace.editOrAnnounce(tr("rules of %1").arg(table), [&](Project& project) {
        Rules& rules = project.table(table).rules;
        rules.erase(rules.begin() + m_grid->currentCellRow());
    });
}

} // namespace dd
