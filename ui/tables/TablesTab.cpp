#include "ui/tables/TablesTab.h"

#include "ui/audit/RowsPane.h"
#include "ui/audit/VerifyPane.h"
#include "ui/settings/SettingsPane.h"
#include "ui/tables/OverviewPage.h"
#include "ui/tables/TablePage.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TabPages.h"

namespace dd {

TablesTab::TablesTab(Workspace& workspace)
    : m_workspace(workspace), m_overview(new OverviewPage(workspace)),
      m_table(new TablePage(workspace, m_overview->commands().mid(2))),
      m_findings(new VerifyPane(workspace, VerifyPane::Scope::SeveralTables))
{
    addWidget(m_overview);
    addWidget(m_table);
    addWidget(makeFindingsPage());

    connect(m_table, &TablePage::overviewWanted, this, &TablesTab::showOverview);
    connect(&workspace, &Workspace::tableWanted, this,
            [this](const QString& table) { openTable(table, TablePage::NextRun); });
    connect(&workspace, &Workspace::findingsWanted, this,
            [this](const QString& table) { openTable(table, TablePage::Verify); });
    connect(&workspace, &Workspace::verifyWanted, this, [this](const QString& table) { verify({table}); });
    connect(&workspace, &Workspace::settingsWanted, this, [this](const QString& table, const QString& setting) {
        openTable(table, TablePage::Settings);
        m_table->settings().showSetting(setting);
    });
    connect(&workspace, &Workspace::rowsWanted, this,
            [this](const QString& table, const std::vector<TraceTerm>& terms) {
                openTable(table, TablePage::Rows);
                m_table->rows().search(terms);
            });
    connect(&workspace.document(), &ProjectDocument::changed, this, [this] {
        if (currentWidget() == m_table && !m_workspace.currentTable())
            showOverview();
    });
}

QWidget* TablesTab::makeFindingsPage()
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(12, 12, 12, 0);
    layout->addWidget(asLink(button("‹ " + tr("All tables"), "leaveFindings", this, &TablesTab::showOverview)));
    layout->addWidget(m_findings, 1);
    return page;
}

void TablesTab::showOverview()
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    setCurrentWidget(m_overview);
    if (hadFocus)
        m_overview->setFocus();
    emit opened();
}

bool TablesTab::showsOverview() const
{
    return currentWidget() == m_overview;
}

void TablesTab::openTable(const QString& table, int subtab)
{
    m_workspace.setCurrentTable(table);
    if (!m_workspace.currentTable())
        return;
    m_table->subtabs().setCurrentIndex(subtab);
    setCurrentWidget(m_table);
    emit opened();
}

QString TablesTab::likelyTable() const
{
    const QStringList chosen = m_overview->chosenTables();
    if (!chosen.isEmpty())
        return chosen.first();
    return m_workspace.currentTable() ? m_workspace.currentTable()->name : m_workspace.project().tables.at(0).name;
}

void TablesTab::verify(const QStringList& tables)
{
    if (tables.size() == 1) {
        openTable(tables.first(), TablePage::Verify);
        return m_table->verify().verify(tables);
    }
    setCurrentWidget(m_findings->parentWidget());
    emit opened();
    m_findings->verify(tables);
}

void TablesTab::verifyChosen()
{
    const QStringList chosen = m_overview->chosenTables();
    chosen.isEmpty() ? verifyAll() : verify(chosen);
}

void TablesTab::verifyAll()
{
    QStringList tables;
    for (const TableDefinition& table : m_workspace.project().tables)
        tables << table.name;
    verify(tables);
}

void TablesTab::finishEditing(const std::function<void()>& then)
{
    m_workspace.applyWhatIf();
    m_table->settings().finishEditing(then);
}

std::vector<CommandBox::Entry> TablesTab::destinations()
{
    std::vector<CommandBox::Entry> entries;
    for (const TableDefinition& table : m_workspace.project().tables)
        entries.push_back({table.name + "  →  " + table.targetName(),
                           [this, name = table.name] { openTable(name, TablePage::NextRun); }});
    if (!m_workspace.project().tables.empty()) {
        const QString table = likelyTable();
        const TabPages& subtabs = m_table->subtabs();
        for (int subtab = 0; subtab < subtabs.count(); ++subtab)
            entries.push_back(
                {subtabs.labelAt(subtab) + "  ·  " + table, [this, table, subtab] { openTable(table, subtab); }});
        for (const auto& [name, label] : m_table->settings().fields())
            entries.push_back({label + "  ·  " + tr("a setting of %1").arg(table),
                               [this, table, name = name] { emit m_workspace.settingsWanted(table, name); }});
    }
    std::ranges::move(CommandBox::entriesFor(m_overview->commands(), tr("Tables") + " › "),
                      std::back_inserter(entries));
    return entries;
}

QString TablesTab::helpPage() const
{
    if (currentWidget() != m_table)
        return showsOverview() ? "console.md#tables" : "verify.md#verify";
    return std::array{"console.md#next-run", "console.md#rows", "verify.md#verify", "image-tables.md",
                      "console.md#settings"}
        .at(m_table->subtabs().currentIndex());
}

} // namespace dd
