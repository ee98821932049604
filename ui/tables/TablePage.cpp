#include "ui/tables/TablePage.h"

#include "ui/audit/AdvicePane.h"
#include "ui/audit/RowsPane.h"
#include "ui/audit/VerifyPane.h"
#include "ui/settings/SettingsPane.h"
#include "ui/tables/ImagesPane.h"
#include "ui/tables/NextRunPane.h"
#include "ui/tables/StepButtons.h"
#include "ui/tables/TableSidebar.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TabPages.h"

#include <QMenu>
#include <QSplitter>

namespace dd {

TablePage::TablePage(Workspace& workspace, const QList<QAction*>& commands)
    : m_workspace(workspace), m_subtabs(new TabPages("tableSubtabs", tr("The table's pages"))),
      m_name(headingLabel({}, 1.3)), m_target(hintLabel()), m_problem(new Banner("tableProblem")),
      m_step(
          primary(button({}, "tableStep", this,
                         [this] { takeStep(this, m_workspace, m_workspace.preview().whatIf().table, m_nextStep); }))),
      m_rows(new RowsPane(workspace)), m_verify(new VerifyPane(workspace, VerifyPane::Scope::CurrentTable)),
      m_settings(new SettingsPane(workspace))
{
    m_name->setObjectName("tableName");
    m_name->setContentsMargins(6, 0, 0, 0);
    m_target->setWordWrap(false);
    for (QLabel* label : {m_name, m_target}) {
        label->setMinimumWidth(1);
        m_subtabs->addLeading(label);
    }
    m_subtabs->addPage(new NextRunPane(workspace), tr("Next run"));
    m_subtabs->addPage(m_rows, tr("Rows"));
    m_subtabs->addPage(split(Qt::Vertical, m_verify, new AdvicePane(workspace), 45), tr("Verify"));
    m_subtabs->addPage(new ImagesPane(workspace), tr("Image tables"));
    m_subtabs->addPage(m_settings, tr("Settings"));
    QToolButton* more = menuButton(tr("Table"), "openTableCommands");
    more->menu()->addActions(commands);
    m_subtabs->addTrailing(more);
    m_problem->addButton(m_step);
    m_problem->setInset(8);
    m_subtabs->addUnderTabs(m_problem);

    auto* sidebar = new TableSidebar(workspace);
    QSplitter* sides = split(Qt::Horizontal, sidebar, m_subtabs, 16);
    sides->setStretchFactor(1, 1);
    sides->setSizes({30 * fontMetrics().averageCharWidth(), 1});
    setLayout(rowOf({sides}));
    layout()->setContentsMargins({});

    connect(sidebar, &TableSidebar::overviewWanted, this, &TablePage::overviewWanted);
    for (const auto signal : {&Workspace::currentTableChanged, &Workspace::statusChanged, &Workspace::abilitiesChanged})
        connect(&workspace, signal, this, &TablePage::followTable);
    connect(&workspace.document(), &ProjectDocument::changed, this, &TablePage::followTable);
    connect(m_subtabs, &TabPages::currentChanged, this, &TablePage::followTable);
}

void TablePage::followTable()
{
    const TableDefinition* table = m_workspace.currentTable();
    if (!table)
        return;
    m_name->setText(m_name->fontMetrics().elidedText(table->name, Qt::ElideMiddle, width() / 4));
    m_target->setText(fontMetrics().elidedText("→ " + table->targetName(), Qt::ElideMiddle, width() / 7));
    m_target->setVisible(width() > 160 * fontMetrics().averageCharWidth());

    // Missed rows have their buttons under Next run, and wrong ones under Verify.
    const TableStatus* status = m_workspace.statusOf(table->name);
    m_nextStep = nextStepOf(m_workspace, *table);
    const bool isShownBelow = m_nextStep == NextStep::ShowFindings && m_subtabs->currentIndex() == Verify;
    const bool hasProblem =
        status && !m_workspace.isWriting() && (status->health >= Health::Warning || table->paused) && !isShownBelow;
    if (m_nextStep == NextStep::LoadMissed)
        m_nextStep = NextStep::OpenRun;
    m_problem->say(hasProblem ? status->health : Health::Pending,
                   hasProblem ? status->verdict + ". " + shortened(status->detail, 600) : QString());
    m_step->setText(labelOf(m_nextStep));
    m_step->setVisible(m_nextStep != NextStep::None
                       && !(m_nextStep == NextStep::OpenSettings && m_subtabs->currentIndex() == Settings));
}

} // namespace dd
