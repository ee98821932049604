#include "ui/execution/RunRowsPane.h"

#include "ui/audit/RowInspector.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/StatePane.h"

namespace dd {
namespace {

constexpr qint64 mostListed = 10'000;

CellModel::Cells writtenRowCells(const RunRows& rows, const RunRows::Entry& entry)
{
    const bool isLost = entry.laterRun > 0 && !entry.isFromHistory;
    CellModel::Cells cells{Cell::label(entry.stateText(), isLost ? std::optional(Health::Warning) : std::nullopt)};
    for (const Value& value : entry.values) {
        const bool isUnknown =
            !entry.hasValues()
            || (entry.isFromHistory && rows.notInHistory.contains(rows.columns.at(std::ssize(cells) - 1)));
        Cell& cell = cells.emplace_back(!isUnknown || !value.isNull() ? Cell(value) : Cell::label({}));
        if (!entry.hasValues()) // Its key is on record as text.
            value.text().toLongLong(&cell.numeric);
    }
    return cells;
}

} // namespace

RunRowsPane::RunRowsPane(Workspace& workspace)
    : m_workspace(workspace), m_summary(plainLabel({}, "runRowsSummary")),
      m_grid(new CellGrid("runRows", tr("The rows that the run wrote"))),
      m_inspector(new RowInspector(workspace, "runRowInspector"))
{
    m_summary->setWordWrap(true);
    m_grid->setEmptyText(tr("There is no row to list."));
    QToolButton* exports = quietButton(tr("Export"), "exportRunRows");
    connect(exports, &QToolButton::clicked, m_grid->exportAction(), &QAction::trigger);
    QHBoxLayout* top = rowOf({m_summary, m_grid->makeFilter(tr("Filter the rows")), exports});
    top->setContentsMargins(8, 8, 0, 2);
    top->setStretch(0, 1);
    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->setContentsMargins({});
    inner->setSpacing(2);
    inner->addLayout(top);
    inner->addWidget(m_grid, 1);
    m_state = new StatePane(m_inspector->beside(content));
    setLayout(rowOf({m_state}));
    layout()->setContentsMargins({});

    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RunRowsPane::inspectRow);
    connect(m_grid, &CellGrid::clicked, this, &RunRowsPane::inspectRow);
    const auto readAgain = [this] {
        m_isRead = false;
        read();
    };
    connect(&workspace, &Workspace::abilitiesChanged, this, readAgain);
    connect(&m_job, &Job::failed, this,
            [this, readAgain](const Error& error) { m_state->showFailure(error.text(), readAgain); });
}

void RunRowsPane::showTask(qint64 run, const TableReport* task)
{
    const bool isRepair = task && task->isTask && task->counts.extracted + task->counts.deleted > 0;
    const QString target =
        run != 0 && task && task->hasLoaded() && (!task->isTask || isRepair) ? task->checkpointKey() : QString();
    const bool wasUnloaded = task && !task->isTask && task->hasEnded() && !task->hasLoaded();
    m_isRead = m_isRead && std::tie(run, target, wasUnloaded) == std::tie(m_run, m_target, m_wasUnloaded);
    std::tie(m_run, m_target, m_wasUnloaded) = std::tie(run, target, wasUnloaded);
    read();
}

void RunRowsPane::read()
{
    if (m_isRead)
        return;
    m_job.drop();
    m_inspector->dismiss();
    m_isRead = isVisible();
    if (!isVisible())
        return;
    const auto& tables = m_workspace.project().tables;
    const auto table = std::ranges::find_if(
        tables, [this](const TableDefinition& each) { return sameName(each.checkpointKey(), m_target); });
    if (m_workspace.isWriting()) {
        m_state->showEmpty({}, tr("The rows follow when the run has ended."));
    } else if (m_wasUnloaded) {
        m_state->showEmpty({}, tr("This task loaded nothing, so its target stayed as it was."));
    } else if (table == tables.end()) {
        m_state->showEmpty({}, tr("Select a task that has loaded one of the project's tables, to see its rows."));
    } else {
        m_table = table->name;
        m_state->showLoading(tr("Reading %1…").arg(m_target));
        m_job.start(
            [project = m_workspace.project(), run = m_run, name = m_table](const Job::Link& link) {
                return RunRows::read(project, run, name, mostListed, link.cancellation);
            },
            [this](const RunRows& rows) { showRows(rows); });
    }
}

void RunRowsPane::showRows(const RunRows& rows)
{
    const bool isCut = std::ssize(rows.entries) == mostListed;
    m_summary->setText(rows.summary()
                       + (isCut ? ' ' + tr("The first %1 are listed.").arg(number(mostListed)) : QString()));
    std::vector<CellModel::Cells> cells;
    m_keys.clear();
    for (const RunRows::Entry& entry : rows.entries) {
        cells.push_back(writtenRowCells(rows, entry));
        const qsizetype naming = std::min<qsizetype>(4, std::ssize(entry.values));
        m_keys.push_back(entry.key.isEmpty() ? textsOfKey(std::span(entry.values).first(naming)) : entry.key);
    }
    m_grid->setRows({}, {});
    m_grid->setRows(QStringList(tr("Now")) + rows.columns, std::move(cells));
    m_state->showContent();
}

void RunRowsPane::inspectRow()
{
    if (const int row = m_grid->currentCellRow(); row >= 0 && row < std::ssize(m_keys))
        m_inspector->inspect(m_table, m_keys[row]);
}

} // namespace dd
