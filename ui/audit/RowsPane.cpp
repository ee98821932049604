#include "ui/audit/RowsPane.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/audit/RowInspector.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/StatePane.h"

#include <QComboBox>
#include <QHeaderView>

namespace dd {

namespace {

Cell fateCell(Fate fate)
{
    const Health health = healthOf(fate);
    return Cell::label(healthSymbol(health) + ' ' + fateLabel(fate), health);
}

/// For a row that the search has found in the source alone.
CellModel::Cells cellsOfTraced(const TracedRow& row, const QStringList& columns)
{
    CellModel::Cells cells{fateCell(row.fate)};
    for (const QString& column : columns) {
        const Value* value = row.source.value().find(column);
        cells.push_back(value ? Cell(*value) : Cell::label({}));
    }
    return cells;
}

} // namespace

RowsPane::RowsPane(Workspace& workspace)
    : m_workspace(workspace), m_column(new QComboBox), m_value(filterEdit("rowValue", tr("Find a row by its value"))),
      m_asOfPart(new QWidget), m_asOf(lineEdit("rowsAsOf", tr("As of"), tr("now"))), m_range(hintLabel({}, "rowRange")),
      m_previous(button("‹", "previousRows", this, [this] { turnPage(-1); })),
      m_next(button("›", "nextRows", this, [this] { turnPage(1); })),
      m_grid(new CellGrid("rows", tr("The rows of the warehouse table"))),
      m_inspector(new RowInspector(workspace, "rowInspector"))
{
    m_previous->setAccessibleName(tr("The previous page"));
    m_next->setAccessibleName(tr("The next page"));
    m_range->setWordWrap(false);
    m_grid->setSortingEnabled(false); // The warehouse sorts, since the grid has only one page.
    m_grid->horizontalHeader()->setSortIndicatorShown(true);
    m_grid->horizontalHeader()->setSectionsClickable(true);
    QToolButton* exports = quietButton(tr("Export this page…"), "exportPage");

    auto* listing = new QWidget;
    auto* inner = new QVBoxLayout(listing);
    inner->setContentsMargins({});
    inner->addWidget(m_grid, 1);
    inner->addLayout(rowOf({m_previous, m_next, m_range, nullptr, exports}));
    m_state = new StatePane(listing);

    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins(16, 10, 12, 8);
    stack->addLayout(makeSearch());
    stack->addWidget(m_state, 1);
    setLayout(rowOf({m_inspector->beside(content)}));
    layout()->setContentsMargins({});

    connect(exports, &QToolButton::clicked, m_grid->exportAction(), &QAction::trigger);
    connect(
        m_grid->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int section, Qt::SortOrder order) {
            m_query.sortColumn = m_columns.value(section - (m_grid->model()->columnCount() - int(m_columns.size())));
            m_query.descending = order == Qt::DescendingOrder;
            m_query.first = 0;
            read();
        });
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RowsPane::inspectRow);
    connect(m_grid, &CellGrid::clicked, this, &RowsPane::inspectRow);
    connect(&workspace, &Workspace::currentTableChanged, this, &RowsPane::reset);
    connect(&workspace, &Workspace::statusChanged, this, &RowsPane::offerColumns);
    connect(&workspace, &Workspace::abilitiesChanged, this, &RowsPane::read);
    connect(&workspace.watch(), &RunWatch::runEnded, this, &RowsPane::read);
    connect(&workspace.document(), &ProjectDocument::changed, this,
            [this] { m_isRead = false; }); // A column may be private now.
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { m_state->showFailure(error.text(), [this] { read(); }); });
}

QLayout* RowsPane::makeSearch()
{
    m_column->setObjectName("rowColumn");
    m_column->setAccessibleName(tr("The column to search"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_column->setMinimumContentsLength(14);
    m_value->setToolTip(tr("The whole value. The source is searched too, so a missing row is found and explained."));
    m_asOf->setToolTip(tr("The rows as they were at the end of this day, or at this time, by this machine's clock."));
    m_asOf->setMaximumWidth(fontMetrics().horizontalAdvance("0000-00-00 00:00000000"));
    addCalendar(m_asOf);
    m_asOfPart->setLayout(rowOf({nullptr, labelFor(tr("As of"), m_asOf), m_asOf}));
    m_asOfPart->layout()->setContentsMargins({});

    connect(m_value, &QLineEdit::returnPressed, this, &RowsPane::searchAsTyped);
    connect(m_asOf, &QLineEdit::editingFinished, this, &RowsPane::searchAsTyped);
    connect(m_value, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty())
            searchAsTyped();
    });
    return rowOf(
        {m_column, m_value, button(tr("Find"), "findRow", this, &RowsPane::searchAsTyped), nullptr, m_asOfPart});
}

void RowsPane::showEvent(QShowEvent*)
{
    offerColumns();
    if (!m_isRead)
        read();
}

void RowsPane::reset()
{
    m_query = {.table = m_workspace.preview().whatIf().table};
    m_value->clear();
    m_asOf->clear();
    m_column->clear();
    const QSignalBlocker quiet(m_grid->horizontalHeader());
    m_grid->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    offerColumns();
    read();
}

/// The first choice is the key, if the table has one.
void RowsPane::offerColumns()
{
    const TableDefinition* table = m_workspace.currentTable();
    const TableStatus* status = m_workspace.currentStatus();
    if (!table)
        return;
    QStringList choices = status ? namesOf(status->columns) : QStringList();
    if (!table->key.isEmpty()) {
        choices.removeAll(table->key.join(", "));
        choices.prepend(table->key.join(", "));
    }
    offerChoices(m_column, choices);
    m_asOfPart->setVisible(table->history.has_value());
    if (!table->history) {
        m_asOf->clear();
        m_query.asOf.clear();
    }
}

void RowsPane::search(const std::vector<TraceTerm>& terms)
{
    QStringList columns;
    QStringList values;
    for (const TraceTerm& term : terms) {
        columns << term.column;
        values << term.value;
    }
    m_column->setCurrentIndex(std::max(m_column->findText(columns.join(", ")), 0));
    m_value->setText(values.join(", "));
    m_asOf->clear();
    m_query = {.table = m_query.table, .terms = terms};
    read();
}

void RowsPane::searchAsTyped()
{
    const TableDefinition& table = *m_workspace.currentTable();
    const QString value = m_value->text().trimmed();
    const bool isByKey = !table.key.isEmpty() && m_column->currentIndex() == 0;
    m_query.terms.clear();
    if (!value.isEmpty())
        m_query.terms = isByKey ? termsOfKey(table, value) : std::vector<TraceTerm>{{m_column->currentText(), value}};
    m_query.asOf = m_asOf->text().trimmed();
    m_query.first = 0;
    read();
}

void RowsPane::turnPage(int pages)
{
    m_query.first = std::max<qint64>(m_query.first + pages * m_query.most, 0);
    read();
}

void RowsPane::read()
{
    m_job.drop();
    m_inspector->dismiss();
    m_isRead = isVisible() && m_workspace.currentTable() && !m_workspace.isWriting();
    if (!m_isRead)
        return m_state->showEmpty({}, tr("The rows follow when the run has ended."));

    const bool asksSource = !m_query.terms.empty() && m_query.asOf.isEmpty() && m_query.first == 0;
    m_state->showLoading(asksSource ? tr("Searching both databases…")
                                    : tr("Reading %1…").arg(m_workspace.currentTable()->targetName()));
    m_job.start(
        [project = m_workspace.project(), query = m_query, asksSource](const Job::Link& link) {
            return Found{TargetPage::read(project, query, link.cancellation),
                         asksSource ? Trace::find(project, query.table, query.terms, {}, link.cancellation) : Trace()};
        },
        [this](const Found& found) { showRows(found); });
}

void RowsPane::showRows(const Found& found)
{
    const TargetPage& page = found.page;
    const std::vector<TracedRow>& traced = found.trace.rows;
    m_columns = page.exists || traced.empty() ? page.columns : traced.front().columns();
    m_keys.clear();
    std::vector<CellModel::Cells> rows;
    for (const TracedRow& row : traced) {
        const bool isOnALaterPage = page.hasMore && row.warehouse;
        if (row.source && !isOnALaterPage && std::ranges::find(page.keys, row.key) == page.keys.end()) {
            rows.push_back(cellsOfTraced(row, m_columns));
            m_keys.push_back(row.key);
        }
    }
    const qint64 onlyInSource = std::ssize(rows);
    for (std::size_t i = 0; i < page.rows.size(); ++i) {
        CellModel::Cells& cells = rows.emplace_back(page.rows[i].begin(), page.rows[i].end());
        m_keys.push_back(page.keys[i]);
        const bool isDeleted = page.isDeleted(page.rows[i]);
        for (Cell& cell : cells)
            cell.isStruck = isDeleted;
        if (const auto known = std::ranges::find(traced, page.keys[i], &TracedRow::key); !traced.empty())
            cells.insert(cells.begin(), known == traced.end() ? Cell::label({}) : fateCell(known->fate));
    }
    if (rows.empty())
        return showAbsence(found);

    QStringList notes;
    if (!page.rows.empty())
        notes << tr("Rows %1 to %2.").arg(number(m_query.first + 1), number(m_query.first + std::ssize(page.rows)));
    if (onlyInSource > 0)
        notes << tr("Found only in the source: %1.").arg(number(onlyInSource));
    if (found.trace.hasMore)
        notes << tr("Only %1 were looked up in the source.").arg(number(Trace::mostRows));
    m_range->setText(notes.join(' '));
    m_previous->setEnabled(m_query.first > 0);
    m_next->setEnabled(page.hasMore);

    m_grid->setRows({}, {});
    m_grid->setRows((traced.empty() ? QStringList() : QStringList(tr("Result"))) + m_columns, std::move(rows));
    m_state->showContent();
    if (m_keys.size() == 1 && !traced.empty())
        m_grid->selectRow(0);
}

void RowsPane::showAbsence(const Found& found)
{
    const TableDefinition& table = *m_workspace.currentTable();
    if (!found.trace.rows.empty() && found.trace.rows.front().fate != Fate::NeverExisted)
        m_state->showEmpty(fateLabel(found.trace.rows.front().fate), found.trace.rows.front().story, tr("Inspect it"),
                           [this] {
                               m_inspector->inspect({m_query.table, m_query.terms});
                           });
    else if (!found.trace.rows.empty())
        m_state->showEmpty(tr("No row matches"), found.trace.rows.front().story);
    else if (!found.page.exists)
        m_state->showEmpty(
            tr("The warehouse has no %1 yet").arg(m_query.asOf.isEmpty() ? table.targetName() : table.historyName()),
            tr("The table's next run makes it."));
    else if (!m_query.asOf.isEmpty())
        m_state->showEmpty(
            tr("No row matches"),
            tr("The history has none for that time. It begins with the first run after it was turned on."));
    else
        m_state->showEmpty({}, tr("%1 has no rows.").arg(table.targetName()));
}

void RowsPane::inspectRow()
{
    if (const int row = m_grid->currentCellRow(); row >= 0 && row < std::ssize(m_keys))
        m_inspector->inspect(m_query.table, m_keys[row]);
}

} // namespace dd
