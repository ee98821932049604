#include "ui/tables/ColumnsPane.h"

#include "models/admin/Purge.h"
#include "ui/tables/RulesBox.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QCheckBox>

namespace dd {
namespace {

bool isLoaded(const TableDefinition& table, const QString& column)
{
    return (table.columns.isEmpty() || (table.columns + table.key).contains(column))
           && !table.excluded.contains(column);
}

QString rolesOf(const TableDefinition& table, const QString& column)
{
    QStringList roles;
    if (table.key.contains(column))
        roles << tr("key");
    if (const qsizetype place = table.deltaColumns.indexOf(column); place >= 0)
        roles << (place == 0 ? tr("delta") : tr("fallback delta"));
    if (table.versionColumn == column)
        roles << tr("version");
    for (const Rule& rule : table.rules) {
        if (rule.inputs().contains(column, Qt::CaseInsensitive))
            roles << tr("rule %1").arg(ruleKindNames.of(rule.kind));
    }
    roles.removeDuplicates();
    return roles.join(", ");
}

} // namespace

class ColumnsPane::Checklist final : public CellModel
{
public:
    explicit Checklist(ColumnsPane* pane) : CellModel(pane), m_pane(pane) {}

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::CheckStateRole || index.column() != 0 || !table())
            return CellModel::data(index, role);
        return isLoaded(*table(), nameAt(index)) ? Qt::Checked : Qt::Unchecked;
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        const bool optional = index.isValid() && table() && !table()->key.contains(nameAt(index));
        return CellModel::flags(index).setFlag(Qt::ItemIsUserCheckable, optional && !m_pane->m_workspace.isReadOnly());
    }

    bool setData(const QModelIndex& changed, const QVariant& value, int) override
    {
        QStringList loaded;
        for (int row = 0; row < rowCount(); ++row) {
            if ((row == changed.row() ? value : data(index(row, 0), Qt::CheckStateRole)).toInt() == Qt::Checked)
                loaded << nameAt(index(row, 0));
        }
        if (!loaded.isEmpty())
            m_pane->setLoaded(loaded, table()->columns.isEmpty());
        return !loaded.isEmpty();
    }

private:
    const TableDefinition* table() const { return m_pane->m_workspace.currentTable(); }
    QString nameAt(const QModelIndex& index) const
    {
        return CellModel::data(index.siblingAtColumn(0), ValueRole).value<Value>().text();
    }

    ColumnsPane* m_pane;
};

ColumnsPane::ColumnsPane(Workspace& workspace)
    : m_workspace(workspace), m_all(new QCheckBox(tr("Also load the columns that the source gains later"))),
      m_grid(new CellGrid("columns", tr("The source's columns"), new Checklist(this))),
      m_purge(button(tr("Purge…"), "purge", this, &ColumnsPane::purge))
{
    m_all->setObjectName("allColumns");
    auto* layout = new QVBoxLayout;
    layout->addLayout(rowOf({m_all, nullptr, m_grid->makeFilter(tr("Filter"))}));
    m_purge->setToolTip(tr("Remove from the warehouse what was loaded of a column before it was left out or hashed."));
    QHBoxLayout* hint = rowOf(
        {hintLabel(tr("Changing which columns are loaded makes the next run a full load. The key is always loaded.")),
         m_purge});
    hint->setStretch(0, 1);
    layout->addLayout(hint);
    layout->addWidget(m_grid, 1);
    auto* halves = new QHBoxLayout(this);
    halves->setSpacing(12);
    layout->setSpacing(6);
    halves->addLayout(layout, 11);
    halves->addWidget(new RulesBox(workspace), 9);
    connect(m_all, &QCheckBox::clicked, this, [this](bool all) { setLoaded(loadedColumns(), all); });
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { m_purge->setEnabled(!columnToPurge().isEmpty()); });
    for (const auto signal : {&Workspace::currentTableChanged, &Workspace::statusChanged, &Workspace::abilitiesChanged})
        connect(&workspace, signal, this, &ColumnsPane::fill);
    connect(&workspace.document(), &ProjectDocument::changed, this, &ColumnsPane::fill);
    fill();
}

Columns ColumnsPane::sourceColumns() const
{
    const TableStatus* status = m_workspace.currentStatus();
    return status ? status->columns : Columns();
}

void ColumnsPane::fill()
{
    const TableDefinition* table = m_workspace.currentTable();
    std::vector<CellModel::Cells> rows;
    for (const Column& column : sourceColumns())
        rows.push_back(
            {Cell::label(column.name), Cell::label(column.type.declared), Cell::label(rolesOf(*table, column.name))});
    m_all->setEnabled(!rows.empty() && !m_workspace.isReadOnly());
    m_all->setChecked(table && table->columns.isEmpty());
    m_grid->setEmptyText(!rows.empty()          ? tr("No column matches the filter.")
                         : m_workspace.status() ? tr("The table's columns could not be read. See its health, above.")
                                                : tr("Reading the catalogue…"));
    m_grid->setRows({tr("Column"), tr("Type in the source"), tr("Used as")}, std::move(rows));
    m_grid->setColumnWidth(0, m_grid->columnWidth(0) + 2 * fontMetrics().height()); // For the check box.
    m_purge->setEnabled(!columnToPurge().isEmpty());
}

QStringList ColumnsPane::loadedColumns() const
{
    QStringList names = namesOf(sourceColumns());
    names.removeIf([this](const QString& name) { return !isLoaded(*m_workspace.currentTable(), name); });
    return names;
}

void ColumnsPane::setLoaded(const QStringList& loaded, bool alsoNewOnes)
{
    const QString name = m_workspace.currentTable()->name;
    QStringList leftOut = namesOf(sourceColumns());
    leftOut.removeIf([&](const QString& column) { return loaded.contains(column); });
    m_workspace.editOrAnnounce(tr("columns of %1").arg(name), [&](Project& project) {
        TableDefinition& table = project.table(name);
        table.columns = alsoNewOnes ? QStringList() : loaded;
        table.excluded = alsoNewOnes ? leftOut : QStringList();
    });
}

QString ColumnsPane::columnToPurge() const
{
    const TableDefinition* table = m_workspace.currentTable();
    const QString column = namesOf(sourceColumns()).value(m_grid->currentCellRow());
    const bool isPrivate = table && (!isLoaded(*table, column) || hashedColumns(table->rules).contains(column));
    return isPrivate && m_workspace.canWrite() ? column : QString();
}

void ColumnsPane::purge()
{
    const QString column = columnToPurge();
    const TableDefinition& table = *m_workspace.currentTable();
    const auto run = [name = table.name, column](const Project& project, const Cancellation& cancellation) {
        const Purge purge = Purge::run(project, name, column, cancellation);
        return (QStringList(purge.text()) + purge.warnings).join(' ');
    };
    confirm(
        this, tr("Purge %1 from %2?").arg(column, table.targetName()),
        tr("Its clear values are removed for good, from the change log, the history and the versions too. Hashes stay.")
            + (table.key.contains(column)
                   ? ' ' + tr("It is part of the key, so the rows that have it in the clear go too.")
                   : QString()),
        {{tr("Purge"), QMessageBox::DestructiveRole, [this, run] { m_workspace.writeAndTell(run); }}});
}

} // namespace dd
