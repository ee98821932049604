#include "ui/preferences/PruneCostPane.h"

#include <QHeaderView>

namespace dd {

PruneCostPane::PruneCostPane(Workspace& workspace)
    : CellGrid("pruneCost", tr("What Prune Days costs and catches")), m_workspace(workspace)
{
    setEmptyText(tr("No table follows Prune Days."));
    sortOnlyWhenAsked();
    horizontalHeader()->setStretchLastSection(false);
    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &PruneCostPane::fill);
    const auto fillSoon = [this] {
        if (isVisible() && !m_pause.isActive())
            m_pause.start();
    };
    connect(&workspace.document(), &ProjectDocument::changed, this, fillSoon);
    connect(&workspace.previewSummaries(), &PreviewSummaries::changed, this, fillSoon);
    connect(&workspace, &Workspace::pruneDaysDragged, this, fillSoon);
    connect(this, &CellGrid::clicked, this, [this] { m_workspace.setCurrentTable(m_tables.value(currentCellRow())); });
}

void PruneCostPane::fill()
{
    m_tables.clear();
    for (const TableDefinition& table : m_workspace.project().tables) {
        if (table.followsPruneDays())
            m_tables << table.name;
    }
    setRows({tr("Table"), tr("Read again"), tr("Late", "a column of counts"), tr("Missed", "a column of counts")},
            m_tables.size(), [this](int row) { return makeRow(row); });
    // The counts keep their room, and a long name gives way.
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

CellModel::Cells PruneCostPane::makeRow(int row) const
{
    CellModel::Cells cells(4, Cell::label({}));
    const TableDefinition* table = m_workspace.project().findExactly(m_tables.value(row));
    const PreviewSummary* summary = table ? m_workspace.summaryOf(*table) : nullptr;
    if (const Forecast* forecast =
            summary && !summary->window.isFull() ? summary->forecastWith(m_workspace.shownOverlapOf(*table)) : nullptr)
        cells = {{},
                 Cell::count(forecast->reread),
                 Cell::alert(forecast->counts[Verdict::Late], Health::Warning),
                 Cell::alert(forecast->missed.all, Health::Bad)};
    for (Cell& cell : cells)
        cell.numeric = true;
    cells[0] = Cell::label(m_tables.value(row));
    return cells;
}

} // namespace dd
