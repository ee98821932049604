#include "ui/lessons/CommitTimeline.h"

#include "models/viewmodels/StatusColours.h"
#include "models/window/Stamp.h"

namespace dd {

using stage::Stroke;

QString stateLabel(Stroke::State state)
{
    const std::array labels{tr("not committed"), tr("waiting"), tr("loaded"), tr("caught"), tr("lost"), tr("repaired")};
    return labels.at(std::size_t(state));
}

Verdict colourOf(Stroke::State state)
{
    return std::array{Verdict::Held, Verdict::New, Verdict::Changed, Verdict::Late, Verdict::Missed, Verdict::Deleted}
        .at(std::size_t(state));
}

CommitTimeline::CommitTimeline() : Chart("commitTimeline", dd::tr("Each write, from its timestamp to its commit"))
{
    xAxis->setTicker(m_axis);
    yAxis->setVisible(false);
    axisRect()->setAutoMargins(QCP::msBottom);
}

void CommitTimeline::showFrame(const stage::Frame& frame, std::optional<std::pair<Position, Position>> view)
{
    m_frame = frame;
    Position first = frame.now - 5 * oneMinute;
    for (const Stroke& stroke : frame.strokes)
        first = std::min(first, stroke.stamp);
    if (frame.strokes.empty() && !frame.runs.empty())
        first = std::min(first, frame.runs.front().position);
    m_view = view.value_or(std::pair(first - (frame.now - first) / 10, frame.now + (frame.now - first) / 4));
    redraw();
}

double CommitTimeline::keyOf(Position position) const
{
    return m_axis->coordinate(std::clamp(position, m_view.first, m_view.second));
}

QCPItemText* CommitTimeline::addText(const QString& text, const QColor& colour, Qt::Alignment alignment)
{
    auto* label = new QCPItemText(this);
    label->setText(text);
    label->setFont(font());
    label->setColor(colour);
    label->setPositionAlignment(alignment);
    label->setClipToAxisRect(false);
    label->setPadding({5, 1, 5, 1});
    return label;
}

void CommitTimeline::drawContents()
{
    const int line = fontMetrics().height();
    axisRect()->setMargins({2 * line, 2 * line + 14, 2 * line, 0});
    m_axis->setScale(m_frame.window.inputs.scale, m_view.first);
    m_axis->setTickCount(7);
    xAxis->setRange(0, keyOf(m_view.second));
    drawWindow();
    const double pixelsPerUnit = double(width() - 4 * line) / double(m_view.second - m_view.first);
    const auto collide = [&](Position distance, const QString& left, const QString& right) {
        return double(distance) * pixelsPerUnit < fontMetrics().horizontalAdvance(left + right) / 2.0 + line;
    };
    const QString named = dd::tr("Run %1").arg(m_frame.runs.size());
    const QString now = dd::tr("Now");
    const auto areClose = [&](const stage::PastRun& a, const stage::PastRun& b) {
        return collide(b.position - a.position, named, named);
    };
    const Position sinceLastRun = m_frame.runs.empty() ? 0 : m_frame.now - m_frame.runs.back().position;
    const bool showsNow = m_frame.runs.empty() || !collide(sinceLastRun, QString::number(m_frame.runs.size()), now);
    const bool close = std::ranges::adjacent_find(m_frame.runs, areClose) != m_frame.runs.end()
                       || (showsNow && collide(sinceLastRun, named, now));
    for (const stage::PastRun& run : m_frame.runs) {
        drawRule(run.position, close ? QString::number(run.number) : dd::tr("Run %1").arg(run.number), Qt::SolidLine);
        if (run.lasts > 0)
            drawBand(run.position, run.position + run.lasts,
                     QBrush(blend(quietInk(), palette().base().color(), 0.4F), Qt::BDiagPattern));
    }
    if (showsNow)
        drawRule(m_frame.now, now, Qt::DotLine);
    drawStrokes();
}

void CommitTimeline::drawBand(Position from, Position to, const QBrush& brush)
{
    auto* box = new QCPItemRect(this);
    box->setLayer("grid");
    for (const auto& [corner, position, height] :
         {std::tuple(box->topLeft, from, 0), std::tuple(box->bottomRight, to, 1)}) {
        corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
        corner->setCoords(keyOf(position), height);
    }
    box->setPen(Qt::NoPen);
    box->setBrush(brush);
}

void CommitTimeline::drawWindow()
{
    const Window& window = m_frame.window;
    if (!window.inputs.refresh || !window.from)
        return;
    const auto band = [this](Position from, Position to, Verdict colour) {
        drawBand(from, to, blend(fillOf(colour), palette().base().color(), 0.16F));
    };
    const Position end = std::max(window.range.upTo.value_or(m_frame.now), *window.inputs.refresh);
    band(std::min(*window.from, *window.inputs.refresh), *window.inputs.refresh, Verdict::Late);
    band(*window.inputs.refresh, end, Verdict::New);

    const auto text = [&](Position position) {
        return window.inputs.scale.kind == DeltaKind::Pointer
                   ? QString::number(position)
                   : QLocale().toString(wallDateTime(window.inputs.scale.wall(position)), "d MMM HH:mm");
    };
    QString caption = (m_frame.windowIsNext ? dd::tr("The next run reads from %1") : dd::tr("This run reads from %1"))
                          .arg(text(*window.from + int(window.inputs.scale.kind == DeltaKind::Pointer)));
    if (!window.inputs.lower.isZero())
        caption += " · " + dd::tr("refreshed to %1").arg(text(*window.inputs.refresh));
    const bool farRight = keyOf(*window.from) > 0.6 * keyOf(m_view.second);
    QCPItemText* label = addText((*window.from < m_view.first ? "◀ " : "") + caption,
                                 inkOf(window.inputs.lower.isZero() ? Verdict::New : Verdict::Late),
                                 (farRight ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignTop);
    label->position->setTypeY(QCPItemPosition::ptAbsolute);
    label->position->setCoords(keyOf(farRight ? end : *window.from), 3);
}

void CommitTimeline::drawRule(Position position, const QString& text, Qt::PenStyle style)
{
    auto* rule = new QCPItemStraightLine(this);
    rule->setLayer("grid");
    rule->point1->setCoords(keyOf(position), 0);
    rule->point2->setCoords(keyOf(position), 1);
    rule->setPen(QPen(quietInk(), 1, style));
    QCPItemText* label = addText(text, palette().base().color(), Qt::AlignHCenter | Qt::AlignBottom);
    label->setBrush(quietInk());
    label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
    label->position->setCoords(keyOf(position), 0);
}

void CommitTimeline::drawStrokes()
{
    // The many numbers that commit at once share a lane.
    const bool pointer = m_frame.window.inputs.scale.kind == DeltaKind::Pointer;
    const int count = pointer ? 3 : int(m_frame.strokes.size());
    const bool crowded = count > 12;
    const double size = fontMetrics().height() * (crowded ? 0.42 : 0.72);
    yAxis->setRange(crowded ? -0.06 * count : -0.7, crowded ? 1.06 * count : std::max(count, 4) - 0.3);
    yAxis->setRangeReversed(true);
    for (int index = 0; const Stroke& stroke : m_frame.strokes) {
        const bool plain = stroke.commit == stroke.stamp;
        const int lane = pointer ? 1 + int(!plain) : index++;
        const QColor colour = fillOf(colourOf(stroke.state));
        const Position end = stroke.commit.value_or(m_frame.now);
        auto* gap = new QCPItemLine(this);
        gap->start->setCoords(keyOf(stroke.stamp), lane);
        gap->end->setCoords(keyOf(end), lane);
        gap->setPen(QPen(colour, size / 3, stroke.commit ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
        const auto dot = [&](Position position, const QColor& fill) {
            auto* mark = new QCPItemTracer(this);
            mark->position->setCoords(keyOf(position), lane);
            mark->setStyle(stroke.deletes ? QCPItemTracer::tsSquare : QCPItemTracer::tsCircle);
            mark->setSize(pointer && plain ? size / 3 : size);
            mark->setPen(QPen(colour, size / 6));
            mark->setBrush(fill);
        };
        dot(stroke.stamp, palette().base().color());
        if (stroke.commit)
            dot(end, colour);

        if (pointer ? plain : crowded && stroke.state != Stroke::State::Lost)
            continue;
        const bool onTheLeft =
            keyOf(end) > 0.75 * keyOf(m_view.second) && keyOf(stroke.stamp) > keyOf(m_view.second) - keyOf(end);
        const QString name = stroke.deletes ? dd::tr("%1, deleted").arg(stroke.key) : stroke.key;
        QCPItemText* label = addText(name + ": " + stateLabel(stroke.state), inkOf(colourOf(stroke.state)),
                                     (onTheLeft ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        label->setPadding({int(size), 0, int(size), 0});
        label->position->setCoords(keyOf(onTheLeft ? stroke.stamp : end), lane);
    }
}

QString CommitTimeline::tipAt(double key) const
{
    for (const stage::PastRun& run : m_frame.runs) {
        if (std::abs(keyOf(run.position) - key) < keyOf(m_view.second) / 60)
            return dd::tr("Run %1").arg(run.number) + (run.report.hasEnded() ? ": " + run.report.summary() : QString());
    }
    return {};
}

} // namespace dd
