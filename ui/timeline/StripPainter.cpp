#include "ui/timeline/StripPainter.h"

#include "models/viewmodels/StatusColours.h"

#include <QGuiApplication>
#include <QPainter>

namespace dd {

namespace {

void drawNote(QPainter& painter, const QRectF& area, Qt::Alignment side, const QString& text, const QColor& ink)
{
    const QRectF box = painter.boundingRect(area.adjusted(3, 1, -3, 0), int(side | Qt::AlignTop), text);
    QColor veil = QGuiApplication::palette().base().color();
    veil.setAlphaF(0.85F);
    painter.fillRect(box.adjusted(-2, 0, 2, 0), veil);
    painter.setPen(ink);
    painter.drawText(box, text);
}

} // namespace

void drawStrip(QPainter& painter, const QRectF& area, const TimelineStrip& strip, std::optional<double> savedFrom)
{
    const QColor base = QGuiApplication::palette().base().color();
    const auto x = [&](double fraction) { return std::round(area.left() + fraction * area.width()); };
    const auto fillBetween = [&](double left, double right, double top, const QColor& colour) {
        if (left < right)
            painter.fillRect(QRectF(QPointF(left, top), QPointF(right, area.bottom())), colour);
    };
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    fillBetween(x(strip.overlapFrom), x(std::min(strip.lastRun, strip.end)), area.top(),
                blend(fillOf(Verdict::Late), base, 0.14F));
    fillBetween(x(strip.lastRun), x(strip.end), area.top(), blend(fillOf(Verdict::New), base, 0.17F));

    const double room = area.height() - 15;
    for (const TimelineStrip::Bar& bar : strip.bars) {
        const double left = x(bar.from);
        fillBetween(left, std::max(x(bar.to) - 1, left + 1),
                    area.bottom() - std::max(1.0, std::round(bar.height * room)),
                    fillOf(bar.verdict == Verdict::New ? Verdict::Changed : bar.verdict));
    }

    if (savedFrom) {
        painter.setPen(QPen(inkOf(Verdict::Late), 1, Qt::DotLine));
        painter.drawLine(QLineF(x(*savedFrom), area.top(), x(*savedFrom), area.bottom()));
    }
    if (strip.overlapFrom < strip.lastRun)
        fillBetween(x(strip.overlapFrom) - 1, x(strip.overlapFrom) + 1, area.top(), inkOf(Verdict::Late));
    fillBetween(x(strip.lastRun), x(strip.lastRun) + 1, area.top(), quietInk());

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto drawMarks = [&](std::vector<double> marks, Verdict verdict, const QPolygonF& shape) {
        painter.setBrush(fillOf(verdict));
        std::ranges::sort(marks);
        for (double drawn = -100; const double mark : marks) {
            if (x(mark) >= drawn + 6)
                painter.drawPolygon(shape.translated(drawn = x(mark), area.top() + 8));
        }
    };
    drawMarks(strip.lateMarks, Verdict::Late, QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}));
    drawMarks(strip.missedMarks, Verdict::Missed, QPolygonF({{-5.5, -4.5}, {5.5, -4.5}, {0, 5.5}}));

    if (!strip.earlier.isEmpty())
        drawNote(painter, area, Qt::AlignLeft, "◀ " + strip.earlier,
                 strip.missesEarlierRows ? inkOf(Verdict::Missed) : quietInk());
    if (!strip.later.isEmpty())
        drawNote(painter, area, Qt::AlignRight, strip.later + " ▶", quietInk());
    painter.restore();
}

} // namespace dd
