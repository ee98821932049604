#include "ui/execution/RunRowsPane.h"

#include "ui/audit/RowInspector.h"
#include "ui/timeline/VerdictChips.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/StatePane.h"

namespace dd {
namespace {

constexpr qint64 mostListed = 10'000;

/// The key comes first, and then the columns that changed, so that they are in view however wide the table is.
QList<qsizetype> columnOrderOf(const RunRows& rows, const QStringList& key)
{
    QStringList names = key;
    for (const ColumnChange& change : rows.changedColumns)
        names << change.column;
    QList<qsizetype> order;
    for (const QString& name : withNames({}, names + rows.columns)) {
        const auto column =
            std::ranges::find_if(rows.columns, [&](const QString& each) { return sameName(each, name); });
        if (column != rows.columns.end())
            order << column - rows.columns.begin();
    }
    for (qsizetype column = 0; column < rows.columns.size(); ++column) { // Two names may differ only in case.
        if (!order.contains(column))
            order << column;
    }
    return order;
}

CellModel::Cells writtenRowCells(const RunRows& rows, const RunRows::Entry& entry, const QList<qsizetype>& order)
{
    CellModel::Cells cells{Cell::label(
        entry.verdict ? verdictSymbol(*entry.verdict) + ' ' + verdictLabel(*entry.verdict) : tr("Written"))};
    for (const qsizetype column : order) {
        const auto [earlier, value] = rows.cellOf(entry, column);
        Cell& cell = cells.emplace_back(value ? Cell(*value) : Cell::label({}));
        if (earlier) {
            cell.shown =
                Cell(*earlier).data(Qt::DisplayRole).toString() + " → " + cell.data(Qt::DisplayRole).toString();
            cell.differs = true;
        }
        if (value && !entry.hasValues && !value->isNumber()) // An earlier release put its key on record as text.
            value->text().toLongLong(&cell.numeric);
    }
    const bool isLost = entry.laterRun > 0 && !entry.hasValues;
    cells.push_back(Cell::label(entry.stateText(), isLost ? std::optional(Health::Warning) : std::nullopt));
    return cells;
}

VerdictCounts verdictCountsOf(const TableReport& task)
{
    const LoadCounts& counts = task.attemptedCounts();
    VerdictCounts verdicts;
    verdicts[Verdict::New] = counts.inserted;
    verdicts[Verdict::Changed] = counts.updated;
    verdicts[Verdict::Late] = counts.late;
    verdicts[Verdict::Deleted] = counts.deleted;
    return verdicts;
}

} // namespace

RunRowsPane::RunRowsPane(Workspace& workspace)
    : m_workspace(workspace), m_summary(plainLabel({}, "runRowsSummary")),
      m_chips(new VerdictChips(VerdictChips::Purpose::PastRun)),
      m_grid(new CellGrid("runRows", tr("The rows that the run wrote"))),
      m_inspector(new RowInspector(workspace, "runRowInspector"))
{
    m_summary->setWordWrap(true);
    m_grid->setEmptyText(tr("There is no row to list."));
    QToolButton* exports = quietButton(tr("Export"), "exportRunRows");
    connect(exports, &QToolButton::clicked, m_grid->exportAction(), &QAction::trigger);
    QHBoxLayout* top = rowOf({m_chips, m_grid->makeFilter(tr("Filter the rows")), exports});
    top->setContentsMargins(8, 8, 0, 2);
    top->setStretch(0, 1);
    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->setContentsMargins({});
    inner->setSpacing(2);
    inner->addLayout(top);
    m_summary->setContentsMargins(8, 2, 0, 2);
    inner->addWidget(m_summary);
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
    connect(m_chips, &VerdictChips::choiceChanged, this, readAgain);
    connect(&m_job, &Job::failed, this,
            [this, readAgain](const Error& error) { m_state->showFailure(error.text(), readAgain); });
}

void RunRowsPane::showTask(qint64 run, const TableReport* task)
{
    const bool hasRows = task && (task->hasLoaded() || task->held) && (!task->isTask || task->correction());
    const QString target = run != 0 && hasRows ? task->checkpointKey() : QString();
    const bool wasUnloaded = task && !task->isTask && task->hasEnded() && !hasRows;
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
            [project = m_workspace.project(), run = m_run, name = m_table,
             only = m_chips->firstChosen()](const Job::Link& link) {
                return RunRows::read(project, run, name, mostListed, link.cancellation, only);
            },
            [this](const RunRows& rows) { showRows(rows); });
    }
}

void RunRowsPane::showRows(const RunRows& rows)
{
    const qint64 listed = std::ssize(rows.entries);
    const bool isCut =
        listed == mostListed || (rows.load.held && !m_chips->firstChosen() && listed > 0 && listed < rows.total());
    QStringList sentences{rows.summary()};
    if (!rows.changedColumns.empty())
        sentences << tr("Changed columns: %1.").arg(rows.changedColumns.message(6).text());
    if (isCut)
        sentences << tr("The first %1 are listed.").arg(number(listed));
    m_summary->setText(sentences.join(' '));
    m_chips->setCounts(verdictCountsOf(rows.load));
    const TableDefinition* table = m_workspace.project().find(m_table);
    const QList<qsizetype> order = columnOrderOf(rows, table ? table->key : QStringList());
    QStringList headers{tr("Result")};
    for (const qsizetype column : order)
        headers << rows.columns[column];
    std::vector<CellModel::Cells> cells;
    m_keys.clear();
    for (const RunRows::Entry& entry : rows.entries) {
        cells.push_back(writtenRowCells(rows, entry, order));
        const qsizetype naming = std::min<qsizetype>(4, std::ssize(entry.values));
        m_keys.push_back(entry.key.isEmpty() ? textsOfKey(std::span(entry.values).first(naming)) : entry.key);
    }
    m_grid->setRows({}, {});
    m_grid->setRows(headers << tr("Now"), std::move(cells));
    m_state->showContent();
}

void RunRowsPane::inspectRow()
{
    if (const int row = m_grid->currentCellRow(); row >= 0 && row < std::ssize(m_keys))
        m_inspector->inspect(m_table, m_keys[row]);
}

} // namespace dd
