#include "models/viewmodels/TableListModel.h"

#include "models/viewmodels/StatusColours.h"

namespace dd {

namespace {

/// It shows what there is room for. The whole is its tool tip, and what is copied.
Cell healthCell(const TableStatus& status)
{
    const QString verdict = healthSymbol(status.health) + ' ' + status.verdict;
    Cell cell = Cell::label(status.detail.isEmpty() ? verdict : verdict + ". " + status.detail);
    if (status.health != Health::Pending)
        cell.tone = status.health;
    if (status.gist)
        cell.shown = verdict + *status.gist;
    return cell;
}

} // namespace

QString overlapText(const TableDefinition& table, const Preferences& preferences)
{
    const Limit lower = table.lowerLimit(preferences);
    if (table.followsPruneDays())
        return tr("%1 (Prune Days)").arg(lower.label(table.deltaKind));
    return lower.isZero() ? tr("none") : lower.label(table.deltaKind);
}

TableListModel::TableListModel(Workspace& workspace, QObject* parent) : CellModel(parent), m_workspace(workspace)
{
    connect(&workspace.document(), &ProjectDocument::changed, this, &TableListModel::fill);
    connect(&workspace, &Workspace::statusChanged, this, &TableListModel::fill);
    connect(&workspace.previewSummaries(), &PreviewSummaries::changed, this, [this](const QString& name) {
        const Project& project = m_workspace.project();
        const TableDefinition* table = project.find(name);
        const bool isInStep = rowCount() == std::ssize(project.tables);
        if (table && isInStep)
            forgetRow(int(table - project.tables.data()));
        else
            fill();
    });
    fill();
}

void TableListModel::fill()
{
    setRows({dd::tr("Table"), dd::tr("Target"), dd::tr("IMG suffix"), dd::tr("Overlap"), dd::tr("Window"),
             dd::tr("Will load"), dd::tr("Late", "a column of counts"), dd::tr("Missed", "a column of counts"),
             dd::tr("Last runs"), dd::tr("Health")},
            m_workspace.project().tables.size(), [this](int row) { return makeRow(row); });
}

const PreviewSummary* TableListModel::previewSummaryAt(int row) const
{
    const auto& tables = m_workspace.project().tables;
    const PreviewSummary* previewSummary =
        row < std::ssize(tables) ? m_workspace.previewSummaries().of(tables[row].name) : nullptr;
    return previewSummary && !previewSummary->error ? previewSummary : nullptr;
}

std::vector<RunMark> TableListModel::runsAt(int row) const
{
    const auto& tables = m_workspace.project().tables;
    const auto& status = m_workspace.status();
    if (!status || row >= std::ssize(tables))
        return {};
    std::vector<RunMark> marks = status->marks.value(tableIdentity(tables[row].checkpointKey()));
    marks.resize(std::min(marks.size(), runsShown));
    return marks;
}

CellModel::Cells TableListModel::makeRow(int row) const
{
    const Project& project = m_workspace.project();
    if (row >= std::ssize(project.tables)) // A view may ask before fill() has heard of an edit.
        return {};
    const TableDefinition& table = project.tables[row];
    Cells cells(State + 1, Cell::label({}));
    cells[Name] = Cell::label(table.name);
    cells[Target] = Cell::label(table.isShared() ? dd::tr("%1, shared").arg(table.targetName()) : table.targetName());
    cells[Suffix] = Cell::label(table.suffix);
    cells[Overlap] = Cell::label(overlapText(table, project.preferences));
    const std::optional<TableStatus> status = m_workspace.healthOf(table.name);
    if (const PreviewSummary* previewSummary = previewSummaryAt(row)) {
        cells[Loads] = Cell::count(previewSummary->loads());
        cells[Late] = Cell::alert(previewSummary->counts[Verdict::Late], Health::Warning);
        cells[Missed] = Cell::alert(previewSummary->missed.all, Health::Bad);
        if (previewSummary->sparkline.strips.empty())
            cells[Picture] = Cell::label(mechanismLabel(table));
    } else if (m_workspace.previewSummaries().of(table.name)) {
        cells[Picture] = Cell::label(dd::tr("The preview failed"), Health::Bad);
    } else if (status && status->canRun) {
        cells[Picture] = Cell::label(status->fullReason.isEmpty() ? dd::tr("Not previewed yet") : dd::tr("Full load"));
    }
    for (const Column column : {Loads, Late, Missed})
        cells[column].numeric = true;

    // Drawn, but a screen reader or a spreadsheet needs words.
    const std::vector<RunMark> runs = runsAt(row);
    if (!runs.empty())
        cells[LastRuns].value = dd::tr("%1 of %2 completed")
                                    .arg(std::ranges::count(runs, RunStatus::Completed, &RunMark::status))
                                    .arg(runs.size());
    if (status)
        cells[State] = healthCell(*status);
    return cells;
}

QString TableListModel::tipAt(int row, Column column) const
{
    const TableDefinition& table = m_workspace.project().tables.at(row);
    const PreviewSummary* previewSummary = m_workspace.previewSummaries().of(table.name);
    if (flags(index(row, column)).testFlag(Qt::ItemIsEditable))
        return column == Suffix
                   ? dd::tr("Double-click to edit. With a suffix, the table is captured with image tables.")
                   : dd::tr("Double-click to edit: 5d, 12h, 90m. Empty follows Prune Days.");
    if (column == Name)
        return originLabel(table) + '\n' + mechanismLabel(table);
    if (column >= Picture && column <= Missed && previewSummary)
        return previewSummary->error ? previewSummary->error->text() : previewSummary->summary;
    QStringList lines;
    for (const RunMark& mark : column == LastRuns ? runsAt(row) : std::vector<RunMark>())
        lines << dd::tr("Run %1").arg(mark.run) + "  " + statusLabel(mark.status);
    return lines.join('\n');
}

QVariant TableListModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::ToolTipRole && index.column() != State)
        return plainTip(tipAt(index.row(), Column(index.column())));
    if (role == Qt::AccessibleTextRole && index.column() == LastRuns)
        return CellModel::data(index, ValueRole).value<Value>().text();
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return CellModel::data(index, role);
    const TableDefinition& table = m_workspace.project().tables.at(index.row());
    if (index.column() == Suffix)
        return table.suffix;
    return table.lower ? table.lower->typed(table.deltaKind) : QString();
}

QVariant TableListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::ToolTipRole)
        return CellModel::headerData(section, orientation, role);
    const std::array meanings{dd::tr("The table in the source."),
                              dd::tr("Its copy in the warehouse."),
                              dd::tr("Names the table's image tables, which keep rows that are already loaded from "
                                     "being extracted again. Optional."),
                              dd::tr("How far each run reaches back behind the last, to catch rows that committed "
                                     "late. Prune Days is its default."),
                              dd::tr("The rows by their stamps. The next run reads the tinted part: the overlap in "
                                     "orange, and what is new in blue."),
                              dd::tr("The rows that the next run inserts or updates."),
                              dd::tr("Committed after the last run, with an earlier stamp. The overlap rescues them."),
                              dd::tr("Absent or different in the warehouse, and no run will load them."),
                              dd::tr("Oldest first. A tall red mark is a failure. Click one to open its run."),
                              dd::tr("Green means that every row was recently verified against the source.")};
    return plainTip(meanings.at(section));
}

Qt::ItemFlags TableListModel::flags(const QModelIndex& index) const
{
    const bool editable = (index.column() == Suffix || index.column() == Overlap) && !m_workspace.isReadOnly();
    return CellModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

bool TableListModel::setData(const QModelIndex& index, const QVariant& value, int)
{
    const QString text = value.toString().trimmed();
    if (index.column() == Suffix)
        return m_workspace.setSuffix(m_workspace.project().tables.at(index.row()).name, text);
    return m_workspace.editOrAnnounce(dd::tr("Overlap"), [&](Project& project) {
        TableDefinition& table = project.tables.at(index.row());
        table.lower = Limit::parseOptional(text, table.deltaKind);
    });
}

} // namespace dd
