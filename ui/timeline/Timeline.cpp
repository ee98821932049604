#include "ui/timeline/Timeline.h"

#include "models/viewmodels/StatusColours.h"
#include "models/window/Stamp.h"
#include "ui/widgets/Chart.h"

#include <QToolTip>

namespace dd {
namespace {

using Edge = Markers::Edge;

constexpr std::array stackedVerdicts{Verdict::Outside, Verdict::Unchanged, Verdict::Held, Verdict::Changed,
                                     Verdict::New,     Verdict::Deleted,   Verdict::Late, Verdict::Missed};

/// Whole numbers of rows only.
class CountAxis final : public QCPAxisTicker
{
    double getTickStep(const QCPRange& range) override
    {
        return double(roundLength(Position(range.size() / 5) + 1, DeltaKind::Pointer));
    }
    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return number(qint64(tick)); }
};

} // namespace

Timeline::Timeline(const QString& name) : m_markers(new Markers(this, "axes", m_scene, *m_axis))
{
    setObjectName(name);
    setAccessibleName(tr("Timeline. Left and right move the start of the window, and with Shift its end. Plus and "
                         "minus zoom, and Home fits."));
    setFocusPolicy(Qt::StrongFocus);
    setLocale(QLocale());
    axisRect()->setMinimumSize(100, 60);
    axisRect()->setMinimumMargins({10, fontMetrics().height() + 12, 14, 4});
    new Bands(this, "background", m_scene, *m_axis);

    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    axisRect()->setRangeDrag(Qt::Horizontal);
    axisRect()->setRangeZoom(Qt::Horizontal);
    axisRect()->setRangeZoomFactor(0.7);
    xAxis->setTicker(m_axis);
    xAxis->grid()->setVisible(false);
    xAxis->setTickLength(0, 4);
    yAxis->setTicker(QSharedPointer<CountAxis>::create());
    yAxis->setTickLength(0);

    QCPBars* below = nullptr;
    for (const Verdict verdict : stackedVerdicts) {
        auto* bars = new QCPBars(xAxis, yAxis);
        bars->setPen(Qt::NoPen);
        bars->setAntialiased(false);
        bars->setAntialiasedFill(false);
        bars->setStackingGap(0);
        bars->moveAbove(std::exchange(below, bars));
        m_bars[verdict] = bars;
    }
    connect(xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this](const QCPRange& range) {
        const QSignalBlocker once(xAxis);
        xAxis->setRange(m_axis->bounded(range));
        rebuild();
    });
    recolour();
}

void Timeline::recolour()
{
    stylePlot(*this);
    for (const Verdict verdict : stackedVerdicts)
        m_bars[verdict]->setBrush(fillOf(verdict));
    replot(rpQueuedReplot);
}

void Timeline::showWindow(const PreviewPtr& preview, const Window& window, Purpose purpose,
                          const std::optional<Window>& saved)
{
    const bool sameView = preview && m_scene.preview && preview->sourceName == m_scene.preview->sourceName
                          && window.inputs.scale.kind == m_scene.window.inputs.scale.kind
                          && window.inputs.refresh == m_scene.window.inputs.refresh;
    const bool fromMoved = window.from != m_scene.window.from;
    m_purpose = purpose;
    m_scene.preview = preview;
    m_scene.window = window;
    m_scene.saved = saved;
    m_scene.fromMoves = purpose != Purpose::Display && !window.isFull() && !window.inputs.append;
    m_scene.toMoves = purpose == Purpose::WhatIf && (!window.isFull() || window.inputs.append);
    if (!preview) {
        m_dragged = Edge::None;
        return;
    }

    const bool lostFrom = fromMoved && window.from && m_dragged == Edge::None
                          && !xAxis->range().contains(m_axis->coordinate(*window.from));
    if (!sameView)
        m_axis->setScale(window.inputs.scale, window.inputs.present.value_or(window.inputs.refresh.value_or(0)));
    if (!sameView || lostFrom)
        fit();
    else
        rebuild();
}

void Timeline::fit()
{
    if (!m_scene.preview)
        return;
    const auto [from, to] = viewOf(*m_scene.preview, m_scene.window);
    setView(from, to);
}

void Timeline::setView(Position from, Position to)
{
    const QSignalBlocker once(xAxis);
    xAxis->setRange(m_axis->bounded({m_axis->coordinate(from), m_axis->coordinate(to)}));
    rebuild();
}

void Timeline::rebuild()
{
    if (!m_scene.preview)
        return;
    const DeltaScale& scale = m_scene.window.inputs.scale;
    const Position from = m_axis->position(xAxis->range().lower);
    const Position to = m_axis->position(xAxis->range().upper);
    m_histogram = Histogram::of(*m_scene.preview, m_scene.window, from, to, width() / 7);

    QVector<double> keys;
    qint64 tallest = 4;
    for (const Bar& bar : m_histogram.bars) {
        keys << (m_axis->coordinate(bar.from) + m_axis->coordinate(bar.to)) / 2;
        tallest = std::max(tallest, std::accumulate(bar.counts.begin(), bar.counts.end(), qint64(0)));
    }
    for (const Verdict verdict : stackedVerdicts) {
        QVector<double> values;
        for (const Bar& bar : m_histogram.bars)
            values << double(bar.counts[verdict]);
        m_bars[verdict]->setWidth(double(m_histogram.width.length) * 0.84);
        m_bars[verdict]->setData(keys, values, true);
    }
    // Captions and marks have the top two lines to themselves.
    const double plotHeight = std::max(height() - 4.5 * fontMetrics().height(), 60.0);
    yAxis->setRange(0, double(tallest) * plotHeight / std::max(plotHeight - fontMetrics().height() - 26, 20.0));
    const QString unit = tr("Rows / %1").arg(m_histogram.width.label(scale.kind));
    yAxis->setLabel(fontMetrics().horizontalAdvance(unit) < height() - 3 * fontMetrics().height() ? unit : tr("Rows"));

    const QString column = stampsOf(m_scene.preview->table).join(", ");
    const auto dateOf = [&](Position position, const char* format) {
        return QLocale().toString(wallDateTime(scale.wall(position)), format);
    };
    QStringList period{dateOf(from, "yyyy"), dateOf(to, "yyyy")};
    period.removeDuplicates();
    const QString day = ", " + (minus(to, from) < 2 * oneDay ? dateOf(from, "d MMM yyyy") : period.join("–"));
    xAxis->setLabel(
        scale.kind == DeltaKind::Pointer ? column : tr("%1 (source time, %2%3)").arg(column, scale.zone.name(), day));
    m_axis->setTickCount(std::max(width() / (fontMetrics().averageCharWidth() * 12), 2));
    replot(rpQueuedReplot);
}

void Timeline::mark(std::optional<Position> position)
{
    m_scene.marked = position;
    if (position && !xAxis->range().contains(m_axis->coordinate(*position))) {
        const double margin = xAxis->range().size() / 20;
        xAxis->setRange(
            xAxis->range().expanded({m_axis->coordinate(*position) - margin, m_axis->coordinate(*position) + margin}));
    }
    replot(rpQueuedReplot);
}

void Timeline::setSpan(std::optional<std::pair<Position, Position>> span)
{
    m_scene.span = span;
    replot(rpQueuedReplot);
}

void Timeline::imitate(const Timeline& other)
{
    showWindow(other.m_scene.preview, other.m_scene.window, Purpose::Display, other.m_scene.saved);
    setView(other.m_axis->position(other.xAxis->range().lower), other.m_axis->position(other.xAxis->range().upper));
}

Position Timeline::snap() const
{
    return m_purpose == Purpose::PruneDays
               ? oneDay
               : roundLength(Position(xAxis->range().size() / 120), m_scene.window.inputs.scale.kind);
}

void Timeline::moveEdge(Edge edge, Position length)
{
    const WindowInputs& inputs = m_scene.window.inputs;
    const Limit limit{
        std::clamp(length, m_purpose == Purpose::PruneDays ? oneDay : 0, Limit::longest(inputs.scale.kind).length)};
    if (edge == Edge::From && m_scene.fromMoves && limit != inputs.lower)
        emit limitsMoved(limit, inputs.upper);
    else if (edge == Edge::To && m_scene.toMoves && limit != inputs.upper)
        emit limitsMoved(inputs.lower, limit);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    m_isSelecting = m_purpose == Purpose::WhatIf && m_scene.preview && event->button() == Qt::LeftButton
                    && event->modifiers() & Qt::ShiftModifier;
    if (m_isSelecting)
        return;
    m_dragged = event->button() == Qt::LeftButton && !m_markers->runAt(event->pos())
                        && !m_markers->isOnEarlierMissed(event->pos())
                    ? m_markers->edgeAt(event->pos())
                    : Edge::None;
    if (m_dragged == Edge::None)
        QCustomPlot::mousePressEvent(event);
    else
        m_grabOffset = event->pos().x()
                       - pixelOf((m_dragged == Edge::From ? m_scene.window.from : m_scene.window.end()).value_or(0));
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isSelecting)
        return selectUpTo(event->pos());
    if (m_dragged == Edge::None) {
        const bool isOverEdge = m_markers->edgeAt(event->pos()) != Edge::None;
        const bool isOverLink = m_markers->runAt(event->pos()) || m_markers->isOnEarlierMissed(event->pos());
        setCursor(isOverLink ? Qt::PointingHandCursor : isOverEdge ? Qt::SizeHorCursor : Qt::ArrowCursor);
        QCustomPlot::mouseMoveEvent(event);
        return;
    }
    const WindowInputs& inputs = m_scene.window.inputs;
    const Position anchor = (m_dragged == Edge::From ? inputs.refresh : inputs.present).value_or(0);
    moveEdge(m_dragged, floorTo(minus(anchor, positionAt(event->pos().x() - m_grabOffset)) + snap() / 2, snap()));
}

void Timeline::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_isSelecting, false))
        return selectUpTo(event->pos());
    if (std::exchange(m_dragged, Edge::None) != Edge::None) {
        emit limitsSettled();
        if (m_scene.window.from && !xAxis->range().contains(m_axis->coordinate(*m_scene.window.from)))
            fit();
        return;
    }
    QCustomPlot::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || (event->pos() - m_pressedAt).manhattanLength() >= 4)
        return;
    if (m_markers->isOnEarlierMissed(event->pos())) {
        showEarlierMissed();
    } else if (const EarlierRun* run = m_markers->runAt(event->pos())) {
        emit runChosen(run->run);
    } else {
        const Bar* bar = barAt(event->pos());
        const auto span = bar ? std::optional(std::pair(bar->from, bar->to)) : std::nullopt;
        emit spanChosen(span == m_scene.span ? std::nullopt : span);
    }
}

/// From where the mouse was pressed, in whole bars where there are any.
void Timeline::selectUpTo(QPoint point)
{
    const auto [left, right] = std::minmax({m_pressedAt.x(), point.x()});
    const Bar* first = barAt({left, axisRect()->center().y()});
    const Bar* last = barAt({right, axisRect()->center().y()});
    const std::pair span(first ? first->from : floorTo(positionAt(left), snap()),
                         last ? last->to : floorTo(positionAt(right), snap()) + snap());
    if (span != m_scene.span)
        emit spanChosen(span);
}

void Timeline::showEarlierMissed()
{
    const Position to = m_axis->position(xAxis->range().upper);
    const Position missed = m_markers->earlierMissed().value().newest;
    setView(minus(missed, minus(to, missed) / 10), to);
    emit missedWanted();
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_scene.preview && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const WindowInputs& inputs = m_scene.window.inputs;
        const Edge edge = event->modifiers().testFlag(Qt::ShiftModifier) ? Edge::To : Edge::From;
        const Position length = (edge == Edge::From ? inputs.lower : inputs.upper).length;
        const bool inDays = inputs.scale.kind != DeltaKind::Pointer && length + (key == Qt::Key_Left ? 1 : 0) > oneDay;
        const Position step = inDays ? oneDay : snap();
        moveEdge(edge, key == Qt::Key_Left ? floorTo(length, step) + step : floorTo(length - 1, step));
        emit limitsSettled();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        xAxis->scaleRange(key == Qt::Key_Minus ? 1.5 : 1 / 1.5);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        xAxis->moveRange(xAxis->range().size() / (key == Qt::Key_PageUp ? -3 : 3));
    } else if (key == Qt::Key_Home) {
        fit();
    } else if (key == Qt::Key_Escape && m_scene.span) {
        emit spanChosen(std::nullopt);
    } else {
        QCustomPlot::keyPressEvent(event);
    }
}

void Timeline::resizeEvent(QResizeEvent* event)
{
    rebuild();
    QCustomPlot::resizeEvent(event);
}

void Timeline::paintEvent(QPaintEvent* event)
{
    QCustomPlot::paintEvent(event);
    if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    QPainter painter(this);
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(rect().adjusted(1, 1, -1, -1));
}

const Bar* Timeline::barAt(QPoint point) const
{
    const Position position = positionAt(point.x());
    const auto bar = std::ranges::upper_bound(m_histogram.bars, position, {}, &Bar::to);
    return axisRect()->rect().contains(point) && bar != m_histogram.bars.end() && bar->from <= position ? &*bar
                                                                                                        : nullptr;
}

QString Timeline::tipAt(QPoint point) const
{
    const DeltaScale& scale = m_scene.window.inputs.scale;
    if (const EarlierRun* run = m_markers->runAt(point))
        return (run->from ? tr("Run %1 read from %2, and refreshed to %3. It loaded %4.")
                                .arg(run->run)
                                .arg(scale.text(*run->from))
                          : tr("Run %1 was a full load, and refreshed to %3. It loaded %4.").arg(run->run))
                   .arg(scale.text(run->refresh), rowsText(run->loaded))
               + ' ' + tr("Click to open it.");
    if (const Edge edge = m_markers->edgeAt(point); edge != Edge::None)
        return edge == Edge::From ? tr("Drag, or press the arrow keys, to try another overlap.")
                                  : tr("Drag, or press Shift and the arrow keys, to try another upper limit.");
    const Bar* bar = barAt(point);
    if (!bar || !m_scene.preview || !m_scene.preview->judged)
        return {};
    QString tip = tr("%1 to %2").arg(scale.text(bar->from), scale.text(bar->to));
    for (const Verdict verdict : stackedVerdicts) {
        if (bar->counts[verdict] > 0)
            tip +=
                QString("\n%1 %2 %3").arg(verdictSymbol(verdict), verdictLabel(verdict), number(bar->counts[verdict]));
    }
    return tip;
}

bool Timeline::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        recolour();
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
        return true;
    }
    return QCustomPlot::event(event);
}

} // namespace dd
