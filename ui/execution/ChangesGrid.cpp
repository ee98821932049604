#include "ui/execution/ChangesGrid.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Controls.h"

#include <QHeaderView>
#include <QPainter>

namespace dd {

namespace {

qint64 volumeOf(const TableReport& task)
{
    const LoadCounts& counts = task.attemptedCounts();
    return counts.inserted + counts.updated + counts.deleted;
}

/// The median, once there are a few loads to go by.
std::optional<qint64> usualVolume(std::vector<RunVolume> volumes)
{
    if (volumes.size() < 3)
        return std::nullopt;
    std::ranges::sort(volumes, {}, &RunVolume::rows);
    return volumes[volumes.size() / 2].rows;
}

bool isUnusual(qint64 volume, std::optional<qint64> usual)
{
    return usual && volume > 5 * *usual + 100;
}

} // namespace

ChangesGrid::ChangesGrid(const ShownRun& shown) : CellGrid("changes", tr("What the run changed")), m_shown(shown)
{
    setSelectionMode(SingleSelection);
    setEmptyText(tr("Nothing has run yet. The first run of a table is a full load."));
    setLeastWidth(Status, 22);
    for (const Column column : {New, Changed, Late, Deleted})
        setLeastWidth(column, 8);
    setMinimumHeight(horizontalHeader()->height() + 2 * verticalHeader()->defaultSectionSize());
    sortOnlyWhenAsked();
    connect(&shown, &ShownRun::replaced, this, &ChangesGrid::fill);
    connect(&shown, &ShownRun::advanced, this, &ChangesGrid::fill);
    fill();
}

void ChangesGrid::fill()
{
    setRows({tr("Task"), tr("Status"), tr("New"), tr("Changed"), tr("Late", "a column of counts"), tr("Deleted"),
             tr("Usually"), tr("Last runs")},
            m_shown.report().tables.size(), [this](int row) { return makeRow(row); });
}

Cell ChangesGrid::statusCell(const TableReport& task) const
{
    const Health health = healthOf(task.status);
    if (const auto step = m_shown.stepOf(task.table); step && !task.isTask)
        return Cell::label("▶ " + stepLabel(*step).text(), Health::Pending);
    if (task.status == RunStatus::Queued && !task.after.isEmpty())
        return Cell::label(tr("waits for %1").arg(firstFew(task.after.mid(0, 2))));
    if (task.held)
        return Cell::label(healthSymbol(Health::Bad) + ' ' + tr("Needs review"), Health::Bad);
    if (task.undoneBy > 0)
        return Cell::label("↶ " + tr("Undone by run %1").arg(task.undoneBy));
    if (task.status != RunStatus::Completed)
        return Cell::label(statusLabel(task.status), health);

    const QString mark = healthSymbol(Health::Warning) + ' ';
    if (const qint64 missed = m_shown.missedSince(task); missed > 0)
        return Cell::label(verdictSymbol(Verdict::Missed) + ' '
                               + counted(missed, "%1 row is still missed", "%1 rows are still missed"),
                           Health::Bad);
    if (!task.warnings.isEmpty())
        return Cell::label(mark + tr("Loaded, with a warning"), Health::Warning);
    if (isUnusual(volumeOf(task), usualVolume(m_shown.volumesOf(task))))
        return Cell::label(mark + tr("Far more than usual"), Health::Warning);
    return Cell::label(statusLabel(task.status) + (task.full && !task.isTask ? ", " + tr("full load") : QString()));
}

CellModel::Cells ChangesGrid::makeRow(int row) const
{
    if (row >= std::ssize(m_shown.report().tables)) // A view may ask before fill() has heard of another run.
        return {};
    const TableReport& task = m_shown.report().tables[row];
    CellModel::Cells cells(Volumes + 1, Cell::label({}));
    cells[Task] = Cell::label(task.table);
    cells[Status] = statusCell(task);
    if (task.held || (task.hasLoaded() && (!task.isTask || volumeOf(task) > 0))) {
        const LoadCounts& counts = task.attemptedCounts();
        cells[New] = Cell::alert(counts.inserted, Health::Pending);
        cells[Changed] = Cell::alert(counts.updated, task.held ? Health::Bad : Health::Pending);
        cells[Late] = Cell::alert(counts.late, Health::Warning);
        cells[Deleted] = Cell::alert(counts.deleted, Health::Pending);
        cells[Deleted].tone.reset();
    }
    if (const auto usual = usualVolume(m_shown.volumesOf(task)))
        cells[Usual] = Cell::count(*usual);
    for (int column = New; column <= Usual; ++column)
        cells[column].numeric = true;
    if (task.hasEnded())
        cells[Volumes].value = task.particulars(); // For its tool tip, and for copying.
    return cells;
}

void ChangesGrid::drawVolumes(QPainter& painter, const QRect& cell, const TableReport& task) const
{
    const std::vector<RunVolume> earlier = m_shown.volumesOf(task);
    qint64 tallest = std::max<qint64>(volumeOf(task), 1);
    for (const RunVolume& volume : earlier)
        tallest = std::max(tallest, volume.rows);
    const double step = std::min(9.0, (cell.width() - 12.0) / (ShownRun::earlierLoads + 1));
    const auto drawBar = [&](std::size_t age, qint64 rows, Verdict colour) {
        const double high = std::max(1.0, std::round(double(rows) / double(tallest) * (cell.height() - 8)));
        painter.fillRect(
            QRectF(cell.left() + 8 + double(earlier.size() - age) * step, cell.bottom() - 3 - high, step - 2, high),
            fillOf(colour));
    };
    for (std::size_t age = 1; age <= earlier.size(); ++age)
        drawBar(age, earlier[age - 1].rows, Verdict::Unchanged);
    drawBar(0, volumeOf(task),
            task.held || isUnusual(volumeOf(task), usualVolume(earlier)) ? Verdict::Missed : Verdict::Changed);
}

void ChangesGrid::paintEvent(QPaintEvent* event)
{
    CellGrid::paintEvent(event);
    const std::vector<TableReport>& tasks = m_shown.report().tables;
    QPainter painter(viewport());
    for (int row = std::max(rowAt(0), 0); row < model()->rowCount() && rowViewportPosition(row) < height(); ++row) {
        const QModelIndex index = model()->index(row, Volumes);
        if (const int task = cellRowOf(index);
            task < std::ssize(tasks) && (tasks[task].hasLoaded() || tasks[task].held) && !tasks[task].isTask)
            drawVolumes(painter, visualRect(index), tasks[task]);
    }
}

} // namespace dd
