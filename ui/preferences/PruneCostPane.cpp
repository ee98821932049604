#include "ui/preferences/PruneCostPane.h"

#include "models/core/Result.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"

namespace dd {
namespace {

CellModel::Cells costOf(const Project& project, const TableDefinition& table, const Cancellation& cancellation)
{
    CellModel::Cells cells{Cell::label(table.name)};
    const auto error = errorOf([&] {
        const PreviewPtr preview = buildPreview(project, {table.name}, cancellation);
        const Window& window = preview->window;
        if (window.isFull()) {
            cells.push_back(Cell::label(tr("full load next")));
            return;
        }
        const VerdictCounts counts = preview->counts(window);
        cells.insert(cells.end(), {Cell::count(preview->reread(window)), Cell::count(counts[Verdict::Late]),
                                   Cell::count(counts[Verdict::Missed])});
        if (counts[Verdict::Missed] > 0)
            cells.back().tone = Health::Bad;
    });
    if (error)
        cells.push_back(Cell::label(error->text(), Health::Bad));
    return cells;
}

} // namespace

PruneCostPane::PruneCostPane(Workspace& workspace)
    : m_workspace(workspace), m_grid(new CellGrid("pruneCost", tr("What Prune Days costs and rescues")))
{
    QPushButton* start = button(tr("Measure"), "measureCost", this, &PruneCostPane::measure);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(rowOf({headingLabel(tr("Cost and benefit per table"), 1), nullptr, start}));
    layout->addWidget(m_grid, 1);
    connect(&workspace.document(), &ProjectDocument::changed, this, &PruneCostPane::forget);
    connect(&workspace, &Workspace::abilitiesChanged, this, [this, start] {
        start->setEnabled(!m_workspace.isWriting());
        forget();
    });
    forget();
}

void PruneCostPane::forget()
{
    m_job.drop();
    m_rows.clear();
    m_grid->setEmptyText(tr("Measure reads the window of every table that follows Prune Days."));
    showRows();
}

void PruneCostPane::measure()
{
    forget();
    m_grid->setEmptyText(tr("Reading the tables…"));
    m_job.start(
        [this, project = m_workspace.project()](const Job::Link& link) {
            for (const TableDefinition& table : project.tables) {
                if (table.followsPruneDays())
                    link.post([this, cells = costOf(project, table, link.cancellation)] {
                        m_rows.push_back(cells);
                        showRows();
                    });
            }
        },
        [this] { m_grid->setEmptyText(tr("No table follows Prune Days.")); });
}

void PruneCostPane::showRows()
{
    m_grid->setRows(
        {tr("Table"), tr("Read again"), tr("Late", "a column of counts"), tr("Missed", "a column of counts")}, m_rows);
}

} // namespace dd
