#include "ui/tables/TableSidebar.h"

#include "models/viewmodels/TableListModel.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/SideList.h"

#include <QLineEdit>

namespace dd {

namespace {

SideList::Line lineOfTable(const Workspace& workspace, const QString& name)
{
    SideList::Line line{.text = name, .tip = name};
    if (const auto health = workspace.healthOf(name)) {
        const StatusMark mark = StatusMark::of(*health);
        line.symbol = mark.symbol;
        line.health = mark.tone;
        line.tip += '\n' + mark.text;
    }
    const TableDefinition* table = workspace.project().findExactly(name);
    if (const PreviewSummary* summary = table ? workspace.summaryOf(*table) : nullptr)
        line.count = number(summary->loads());
    return line;
}

} // namespace

TableSidebar::TableSidebar(Workspace& workspace)
    : m_workspace(workspace), m_filter(filterEdit("sidebarFilter", tr("Filter the tables"))),
      m_list(new SideList("sidebar", tr("The project's tables"), false))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    setMinimumWidth(16 * fontMetrics().averageCharWidth());
    QPushButton* back = asLink(button("‹ " + tr("All tables"), "allTables", this, &TableSidebar::overviewWanted));
    back->setShortcut(QKeySequence::Back);
    m_filter->setMaximumWidth(QWIDGETSIZE_MAX);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 12, 8, 0);
    layout->setSpacing(8);
    layout->addWidget(back);
    layout->addWidget(m_filter);
    layout->addWidget(m_list, 1);

    m_pause.setSingleShot(true);
    m_pause.setInterval(100);
    connect(&m_pause, &QTimer::timeout, this, &TableSidebar::fill);
    const auto fillSoon = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&workspace.previewSummaries(), &PreviewSummaries::changed, this, fillSoon);
    connect(&workspace.document(), &ProjectDocument::changed, this, fillSoon);
    connect(&workspace, &Workspace::statusChanged, this, fillSoon);
    connect(&workspace, &Workspace::currentTableChanged, this, fillSoon);
    connect(m_filter, &QLineEdit::textChanged, this, &TableSidebar::fill);
    connect(m_list, &SideList::chosen, this, [this](int row) { m_workspace.setCurrentTable(m_entries.at(row).text); });
}

void TableSidebar::fill()
{
    if (!isVisible())
        return;
    std::vector<std::pair<Urgency, QString>> tables;
    for (const TableDefinition& table : m_workspace.project().tables) {
        if (table.name.contains(m_filter->text().trimmed(), Qt::CaseInsensitive))
            tables.emplace_back(urgencyOf(m_workspace, table), table.name);
    }
    std::ranges::stable_sort(tables, {}, &std::pair<Urgency, QString>::first);

    m_entries.clear();
    int current = -1;
    std::optional<bool> wasFine;
    for (const auto& [urgency, name] : tables) {
        const bool isFine = urgency == Urgency::Fine;
        if (wasFine != isFine)
            m_entries.push_back({!isFine ? tr("Needs attention") : wasFine ? tr("Other tables") : tr("Tables"), true});
        wasFine = isFine;
        if (name == m_workspace.preview().whatIf().table)
            current = int(m_entries.size());
        m_entries.push_back({name});
    }
    const auto makeLine = [this](int row) {
        const Entry entry = row < std::ssize(m_entries) ? m_entries[row] : Entry();
        return entry.isHeading ? SideList::Line{.text = entry.text, .isHeading = true}
                               : lineOfTable(m_workspace, entry.text);
    };
    m_list->setLines(int(m_entries.size()), makeLine, current);
}

} // namespace dd
