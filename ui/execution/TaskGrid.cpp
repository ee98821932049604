#include "ui/execution/TaskGrid.h"

#include "models/health/RunVerdict.h"
#include "models/preview/Histogram.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Controls.h"

#include <QHeaderView>
#include <QPainter>

namespace dd {
namespace {

QColor stepColour(std::optional<Step> step)
{
    constexpr std::array colours{Verdict::Outside, Verdict::Outside, Verdict::Unchanged,
                                 Verdict::Changed, Verdict::New,     Verdict::Held};
    if (step >= Step::Sweep)
        return inkOf(Health::Good);
    return fillOf(step ? colours.at(std::size_t(*step)) : Verdict::Unchanged);
}

QString remarkOf(const TableReport& task)
{
    if (!task.error.isEmpty())
        return task.error.text();
    if (task.status == RunStatus::Queued && !task.after.isEmpty())
        return tr("waits for %1").arg(firstFew(task.after));
    if (!task.warnings.isEmpty())
        return task.warnings.texts().first();
    if (!task.hasLoaded())
        return {};
    return durationText(task.milliseconds) + (task.full && !task.isTask ? ", " + tr("full load") : QString());
}

class StepLegend final : public QWidget
{
public:
    QSize sizeHint() const override { return {0, fontMetrics().height() + 8}; }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setPen(quietInk());
        const int side = fontMetrics().ascent() - 2;
        const std::array entries{
            std::pair(Step::Window, dd::tr("prepare")),  std::pair(Step::Capture, dd::tr("capture")),
            std::pair(Step::Extract, dd::tr("extract")), std::pair(Step::Commit, dd::tr("load")),
            std::pair(Step::Sync, dd::tr("sync")),       std::pair(Step::Sweep, dd::tr("sweep or verify"))};
        int left = width() - 10;
        for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
            left -= fontMetrics().horizontalAdvance(entry->second);
            painter.drawText(rect().adjusted(left, 0, 0, 0), Qt::AlignVCenter, entry->second);
            left -= side + 4;
            painter.fillRect(left, (height() - side) / 2, side, side, stepColour(entry->first));
            left -= 14;
        }
    }
};

} // namespace

TaskGrid::TaskGrid(const ShownRun& shown)
    : CellGrid("currentRun", tr("The run's tasks")), m_shown(shown), m_axis(new QWidget(horizontalHeader()))
{
    setSelectionMode(SingleSelection);
    setEmptyText(tr("Nothing has run yet. The first run of a table is a full load."));
    setLeastWidth(Status, 14);
    setMinimumHeight(horizontalHeader()->height() + 2 * verticalHeader()->defaultSectionSize());
    m_axis->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_axis->installEventFilter(this);
    connect(&shown, &ShownRun::replaced, this, &TaskGrid::fill);
    connect(&shown, &ShownRun::advanced, this, &TaskGrid::fill);
    fill();
}

QWidget* TaskGrid::makeLegend()
{
    return new StepLegend;
}

CellModel::Cells TaskGrid::makeRow(int row) const
{
    if (row >= std::ssize(m_shown.report().tables)) // A view may ask before fill() has heard of another run.
        return {};
    const TableReport& task = m_shown.report().tables[row];
    const Health health = healthOf(task.status);
    CellModel::Cells cells(Time + 1, Cell::label({}));
    cells[Task] = Cell::label(task.table);
    cells[Status] =
        Cell::label(statusLabel(task.status), health == Health::Good ? std::nullopt : std::optional(health));
    if (const auto step = m_shown.stepOf(task.table); step && !task.isTask) {
        cells[Status] = Cell::label("▶ " + stepLabel(*step).text(), Health::Pending);
        cells[Rows] = Cell::count(task.counts.extracted);
    } else if (task.hasLoaded()) {
        cells[Rows] = Cell::count(task.counts.inserted + task.counts.updated);
        cells[Late] = Cell::alert(task.counts.late, Health::Warning);
    }
    cells[Rows].numeric = cells[Late].numeric = true;
    if (task.hasEnded())
        cells[Time].value = task.particulars(); // For its tool tip, and for copying.
    return cells;
}

void TaskGrid::fill()
{
    m_chart = GanttChart::of(m_shown.report());
    setRows({tr("Task"), tr("Status"), tr("Rows"), tr("Late", "a column of counts"), QString()},
            m_shown.report().tables.size(), [this](int row) { return makeRow(row); });
    viewport()->update();
}

/// The last sixth is kept for the remark on the last bar.
double TaskGrid::pixelOf(qint64 milliseconds) const
{
    return columnViewportPosition(Time) + 12
           + double(milliseconds) / double(m_chart.length) * (columnWidth(Time) - 24) * 5 / 6;
}

double TaskGrid::middleOf(std::size_t lane) const
{
    const int row = shownIndex(int(lane)).row();
    return rowViewportPosition(row) + rowHeight(row) / 2.0;
}

bool TaskGrid::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_axis && event->type() == QEvent::Paint) {
        QPainter painter(m_axis);
        drawAxis(painter);
    }
    return CellGrid::eventFilter(watched, event);
}

/// Its labels on the header, and its lines on the grid.
void TaskGrid::drawAxis(QPainter& painter) const
{
    if (m_chart.lanes.empty())
        return;
    const bool isHeader = painter.device() == m_axis;
    const qint64 rough = m_chart.length / std::max(columnWidth(Time) / (16 * fontMetrics().averageCharWidth()), 1) + 1;
    const qint64 step =
        rough < 1000 ? roundLength(rough, DeltaKind::Pointer) : roundLength(rough * 1000, DeltaKind::Timestamp) / 1000;
    const QDateTime started = m_shown.report().started.toLocalTime();
    painter.setPen(isHeader ? quietInk() : ruleColour());
    for (qint64 tick = 0; tick <= m_chart.length; tick += step) {
        const int x = int(pixelOf(tick));
        const QString label =
            tick == 0 || step >= 60'000 ? started.addMSecs(tick).toString("HH:mm:ss") : '+' + durationText(tick);
        if (isHeader)
            painter.drawText(m_axis->rect().adjusted(x, 0, 0, 0), Qt::AlignVCenter, label);
        else
            painter.drawLine(x, 0, x, rowViewportPosition(model()->rowCount() - 1) + rowHeight(0));
    }
}

void TaskGrid::drawLane(QPainter& painter, std::size_t lane) const
{
    const TableReport& task = m_shown.report().tables.at(lane);
    const auto& whole = m_chart.lanes[lane].whole;
    const double height = fontMetrics().height() - 1;
    const double top = std::round(middleOf(lane) - height / 2);
    const auto boxOf = [&](const GanttChart::Stretch& stretch) {
        return QRectF(QPointF(pixelOf(stretch.from), top), QPointF(pixelOf(stretch.to), top + height));
    };
    QRectF bar = boxOf(whole.value_or(GanttChart::Stretch()));
    const std::vector<GanttChart::Stretch>& steps = m_chart.lanes[lane].steps;
    if (whole) {
        bar.setWidth(std::max(bar.width(), 3.0));
        painter.fillRect(bar, stepColour(task.isTask ? Step::Commit : Step::Lock));
    }
    for (const GanttChart::Stretch& stretch : steps)
        painter.fillRect(boxOf(stretch), stepColour(stretch.step));
    if (whole && task.hasFailed()) { // From the step in which it did.
        const double left = steps.empty() ? bar.left() : std::min(pixelOf(steps.back().from), bar.right() - 3);
        painter.fillRect(bar.adjusted(left - bar.left(), 0, 0, 0), fillOf(Verdict::Missed));
    }

    // The remark goes where it fits: after the bar, or else before it.
    const Progress progress = m_shown.progressOf(task.table);
    const QString remark = progress.total ? progress.text() : remarkOf(task).simplified();
    if (progress.total
        && fontMetrics().horizontalAdvance(remark) + 32 < bar.width()) { // A long bar leaves no room beside it.
        painter.setPen(palette().color(QPalette::Base));
        painter.drawText(bar.adjusted(0, 0, -8, 0), int(Qt::AlignVCenter | Qt::AlignRight) | Qt::TextDontClip, remark);
        return;
    }
    const QRectF behind(QPointF(bar.right() + 12, top), QPointF(viewport()->width() - 4, top + height));
    const QRectF ahead(QPointF(pixelOf(0), top), QPointF(bar.left() - 12, top + height));
    const bool goesBehind = fontMetrics().horizontalAdvance(remark) < behind.width() || behind.width() >= ahead.width();
    const QRectF room = goesBehind ? behind : ahead;
    painter.setPen(task.hasFailed()          ? inkOf(Health::Bad)
                   : task.warnings.isEmpty() ? quietInk()
                                             : inkOf(Health::Warning));
    painter.drawText(room, int(Qt::AlignVCenter | (goesBehind ? Qt::AlignLeft : Qt::AlignRight)) | Qt::TextDontClip,
                     fontMetrics().elidedText(remark, Qt::ElideRight, int(room.width())));
}

void TaskGrid::drawWaits(QPainter& painter) const
{
    painter.setPen(quietInk());
    for (std::size_t lane = 0; lane < m_chart.lanes.size(); ++lane) {
        const auto& waiting = m_chart.lanes[lane].whole;
        for (const std::size_t earlier : m_chart.lanes[lane].after) {
            const auto& awaited = m_chart.lanes[earlier].whole;
            if (!waiting || !awaited)
                continue;
            const QPointF end(pixelOf(awaited->to), middleOf(earlier));
            const QPointF start(pixelOf(waiting->from), middleOf(lane));
            // Along the edge of the waiting task's row, so that it shows even where one bar begins as the other ends.
            const double edge = start.y() + (end.y() < start.y() ? -1 : 1) * (rowHeight(0) / 2.0);
            painter.drawPolyline(QPolygonF(
                {end, end + QPointF(6, 0), {end.x() + 6, edge}, {start.x() - 6, edge}, start - QPointF(6, 0), start}));
        }
    }
}

void TaskGrid::paintEvent(QPaintEvent* event)
{
    CellGrid::paintEvent(event);
    m_axis->setGeometry(horizontalHeader()->rect());
    m_axis->update();
    if (model()->rowCount() != std::ssize(m_chart.lanes) || m_chart.lanes.size() != m_shown.report().tables.size())
        return;
    QPainter painter(viewport());
    drawAxis(painter);
    drawWaits(painter);
    for (int row = std::max(rowAt(0), 0); row < model()->rowCount() && rowViewportPosition(row) < height(); ++row)
        drawLane(painter, cellRowOf(model()->index(row, 0)));
}

} // namespace dd
