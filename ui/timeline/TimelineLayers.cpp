#include "ui/timeline/TimelineLayers.h"

#include "models/preview/Histogram.h"
#include "models/viewmodels/StatusColours.h"
#include "models/window/Stamp.h"

namespace dd {

double TimelineLayers::pixelOf(Position position) const
{
    return std::clamp(mParentPlot->xAxis->coordToPixel(m_axis.coordinate(position)), -1000.0, area().right() + 1000.0);
}

void Bands::draw(QCPPainter* painter)
{
    if (!m_scene.preview)
        return;
    const Preview& preview = *m_scene.preview;
    const Window& window = m_scene.window;
    const QColor base = mParentPlot->palette().base().color();
    const auto tint = [&](Verdict verdict) { return blend(fillOf(verdict), base, 0.12F); };
    const Position end = window.inputs.present ? window.range.upTo.value_or(highestPosition) : highestPosition;

    if (window.from && window.inputs.refresh) {
        const Position searched = preview.searchedAfter.value_or(lowestPosition);
        drawBand(painter, lowestPosition, searched, QBrush(fillOf(Verdict::Outside), Qt::BDiagPattern),
                 {dd::tr("Not searched for missed rows"), dd::tr("Not searched")});
        drawBand(painter, searched, *window.from, Qt::NoBrush, {dd::tr("Not read")});

        const QString rows = rowsText(preview.reread(window));
        const Position overlapStart = window.isHeldOpen() ? window.limitEdge().value_or(*window.from) : *window.from;
        drawBand(painter, *window.from, overlapStart, tint(Verdict::Held),
                 {dd::tr("Held open by a transaction"), dd::tr("Held open"), dd::tr("Open")});
        drawBand(
            painter, overlapStart, std::min(*window.inputs.refresh, end), tint(Verdict::Late),
            {(preview.skipsLoadedRows ? dd::tr("Compared with the R image: %1") : dd::tr("Read again: %1")).arg(rows),
             dd::tr("Overlap")});
        drawBand(painter, *window.inputs.refresh, end, tint(Verdict::New),
                 {dd::tr("Since the last run"), dd::tr("New")});
    } else {
        drawBand(painter, lowestPosition, end, tint(Verdict::New),
                 {dd::tr("Full load: every row is read"), dd::tr("Full load")});
    }
    if (end != highestPosition)
        drawBand(painter, end, highestPosition, tint(Verdict::Held),
                 {dd::tr("Held back for a later run"), dd::tr("Held back"), dd::tr("Held")});
    if (m_scene.span)
        drawBand(painter, m_scene.span->first, m_scene.span->second,
                 blend(mParentPlot->palette().highlight().color(), base, 0.35F), {});
}

void Bands::drawBand(QCPPainter* painter, Position from, Position to, const QBrush& brush,
                     const QStringList& captions) const
{
    if (from >= to)
        return;
    const QRectF band =
        QRectF(QPointF(pixelOf(from), area().top()), QPointF(pixelOf(to), area().bottom() + 1)) & area();
    painter->fillRect(band, brush);
    painter->setFont(mParentPlot->font());
    painter->setPen(quietInk());
    // The line of the present would cross a caption in the middle of its band.
    QRectF room = band.adjusted(0, 4, 0, 0);
    if (const auto present = m_scene.window.inputs.present;
        present && *present > from && *present < to && !m_scene.window.isFull())
        room.setRight(std::min(room.right(), pixelOf(*present)));
    const auto fits = [&](const QString& caption) {
        return painter->fontMetrics().horizontalAdvance(caption) + 8 < room.width();
    };
    if (const auto caption = std::ranges::find_if(captions, fits); caption != captions.end())
        painter->drawText(room, Qt::AlignHCenter | Qt::AlignTop, *caption);
}

QString Markers::labelOf(Position position) const
{
    const DeltaScale& scale = m_scene.window.inputs.scale;
    const auto yearOf = [&](Position each) { return wallDateTime(scale.wall(each)).date().year(); };
    const bool needsYear = scale.kind != DeltaKind::Pointer && yearOf(position) != yearOf(m_scene.preview->time);
    return scale.label(position, needsYear);
}

void Markers::drawGhost(QCPPainter* painter, std::optional<Position> position, Limit limit) const
{
    const double x = pixelOf(position.value_or(lowestPosition));
    if (x < area().left() || x > area().right())
        return;
    const QString text =
        dd::tr("saved: %1").arg(limit.isZero() ? dd::tr("none") : limit.label(m_scene.window.inputs.scale.kind));
    const QFontMetrics metrics = painter->fontMetrics();
    QRectF label(x + 1, area().top() + metrics.height() + 24, metrics.horizontalAdvance(text) + 8, metrics.height());
    if (label.right() > area().right())
        label.moveRight(x - 1);
    painter->setAntialiasing(false);
    painter->setPen(QPen(quietInk(), 1, Qt::DashLine));
    painter->drawLine(QLineF(x, area().top() + metrics.height() + 6, x, area().bottom()));
    painter->fillRect(label, mParentPlot->palette().base());
    painter->drawText(label, Qt::AlignCenter, text);
}

std::vector<Markers::Flag> Markers::flags() const
{
    std::vector<Flag> flags;
    const Window& window = m_scene.window;
    const QFontMetrics metrics = mParentPlot->fontMetrics();
    const auto add = [&](Edge edge, std::optional<Position> position, const QString& text, const QColor& colour,
                         Qt::PenStyle line) {
        if (!position || pixelOf(*position) < area().left() - 1 || pixelOf(*position) > area().right() + 1)
            return;
        const QString label = QString(text).replace("%1", labelOf(*position));
        const QString shown = edge == Edge::None ? label : "◀ " + label + " ▶";
        const double width = metrics.horizontalAdvance(shown) + 20;
        flags.push_back(
            {edge,
             *position,
             shown,
             colour,
             line,
             {pixelOf(*position) - width / 2, area().top() - metrics.height() - 8.0, width, metrics.height() + 8.0}});
    };
    const Edge to = m_scene.toMoves ? Edge::To : Edge::None;
    const bool closes = window.end() != window.inputs.present;
    const Limit lower = window.inputs.lower;
    const QString overlap =
        dd::tr("Overlap: %1").arg(lower.isZero() ? dd::tr("none") : lower.label(window.inputs.scale.kind));
    if (m_scene.fromMoves || window.from != window.inputs.refresh)
        add(m_scene.fromMoves ? Edge::From : Edge::None, window.from, window.isHeldOpen() ? dd::tr("From %1") : overlap,
            inkOf(Verdict::Late), Qt::SolidLine);
    add(Edge::None, window.inputs.refresh, dd::tr("Last run, %1"), mParentPlot->palette().text().color(),
        Qt::SolidLine);
    if (closes)
        add(to, window.end(), dd::tr("To %1"), inkOf(Verdict::Held), Qt::SolidLine);
    add(closes ? Edge::None : to, window.inputs.present,
        window.inputs.scale.kind == DeltaKind::Pointer ? dd::tr("Highest %1") : dd::tr("Now"), inkOf(Verdict::New),
        Qt::DashLine);

    // Flags that would overlap are pushed apart, and then back inside the plot.
    std::ranges::stable_sort(flags, {}, &Flag::position);
    double taken = 0;
    for (Flag& flag : flags) {
        flag.box.moveLeft(std::max(flag.box.left(), taken + 2));
        taken = flag.box.right();
    }
    taken = mParentPlot->viewport().right();
    for (auto flag = flags.rbegin(); flag != flags.rend(); ++flag) {
        flag->box.moveRight(std::min(flag->box.right(), taken - 2));
        taken = flag->box.left();
    }
    return flags;
}

Markers::Edge Markers::edgeAt(QPoint point) const
{
    if (!m_scene.preview)
        return Edge::None;
    for (const Flag& flag : flags()) {
        if (flag.edge != Edge::None
            && (flag.box.contains(point)
                || (area().contains(point) && std::abs(pixelOf(flag.position) - point.x()) <= 5)))
            return flag.edge;
    }
    return Edge::None;
}

const EarlierRun* Markers::runAt(QPoint point) const
{
    if (!m_scene.preview || std::abs(point.y() - area().bottom()) > 9)
        return nullptr;
    const auto& runs = m_scene.preview->earlierRuns;
    const auto run = std::ranges::find_if(
        runs, [&](const EarlierRun& each) { return std::abs(pixelOf(each.refresh) - point.x()) <= 6; });
    return run == runs.end() ? nullptr : &*run;
}

std::optional<Markers::EarlierMissed> Markers::earlierMissed() const
{
    if (!m_scene.preview || !m_scene.preview->judged)
        return std::nullopt;
    const Position edge = m_axis.position(mParentPlot->xAxis->range().lower);
    qint64 rows = 0;
    Position newest = lowestPosition;
    for (const Segment& segment : m_scene.preview->segments(m_scene.window)) {
        const auto earlier = segment.between(lowestPosition, edge);
        if (segment.verdict == Verdict::Missed && segment.facts().dated && !earlier.empty()) {
            rows += std::ssize(earlier);
            newest = std::max(newest, earlier.back().position);
        }
    }
    const std::vector<Position>& found = m_scene.preview->foundByVerify;
    if (const auto end = std::ranges::lower_bound(found, edge); end != found.begin()) {
        rows += end - found.begin();
        newest = std::max(newest, *(end - 1));
    }
    if (rows == 0)
        return std::nullopt;

    const QFontMetrics metrics = mParentPlot->fontMetrics();
    const QString text = "◀ " + dd::tr("%1 missed, %2").arg(number(rows), labelOf(newest));
    return EarlierMissed{newest, text,
                         QRectF(area().left() + 2, area().top() + 2 * metrics.height() + 30,
                                metrics.horizontalAdvance(text) + 12, metrics.height() + 4)};
}

bool Markers::isOnEarlierMissed(QPoint point) const
{
    const auto mark = earlierMissed();
    return mark && mark->box.contains(point);
}

void Markers::drawMarks(QCPPainter* painter, Verdict verdict, double y) const
{
    const QCPRange range = mParentPlot->xAxis->range();
    const QPolygonF shape = verdict == Verdict::Late ? QPolygonF({{0, -6}, {5.5, 0}, {0, 6}, {-5.5, 0}})
                                                     : QPolygonF({{-6, -5}, {6, -5}, {0, 6}});
    painter->setPen(mParentPlot->palette().base().color());
    painter->setBrush(fillOf(verdict));
    for (const Position mark : marksOf(*m_scene.preview, m_scene.window, verdict, m_axis.position(range.lower),
                                       m_axis.position(range.upper), Position(range.size() * 6 / area().width())))
        painter->drawPolygon(shape.translated(pixelOf(mark), y));
}

void Markers::draw(QCPPainter* painter)
{
    if (!m_scene.preview)
        return;
    const QPalette& palette = mParentPlot->palette();
    const auto inView = [&](double x) { return x >= area().left() && x <= area().right(); };
    const auto drawLine = [&](double x, const QPen& pen) {
        painter->setPen(pen);
        painter->drawLine(QLineF(x, area().top(), x, area().bottom()));
    };
    painter->setFont(mParentPlot->font());
    if (const auto& saved = m_scene.saved) {
        if (saved->from != m_scene.window.from)
            drawGhost(painter, saved->from, saved->inputs.lower);
        if (saved->end() != m_scene.window.end())
            drawGhost(painter, saved->end(), saved->inputs.upper);
    }
    for (const Flag& flag : flags()) {
        painter->setAntialiasing(false);
        drawLine(pixelOf(flag.position),
                 QPen(flag.colour, flag.edge != Edge::None && flag.line == Qt::SolidLine ? 2 : 1, flag.line));
        painter->setAntialiasing(true);
        painter->setPen(Qt::NoPen);
        painter->setBrush(flag.colour);
        painter->drawRoundedRect(flag.box, 5, 5);
        painter->setPen(palette.base().color());
        painter->drawText(flag.box, Qt::AlignCenter, flag.text);
    }
    if (m_scene.marked && inView(pixelOf(*m_scene.marked)))
        drawLine(pixelOf(*m_scene.marked), QPen(palette.highlight().color(), 2, Qt::DotLine));

    painter->setAntialiasing(true);
    const double y = area().top() + painter->fontMetrics().height() + 15;
    drawMarks(painter, Verdict::Late, y);
    drawMarks(painter, Verdict::Missed, y);
    painter->setPen(QPen(fillOf(Verdict::Missed), 1.5));
    painter->setBrush(palette.base());
    double drawn = -1000;
    for (const Position position : m_scene.preview->foundByVerify) {
        if (const double x = pixelOf(position); x >= drawn + 6 && inView(x))
            painter->drawPolygon(QPolygonF({{-6, -5}, {6, -5}, {0, 6}}).translated(drawn = x, y));
    }
    if (const auto mark = earlierMissed()) {
        painter->drawRoundedRect(mark->box, 5, 5);
        painter->setPen(inkOf(Verdict::Missed));
        painter->drawText(mark->box, Qt::AlignCenter, mark->text);
    }
    painter->setPen(palette.base().color());
    painter->setBrush(palette.text());
    for (const EarlierRun& run : m_scene.preview->earlierRuns) {
        if (inView(pixelOf(run.refresh)))
            painter->drawPolygon(
                QPolygonF({{0, -2}, {5, 6}, {-5, 6}}).translated(pixelOf(run.refresh), area().bottom()));
    }
}

} // namespace dd
