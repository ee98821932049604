#include "models/viewmodels/TableListModel.h"

#include "models/preview/Explanation.h"
#include "models/viewmodels/StatusColours.h"

#include <numeric>

namespace dd {

namespace {

/// It shows the verdict. The whole is its tool tip, and what is copied.
Cell healthCell(const TableStatus& status)
{
    const StatusMark mark = StatusMark::of(status);
    Cell cell = Cell::label(status.detail.isEmpty() ? status.verdict : status.verdict + ". " + status.detail);
    cell.shown = mark.symbol + ' ' + mark.text;
    if (mark.tone != Health::Pending)
        cell.tone = mark.tone;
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

StatusMark StatusMark::of(const TableStatus& status)
{
    // Missed rows look the same everywhere, also where the sweep will repair them in the end.
    if (status.health == Health::Warning && status.facts.preview && status.facts.preview->missed.all > 0)
        return {verdictSymbol(Verdict::Missed), status.verdict, Health::Bad};
    const QString age = status.health == Health::Good ? status.gist.value_or(QString()) : QString();
    return {healthSymbol(status.health), status.verdict + age, status.health};
}

TableListModel::TableListModel(Workspace& workspace, QObject* parent) : CellModel(parent), m_workspace(workspace)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(100);
    connect(&m_pause, &QTimer::timeout, this, &TableListModel::arrange);
    connect(&workspace.document(), &ProjectDocument::changed, this, &TableListModel::fill);
    connect(&workspace, &Workspace::pruneDaysDragged, this, &TableListModel::fill);
    const auto arrangeSoon = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&workspace.previewSummaries(), &PreviewSummaries::changed, this, arrangeSoon);
    for (const auto signal : {&ProjectDocument::changed, &ProjectDocument::saved})
        connect(&workspace.document(), signal, this, arrangeSoon);
    for (const auto signal : {&Workspace::statusChanged, &Workspace::abilitiesChanged})
        connect(&workspace, signal, this, &TableListModel::arrange);
    auto* ageing = new QTimer(this); // For "Verified 2 minutes ago".
    connect(ageing, &QTimer::timeout, this, &TableListModel::fill);
    ageing->start(30'000);
    fill();
}

void TableListModel::fill()
{
    const auto& tables = m_workspace.project().tables;
    if (!std::ranges::equal(tables, m_names, {}, &TableDefinition::name)) {
        setRows({}, {}); // No selection may pass to another table.
        m_names.clear();
        std::ranges::transform(tables, std::back_inserter(m_names), &TableDefinition::name);
        m_order.resize(tables.size());
        std::iota(m_order.begin(), m_order.end(), 0);
    }
    setRows({dd::tr("Table"), dd::tr("IMG suffix"), dd::tr("Overlap"), dd::tr("Window"), dd::tr("To load"),
             dd::tr("Late", "a column of counts"), dd::tr("Missed", "a column of counts"), dd::tr("Status"), QString()},
            tables.size(), [this](int row) { return makeRow(row); });
}

void TableListModel::arrange()
{
    m_pause.stop();
    const Project& project = m_workspace.project();
    const int savedDays = m_workspace.document().savedProject().preferences.pruneDays;
    if (m_workspace.shownPruneDays() == project.preferences.pruneDays) {
        std::vector<const PreviewSummary*> summaries;
        Limit longestOwn;
        bool usesPruneDays = false;
        for (const TableDefinition& table : project.tables) {
            const PreviewSummary* summary = m_workspace.previewSummaries().of(table.name);
            if (!summary || !TimelineStrip::canShow(*summary))
                continue;
            summaries.push_back(summary);
            usesPruneDays = usesPruneDays || table.followsPruneDays();
            longestOwn = std::max(longestOwn, summary->window.inputs.lower);
        }
        const Limit overlap =
            usesPruneDays ? Limit::days(std::max(savedDays, project.preferences.pruneDays)) : longestOwn;
        // While previews are being read again, the old axis keeps the handle in place.
        if (const auto axis = SharedAxis::fitting(summaries, overlap);
            axis || (m_workspace.hasFreshStatus() && !m_workspace.previewSummaries().isReading()))
            m_axis = axis;
    }
    fill();
    // A what-if shows its effect in rows that keep their places.
    if (m_workspace.shownPruneDays() == savedDays && !m_workspace.isWriting())
        putProblemsFirst();
    emit arranged();
}

void TableListModel::putProblemsFirst()
{
    std::vector<Urgency> urgencies;
    for (const TableDefinition& table : m_workspace.project().tables)
        urgencies.push_back(urgencyOf(m_workspace, table));
    std::vector<int> order(urgencies.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int place) { return urgencies[place]; });
    if (order == m_order)
        return;

    std::vector<int> rows(order.size());
    for (int row = 0; const int place : order)
        rows[place] = row++;
    emit layoutAboutToBeChanged();
    for (const QModelIndex& held : persistentIndexList())
        changePersistentIndex(held, index(rows[m_order[held.row()]], held.column()));
    m_order = order;
    forgetRows();
    emit layoutChanged();
}

const TableDefinition* TableListModel::tableAt(int row) const
{
    const auto& tables = m_workspace.project().tables;
    return row >= 0 && row < std::ssize(m_order) && m_order.size() == tables.size() ? &tables[m_order[row]] : nullptr;
}

int TableListModel::rowOf(const QString& table) const
{
    const auto row = std::ranges::find(m_order, m_names.indexOf(table));
    return row == m_order.end() ? -1 : int(row - m_order.begin());
}

std::optional<TimelineStrip> TableListModel::stripAt(int row, int mostBars) const
{
    const TableDefinition* table = tableAt(row);
    const PreviewSummary* summary = table ? m_workspace.previewSummaries().of(table->name) : nullptr;
    if (!m_axis || !summary || !TimelineStrip::canShow(*summary))
        return std::nullopt;
    return TimelineStrip::of(*summary, summary->windowWith(m_workspace.shownOverlapOf(*table)), *m_axis, mostBars);
}

std::optional<qint64> TableListModel::savedMissedAt(int row) const
{
    const TableDefinition* table = tableAt(row);
    const PreviewSummary* summary = table && table->followsPruneDays() ? m_workspace.summaryOf(*table) : nullptr;
    if (!summary)
        return std::nullopt;
    const Forecast* shown = summary->forecastWith(m_workspace.shownOverlapOf(*table));
    const Forecast* saved =
        summary->forecastWith(Limit::days(m_workspace.document().savedProject().preferences.pruneDays));
    return shown && saved && shown->missed.all != saved->missed.all ? std::optional(saved->missed.all) : std::nullopt;
}

CellModel::Cells TableListModel::makeRow(int row) const
{
    const TableDefinition* table = tableAt(row);
    if (!table)
        return {};

    Cells cells(Step + 1, Cell::label({}));
    const Limit overlap = m_workspace.shownOverlapOf(*table);
    cells[Name] = Cell::label(table->name);
    cells[Suffix] = Cell::label(table->suffix);
    cells[Overlap] = Cell::label(overlap.isZero() ? dd::tr("none") : overlap.label(table->deltaKind));

    const PreviewSummary* summary = m_workspace.summaryOf(*table);
    if (const Forecast* forecast = summary ? summary->forecastWith(overlap) : nullptr) {
        cells[Loads] = Cell::count(forecast->loads());
        cells[Late] = Cell::alert(forecast->counts[Verdict::Late], Health::Warning);
        cells[Missed] = Cell::alert(forecast->missed.all, Health::Bad);
        if (forecast->missed.all == 0 && savedMissedAt(row))
            cells[Missed] = Cell::count(0);
    }
    for (const Column column : {Loads, Late, Missed})
        cells[column].numeric = true;

    const std::optional<TableStatus> status = m_workspace.healthOf(table->name);
    const PreviewSummary* any = m_workspace.previewSummaries().of(table->name);
    if (any && !TimelineStrip::canShow(*any))
        cells[Picture] = Cell::label(TimelineStrip::captionOf(*any, *table));
    else if (!any && status && status->canRun)
        cells[Picture] = Cell::label(dd::tr("Not previewed yet"));
    if (status)
        cells[State] = healthCell(*status);
    cells[Step] = Cell::label(labelOf(nextStepOf(m_workspace, *table)));
    return cells;
}

QString TableListModel::tipAt(int row, Column column) const
{
    const TableDefinition* table = tableAt(row);
    if (!table)
        return {};
    if (flags(index(row, column)).testFlag(Qt::ItemIsEditable))
        return column == Suffix ? dd::tr("Click to edit. With a suffix, the table is captured with image tables.")
                                : overlapText(*table, m_workspace.project().preferences) + '\n'
                                      + dd::tr("Click to edit: 5d, 12h, 90m. Empty follows Prune Days.");
    if (column == Name)
        return originLabel(*table) + " → " + table->targetName() + '\n' + mechanismLabel(*table);
    const PreviewSummary* summary = m_workspace.previewSummaries().of(table->name);
    if (column < Picture || column > Missed || !summary)
        return {};
    return summary->error ? summary->error->text()
                          : (plainText(headlineOf(*summary, Mood::Fact)) + ' ' + summary->reach).trimmed();
}

QVariant TableListModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::ToolTipRole && index.column() != State)
        return plainTip(tipAt(index.row(), Column(index.column())));
    const TableDefinition* table = tableAt(index.row());
    if (role != Qt::EditRole || !table || !flags(index).testFlag(Qt::ItemIsEditable))
        return CellModel::data(index, role);
    if (index.column() == Suffix)
        return table->suffix;
    return table->lower ? table->lower->typed(table->deltaKind) : QString();
}

QVariant TableListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignBottom | (section >= Loads && section <= Missed ? Qt::AlignRight : Qt::AlignLeft));
    if (role != Qt::ToolTipRole)
        return CellModel::headerData(section, orientation, role);
    const std::array meanings{
        dd::tr("The table in the source."),
        dd::tr("Names the table's image tables, which keep rows that are already loaded from "
               "being extracted again. Optional."),
        dd::tr("How far each run reaches back behind the last, to catch rows that committed "
               "late. Prune Days is its default."),
        QString(),
        dd::tr("The rows that the next run inserts or updates."),
        dd::tr("Committed after the last run, with an earlier timestamp. The overlap catches them."),
        dd::tr("Absent or different in the warehouse, and no run will load them."),
        dd::tr("Green means that every row was recently verified against the source."),
        QString()};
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
    if (!tableAt(index.row()) || text == data(index, Qt::EditRole).toString())
        return false;
    const QString name = tableAt(index.row())->name;
    if (index.column() == Suffix)
        return m_workspace.setSuffix(name, text);
    return m_workspace.editOrAnnounce(dd::tr("Overlap"), [&](Project& project) {
        TableDefinition& table = project.table(name);
        table.lower = Limit::parseOptional(text, table.deltaKind);
    });
}

} // namespace dd
