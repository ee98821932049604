#include "ui/preferences/PreferencesTab.h"

#include "ui/preferences/PreferenceForm.h"
#include "ui/preferences/PruneCostPane.h"
#include "ui/tables/ProductionNotice.h"
#include "ui/tables/ProjectHeadline.h"
#include "ui/timeline/SummaryLine.h"
#include "ui/timeline/Timeline.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/StatePane.h"

#include <QComboBox>
#include <QScrollArea>

namespace dd {

PreferencesTab::PreferencesTab(Workspace& workspace)
    : m_workspace(workspace), m_table(new QComboBox), m_summary(new SummaryLine("pruneSummary", 1)),
      m_timeline(new Timeline("pruneTimeline"))
{
    m_table->setObjectName("pruneTable");
    m_table->setAccessibleName(tr("The table shown"));
    m_table->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_table->setMinimumContentsLength(20);
    auto* picture = new QWidget;
    auto* pictureLayout = new QVBoxLayout(picture);
    pictureLayout->setContentsMargins({});
    pictureLayout->addWidget(m_summary);
    pictureLayout->addWidget(m_timeline, 1);
    m_state = new StatePane(picture);
    auto* left = new QVBoxLayout;
    left->addLayout(rowOf({labelFor(tr("Shown for"), m_table), m_table, nullptr,
                           asLink(button(tr("Fit the window"), "pruneFit", m_timeline, &Timeline::fit))}));
    left->addWidget(m_state, 1);
    auto* pictures = new QHBoxLayout;
    pictures->setSpacing(20);
    pictures->addLayout(left, 3);
    pictures->addWidget(new PruneCostPane(workspace), 2);
    m_state->setMinimumHeight(15 * fontMetrics().height());

    auto* form = new PreferenceForm(workspace);
    QHBoxLayout* lead = rowOf({form->pruneDaysField(), new ProjectHeadline(workspace, "pruneProject")});
    lead->setSpacing(28);
    lead->setStretch(1, 1);
    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins(20, 14, 20, 12);
    stack->setSpacing(12);
    stack->addLayout(lead);
    stack->addLayout(pictures, 1);
    stack->addWidget(form);
    setLayout(rowOf({scrolling(content)}));
    layout()->setContentsMargins({});

    connect(m_table, &QComboBox::textActivated, &workspace, &Workspace::setCurrentTable);
    connect(&workspace, &Workspace::currentTableChanged, this, &PreferencesTab::listTables);
    connect(&workspace.document(), &ProjectDocument::changed, this, &PreferencesTab::listTables);
    connect(&workspace, &Workspace::abilitiesChanged, this, &PreferencesTab::followPreview);
    connect(&workspace.preview(), &PreviewSession::changed, this, &PreferencesTab::followPreview);
    connect(&workspace, &Workspace::pruneDaysDragged, this, &PreferencesTab::followPreview);
    connect(m_timeline, &Timeline::limitsMoved, this,
            [this](Limit lower) { m_workspace.dragPruneDays(int(lower.length / oneDay)); });
    connect(m_timeline, &Timeline::limitsSettled, this,
            [this] { m_workspace.setPruneDays(m_workspace.shownPruneDays()); });
    listTables();
}

void PreferencesTab::showEvent(QShowEvent*)
{
    const auto& tables = m_workspace.project().tables;
    if (const auto first = std::ranges::find_if(tables, &TableDefinition::followsPruneDays);
        !m_workspace.currentTable() && first != tables.end())
        m_workspace.setCurrentTable(first->name);
    followPreview();
}

void PreferencesTab::showPreference(Preference preference)
{
    auto* field = findChild<QWidget*>(preferenceNames.of(preference));
    field->setFocus(Qt::ShortcutFocusReason);
    findChild<QScrollArea*>()->ensureWidgetVisible(field);
}

void PreferencesTab::listTables()
{
    QStringList names;
    for (const TableDefinition& table : m_workspace.project().tables)
        names << table.name;
    offerChoices(m_table, names);
    m_table->setCurrentText(m_workspace.preview().whatIf().table);
    m_table->setEnabled(m_table->count() > 0);
}

void PreferencesTab::followPreview()
{
    PreviewSession& session = m_workspace.preview();
    const TableDefinition* table = session.table();
    const PreviewPtr preview = session.preview();
    if (!isVisible() || !table || !table->followsPruneDays() || !preview)
        m_timeline->showWindow(nullptr, {}, Timeline::Purpose::Display);
    if (!isVisible() || showProductionNotice(*m_state, m_workspace))
        return;
    if (!table) {
        m_state->showEmpty(tr("No table follows Prune Days"),
                           tr("Only merged tables with a timestamp or a calendar day do."));
    } else if (!table->followsPruneDays()) {
        m_state->showEmpty(
            tr("%1 does not follow Prune Days").arg(table->name),
            table->lower ? tr("It has an overlap of its own. Clear that on the Tables tab, or choose another table.")
                         : tr("Only merged tables with a timestamp or a calendar day do. Choose another table."));
    } else if (const auto& error = session.error()) {
        m_state->showFailure(error->text(), [&session] { session.reload(); });

    } else if (!preview) {
        m_state->showLoading(tr("Reading %1…").arg(table->name));
    } else {
        m_state->showContent();
        const Window window = preview->whatIf(m_workspace.shownOverlapOf(*table), table->upperLimit());
        std::optional<Window> saved = session.savedWindow();
        if (!saved && window.inputs.lower != session.configuredWindow().inputs.lower)
            saved = session.configuredWindow();
        m_summary->summarise(*preview, window, saved);
        m_timeline->showWindow(preview, window, Timeline::Purpose::PruneDays, saved);
    }
}

} // namespace dd
