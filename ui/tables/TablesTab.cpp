#include "ui/tables/TablesTab.h"

#include "models/admin/TableRemoval.h"
#include "ui/audit/AdvicePane.h"
#include "ui/audit/TracePane.h"
#include "ui/audit/VerifyPane.h"
#include "ui/tables/AddTablesDialog.h"
#include "ui/tables/BulkEditDialog.h"
#include "ui/tables/ColumnsPane.h"
#include "ui/tables/ImagesPane.h"
#include "ui/tables/ProjectHeadline.h"
#include "ui/tables/ScriptsDialog.h"
#include "ui/tables/SettingsPane.h"
#include "ui/tables/TableList.h"
#include "ui/tables/UpgradeBar.h"
#include "ui/tables/WindowPane.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/StatePane.h"

#include <QMenu>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace dd {

TablesTab::TablesTab(Workspace& workspace)
    : m_workspace(workspace), m_list(new TableList(workspace)), m_collapse(quietButton({}, "collapseList")),
      m_subtabs(new QTabWidget), m_settings(new SettingsPane(workspace)), m_verify(new VerifyPane(workspace))
{
    auto* images = new ImagesPane(workspace);
    m_subtabs->setObjectName("tableSubtabs");
    m_subtabs->addTab(new WindowPane(workspace), tr("Window"));
    m_subtabs->addTab(m_settings, tr("Settings"));
    m_subtabs->addTab(new ColumnsPane(workspace), tr("Columns"));
    m_subtabs->addTab(images, tr("Image tables"));
    m_subtabs->addTab(new AdvicePane(workspace), tr("Advice"));
    m_subtabs->addTab(m_verify, tr("Verify"));
    auto* trace = new TracePane(workspace);
    m_subtabs->addTab(trace, tr("Trace"));
    makeActions();
    m_collapse->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_collapse->setFont(headingFont(1.15));
    m_subtabs->setCornerWidget(m_collapse, Qt::TopLeftCorner);
    m_splitter = split(Qt::Vertical, m_list, m_subtabs, 20);
    m_splitter->setStretchFactor(1, 1);
    auto* headline = new ProjectHeadline(workspace);
    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins({});
    stack->setSpacing(0);
    QHBoxLayout* top = rowOf({headline, m_listTools = makeListTools()});
    top->setStretch(0, 1);
    stack->addWidget(new UpgradeBar(workspace));
    stack->addLayout(top);
    stack->addWidget(m_splitter, 1);
    m_state = new StatePane(content);
    setLayout(rowOf({m_state}));
    layout()->setContentsMargins({});
    showList(true);

    for (const auto signal : {&QTabWidget::tabBarClicked, &QTabWidget::currentChanged})
        connect(m_subtabs, signal, this, &TablesTab::makeRoomForDetail);
    connect(m_list, &TableList::activated, this, [this](const QModelIndex& index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable))
            makeRoomForDetail();
    });
    connect(m_collapse, &QToolButton::clicked, m_toggleList, &QAction::trigger);
    connect(headline, &ProjectHeadline::tableWanted, this, &TablesTab::showTable);
    connect(headline, &ProjectHeadline::runWanted, this, [this] { emit runWanted({}); });
    connect(&workspace, &Workspace::traceWanted, this,
            [this, trace](const QString& table, const std::vector<TraceTerm>& terms) {
                m_workspace.setCurrentTable(table);
                m_subtabs->setCurrentWidget(trace);
                trace->traceRow(terms);
            });
    connect(&workspace, &Workspace::findingsWanted, this, [this](const QString& table) {
        m_workspace.setCurrentTable(table);
        m_subtabs->setCurrentWidget(m_verify);
    });

    connect(images, &ImagesPane::scriptsWanted, this, &TablesTab::showScripts);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (const int row = m_list->currentCellRow(); row >= 0 && row < std::ssize(m_workspace.project().tables))
            m_workspace.setCurrentTable(m_workspace.project().tables[row].name);
    });
    for (const auto signal : {&Workspace::currentTableChanged, &Workspace::statusChanged, &Workspace::abilitiesChanged})
        connect(&workspace, signal, this, &TablesTab::followWorkspace);
    connect(&workspace.document(), &ProjectDocument::changed, this, &TablesTab::followWorkspace);
    followWorkspace();
}

void TablesTab::makeActions()
{
    m_scripts = m_list->addAction(tr("Change capture &scripts…"), this, &TablesTab::showScripts);
    m_run = m_list->addAction(tr("R&un the selected tables"), this,
                              [this] { emit runWanted({.tables = selectedTables()}); });
    m_add = m_list->addAction(tr("&Add tables…"), this, &TablesTab::addTables);
    m_edit = m_list->addAction(tr("&Edit the selected tables…"), this,
                               [this] { openOnce(new BulkEditDialog(m_workspace, selectedTables(), this)); });
    m_edit->setObjectName("editTables");
    m_edit->setIconText(tr("Edit…"));
    m_pause = m_list->addAction(tr("&Pause the selected tables"), this, [this] { setPaused(true); });
    m_pause->setObjectName("pauseTables");
    m_resume = m_list->addAction(tr("Resu&me the selected tables"), this, [this] { setPaused(false); });
    m_resume->setObjectName("resumeTables");
    m_remove = m_list->addAction(tr("&Remove"), QKeySequence::Delete, this, &TablesTab::removeTables);
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    m_scripts->setObjectName("showScripts");
    m_scripts->setIconText(tr("Scripts…"));
    m_add->setObjectName("addTables");
    m_add->setIconText(tr("Add…"));
    m_remove->setObjectName("removeTables");
    m_toggleList = addAction(tr("Show or hide the &list of tables"), QKeySequence(Qt::CTRL | Qt::Key_L), this,
                             [this] { showList(m_list->isHidden()); });
    m_toggleList->setObjectName("toggleList");
}

QWidget* TablesTab::makeListTools()
{
    QLineEdit* filter = m_list->makeFilter(tr("Filter the tables"));
    // The subtabs always show a row that can be seen to be selected.
    connect(filter, &QLineEdit::textChanged, this, [this] {
        if (m_list->selectedRows(1).isEmpty())
            m_list->selectRow(0);
        m_list->scrollTo(m_list->currentIndex().siblingAtColumn(0));
    });
    filter->setFixedWidth(fontMetrics().horizontalAdvance(filter->placeholderText()) + 3 * fontMetrics().height());
    QToolButton* more = menuButton(tr("Edit"), "tableCommands");
    more->menu()->addActions({m_edit, m_scripts, m_run, m_pause, m_resume, m_remove, m_list->exportAction()});
    QToolButton* add = quietButton({}, "addTablesButton");
    add->setDefaultAction(m_add);
    auto* tools = new QWidget;
    tools->setLayout(rowOf({filter, add, more}));
    tools->layout()->setContentsMargins(0, 6, 8, 2);
    tools->layout()->setSpacing(2);
    return tools;
}

void TablesTab::resizeEvent(QResizeEvent*)
{
    const bool isShort = height() < 36 * fontMetrics().height();
    if (std::exchange(m_isShort, isShort) != isShort)
        showList(!isShort);
    fitList();
}

void TablesTab::makeRoomForDetail()
{
    if (m_isShort)
        showList(false);
}

void TablesTab::showList(bool shown)
{
    m_list->setVisible(shown);
    m_listTools->setVisible(shown);
    m_subtabs->setMaximumHeight(shown && m_isShort ? m_subtabs->tabBar()->sizeHint().height() : QWIDGETSIZE_MAX);
    m_collapse->setIcon(QIcon(shown ? ":/icons/up.svg" : ":/icons/down.svg"));
    m_collapse->setToolTip(shown ? tr("Hide the list, to give this table the room (Ctrl+L).")
                                 : tr("Show the list of tables (Ctrl+L)."));
}

/// Only when its rows or its room have changed, since the user may have dragged it to another height.
void TablesTab::fitList()
{
    const int wanted = m_list->heightWithin(height() / 5);
    if (std::exchange(m_fittedHeight, wanted) != wanted)
        m_splitter->setSizes({wanted, std::max(m_splitter->height() - wanted - 1, 1)});
}

void TablesTab::showTable(const QString& table)
{
    m_workspace.setCurrentTable(table);
    showWindowSubtab();
}

void TablesTab::showWindowSubtab()
{
    m_subtabs->setCurrentIndex(0);
    makeRoomForDetail();
}

void TablesTab::verifySelected()
{
    m_subtabs->setCurrentWidget(m_verify);
    m_verify->verify(selectedTables());
}

void TablesTab::verifyAll()
{
    m_subtabs->setCurrentWidget(m_verify);
    m_verify->verifyAll();
}

QString TablesTab::helpPage() const
{
    return std::array{"console.md#tables", "windows.md",       "loading.md",     "image-tables.md",
                      "verify.md#advice",  "verify.md#verify", "verify.md#trace"}
        .at(m_subtabs->currentIndex());
}

QStringList TablesTab::draftedTables() const
{
    return m_settings->draftedTables();
}

QStringList TablesTab::selectedTables() const
{
    QStringList names;
    for (const int row : m_list->selectedCellRows())
        names << m_workspace.project().tables.at(row).name;
    return names.isEmpty() && m_workspace.currentTable() ? QStringList(m_workspace.currentTable()->name) : names;
}

void TablesTab::setPaused(bool paused)
{
    m_workspace.editOrAnnounce(paused ? tr("pausing tables") : tr("resuming tables"), [&](Project& project) {
        for (const QString& name : selectedTables())
            project.table(name).paused = paused;
    });
}

void TablesTab::followWorkspace()
{
    const auto& tables = m_workspace.project().tables;
    m_add->setEnabled(!m_workspace.isReadOnly());
    m_remove->setEnabled(!m_workspace.isReadOnly());
    m_edit->setEnabled(!m_workspace.isReadOnly());
    m_run->setEnabled(m_workspace.canWrite());
    m_pause->setEnabled(!m_workspace.isReadOnly());
    m_resume->setEnabled(!m_workspace.isReadOnly() && std::ranges::any_of(tables, &TableDefinition::paused));
    if (tables.empty()) {
        m_state->showEmpty(tr("This project has no tables yet"),
                           tr("Pick them from the source's catalogue. Their keys and delta columns are detected."),
                           m_workspace.isReadOnly() ? QString() : tr("Add tables…"), [this] { addTables(); });
        return;
    }
    m_state->showContent();
    m_list->setEmptyText(tr("No table matches the filter."));
    m_list->fitColumns();
    fitList();
    if (!m_workspace.currentTable())
        m_workspace.setCurrentTable(tables.front().name);
    const QString name = m_workspace.currentTable()->name;
    m_collapse->setText(m_collapse->fontMetrics()
                            .elidedText(name, Qt::ElideMiddle, 26 * m_collapse->fontMetrics().averageCharWidth())
                            .replace('&', "&&"));
    const int row = int(m_workspace.currentTable() - tables.data());
    if (row != m_list->currentCellRow())
        m_list->setCurrentIndex(m_list->shownIndex(row));
}

void TablesTab::addTables()
{
    openOnce(new AddTablesDialog(m_workspace, this));
}

void TablesTab::removeTables()
{
    const QStringList names = selectedTables();
    const auto remove = [this, names] {
        const Project before = m_workspace.project();
        const bool isRemoved = m_workspace.editOrAnnounce(tr("removing tables"), [&](Project& project) {
            for (const QString& name : names)
                project.remove(name);
        });
        // The removal can still be undone, so their work tables are left to the next run.
        if (isRemoved)
            m_workspace.writeAndTell([before, names](const Project&, const Cancellation& cancellation) {
                return valuesLeftBehind(before, names, cancellation).mid(0, 3).join(' ');
            });
    };
    QStringList imaged = names;
    imaged.removeIf([this](const QString& name) { return !m_workspace.project().table(name).usesImages(); });
    if (imaged.isEmpty()) {
        remove();
        return;
    }
    confirm(this, tr("Remove %1 from the project?").arg(firstFew(names)),
            tr("The triggers and image tables of %1 stay in the source, and go on noting deletes, until the undo "
               "script is applied.")
                .arg(firstFew(imaged)),
            {{tr("Show the undo script"), QMessageBox::ActionRole,
              [this, imaged] { openOnce(new ScriptsDialog(m_workspace, imaged, this, ScriptAction::Drop)); }},
             {tr("Remove"), QMessageBox::DestructiveRole, remove}});
}

void TablesTab::showScripts()
{
    openOnce(new ScriptsDialog(m_workspace, selectedTables(), this));
}

} // namespace dd
