#include "ui/execution/RefreshPane.h"

#include "models/admin/RefreshValue.h"
#include "ui/tables/SourcePrompt.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/Prompts.h"

namespace dd {

RefreshPane::RefreshPane(Workspace& workspace)
    : m_workspace(workspace), m_grid(new CellGrid("refreshDates", tr("Refresh dates"))),
      m_value(lineEdit("refreshValue", tr("New refresh value"))),
      m_set(button(tr("Set…"), "setRefresh", this, &RefreshPane::set)),
      m_reset(button(tr("Reset…"), "resetRefresh", this, &RefreshPane::reset)),
      m_accept(button(tr("Accept the source…"), "acceptSource", this, &RefreshPane::accept))
{
    m_grid->setSelectionMode(QAbstractItemView::SingleSelection);
    m_grid->setEmptyText(tr("No table is listed."));
    m_value->setFixedWidth(fontMetrics().horizontalAdvance("YYYY-MM-DD HH:MM:SS") + 3 * fontMetrics().height());
    m_calendar = addCalendar(m_value);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(rowOf({labelFor(tr("New refresh value"), m_value), m_value, m_set, m_reset, m_accept, nullptr,
                             m_grid->makeFilter(tr("Filter the tables"))}));
    layout->addWidget(m_grid, 1);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RefreshPane::enable);
    connect(m_value, &QLineEdit::textChanged, this, &RefreshPane::enable);
    connect(m_value, &QLineEdit::returnPressed, m_set, &QPushButton::click);
    connect(&workspace, &Workspace::abilitiesChanged, this, &RefreshPane::enable);
    connect(&workspace, &Workspace::statusChanged, this, &RefreshPane::fill);
    connect(&workspace.document(), &ProjectDocument::changed, this, &RefreshPane::fill);
    fill();
}

const TableDefinition* RefreshPane::selected() const
{
    const int row = m_grid->currentCellRow();
    return row >= 0 && row < std::ssize(m_workspace.project().tables) ? &m_workspace.project().tables[row] : nullptr;
}

CellModel::Cells RefreshPane::makeRow(int row) const
{
    if (row >= std::ssize(m_workspace.project().tables)) // A view may ask before fill() has heard of an edit.
        return {};
    const TableDefinition& table = m_workspace.project().tables[row];
    CellModel::Cells cells{Cell::label(table.name), Cell::label(table.targetName())};
    if (const TableStatus* status = m_workspace.statusOf(table.name)) {
        const QString nextRun =
            status->fullReason.isEmpty() ? tr("Incremental") : tr("Full load, because %1.").arg(status->fullReason);
        cells.push_back(Cell::label(status->refresh.value_or(tr("none"))));
        HealthFacts facts = status->facts;
        facts.record.evidence = {}; // Wrong rows would be the verdict, and they do not keep a table from running.
        cells.push_back(status->canRun ? Cell::label(nextRun)
                                       : Cell::label(TableHealth::of(facts).verdict, Health::Bad));
    }
    return cells;
}

void RefreshPane::fill()
{
    m_grid->setRows({tr("Table"), tr("Target"), tr("Refresh value (source time)"), tr("The next run")},
                    m_workspace.project().tables.size(), [this](int row) { return makeRow(row); });
    if (!selected())
        m_grid->setCurrentIndex(m_grid->shownIndex(0));
    enable();
}

void RefreshPane::enable()
{
    const TableDefinition* table = selected();
    const bool writable = table && table->hasWindow() && m_workspace.canWrite();
    const TableStatus* status = table ? m_workspace.statusOf(table->name) : nullptr;
    m_value->setEnabled(writable);
    m_calendar->setVisible(table && table->isTimed());
    m_set->setEnabled(writable && !m_value->text().trimmed().isEmpty());
    m_reset->setEnabled(writable && status && status->refresh);
    m_accept->setVisible(status && status->awaitsAcceptance);
    m_accept->setEnabled(m_workspace.canWrite());
    const std::array forms{tr("YYYY-MM-DD HH:MM:SS"), tr("YYYY-MM-DD"), tr("a whole number"), QString()};
    m_value->setPlaceholderText(table ? forms.at(std::size_t(table->deltaKind)) : QString());
}

void RefreshPane::set()
{
    const QString table = selected()->name;
    const QString value = m_value->text().trimmed();
    const TableStatus* status = m_workspace.statusOf(table);
    confirm(this, tr("Set the refresh value of %1 to %2?").arg(table, value),
            status && status->refresh ? tr("It is %1 now. An earlier value reads rows again. A later one skips the "
                                           "rows in between, and they will not be loaded.")
                                            .arg(*status->refresh)
                                      : tr("This initialises the table without data transfer: its target starts empty, "
                                           "and older rows will not be loaded."),
            {{tr("Set"), QMessageBox::AcceptRole, [this, table, value] {
                  m_workspace.write(
                      [table, value](const Project& project, const Cancellation& cancellation) {
                          setRefresh(project, table, value, cancellation);
                      },
                      tr("The refresh value of %1 is now %2.").arg(table, value));
              }}});
}

void RefreshPane::accept()
{
    offerToAcceptSource(this, m_workspace, *selected());
}

void RefreshPane::reset()
{
    const QString table = selected()->name;
    confirm(this, tr("Reset the refresh value of %1?").arg(table),
            tr("The value is lost, and the table's next run is a full load."),
            {{tr("Reset"), QMessageBox::DestructiveRole, [this, table] {
                  m_workspace.write(
                      [table](const Project& project, const Cancellation& cancellation) {
                          resetRefresh(project, table, cancellation);
                      },
                      tr("The next run of %1 is a full load.").arg(table));
              }}});
}

} // namespace dd
