#include "models/health/ReportTimeline.h"

namespace dd {

namespace {

QString hexColour(quint32 colour)
{
    return QString("#%1").arg(colour, 6, 16, QChar('0'));
}

double reportPixel(double fraction)
{
    return std::clamp(fraction, 0.0, 1.0) * reportTimelineWidth;
}

QString svgText(double x, double y, const QString& text, const char* anchor, quint32 colour)
{
    return QString("<text x='%1' y='%2' text-anchor='%3' font-family='sans-serif' font-size='9' fill='%4'>%5</text>")
        .arg(QString::number(x), QString::number(y), anchor, hexColour(colour), text.toHtmlEscaped());
}

/// Qt prints an SVG at its own size in pixels, so that is several times the size that it is shown at.
QString svgPicture(const QString& shapes, int height)
{
    const QString svg =
        QString("<svg xmlns='http://www.w3.org/2000/svg' width='%1' height='%2' viewBox='0 0 %3 %4'>%5</svg>")
            .arg(4 * reportTimelineWidth)
            .arg(4 * height)
            .arg(reportTimelineWidth)
            .arg(height)
            .arg(shapes);
    return QString("<img alt=\"\" width=\"%1\" height=\"%2\" src=\"data:image/svg+xml;base64,%3\">")
        .arg(reportTimelineWidth)
        .arg(height)
        .arg(QString(svg.toUtf8().toBase64()));
}

} // namespace

QString axisPicture(const SharedAxis& axis)
{
    QString shapes;
    for (const SharedAxis::Tick& tick : axis.ticks(5)) {
        if (tick.at < 0.88)
            shapes += svgText(reportPixel(tick.at), 10, '|' + tick.label, "start", 0x5c6672);
    }
    return svgPicture(shapes, 12);
}

QString stripPicture(const PreviewSummary& summary, const SharedAxis& axis)
{
    constexpr int height = 28;
    const TimelineStrip strip = TimelineStrip::of(summary, summary.window, axis, reportTimelineWidth / 3);
    QString shapes;
    const auto addBox = [&](double left, double right, double top, quint32 colour) {
        shapes += QString("<rect x='%1' y='%2' width='%3' height='%4' fill='%5'/>")
                      .arg(left)
                      .arg(top)
                      .arg(std::max(right - left, 0.0))
                      .arg(height - top)
                      .arg(hexColour(colour));
    };
    addBox(reportPixel(strip.overlapFrom), reportPixel(strip.lastRun), 0, 0xfcf0dc);
    addBox(reportPixel(strip.lastRun), reportPixel(strip.end), 0, 0xe3effc);
    for (const TimelineStrip::Bar& bar : strip.bars)
        addBox(reportPixel(bar.from), reportPixel(bar.to) - 0.5, height - std::max(bar.height * 17, 0.6),
               colourOnPaper(bar.verdict));
    addBox(reportPixel(strip.lastRun) - 0.5, reportPixel(strip.lastRun) + 0.5, 0, 0x5c6672);
    for (const auto& [marks, verdict, outline] : {std::tuple(&strip.lateMarks, Verdict::Late, "l4 4l-4 4l-4-4z"),
                                                  {&strip.missedMarks, Verdict::Missed, "h4l-4 8l-4-8z"}}) {
        for (const double mark : *marks)
            shapes += QString("<path d='M%1 1%2' fill='%3'/>")
                          .arg(QString::number(reportPixel(mark)), outline, hexColour(colourOnPaper(verdict)));
    }
    shapes += svgText(1, 9, strip.earlier, "start", strip.missesEarlierRows ? colourOnPaper(Verdict::Missed) : 0x5c6672)
              + svgText(reportTimelineWidth - 1, 9, strip.later, "end", 0x5c6672);
    return svgPicture(shapes, height);
}

} // namespace dd
