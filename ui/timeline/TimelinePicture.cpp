#include "ui/timeline/TimelinePicture.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/timeline/SummaryLine.h"

#include <QPdfWriter>
#include <QSaveFile>

namespace dd {
namespace {

constexpr QSize pictureSize(1100, 560);

void drawLegend(QPainter& painter, QPoint at, const VerdictCounts& counts)
{
    const auto entry = [&](const QString& symbol, const QColor& colour, const QString& text) {
        for (const auto& [part, ink] : {std::pair(symbol + ' ', colour), {text + "      ", QColor(Qt::black)}}) {
            painter.setPen(ink);
            painter.drawText(at, part);
            at.rx() += painter.fontMetrics().horizontalAdvance(part);
        }
    };
    for (const Verdict verdict : reportedVerdicts)
        entry(verdictSymbol(verdict), fillOf(verdict), verdictLabel(verdict) + ' ' + number(counts[verdict]));
    entry("■", fillOf(Verdict::Outside), verdictLabel(Verdict::Outside));
    entry("▲", Qt::black, tr("An earlier run"));
}

void drawPicture(QPaintDevice& device, const Timeline& shown)
{
    const OnPaper onPaper;
    const QPalette paper(Qt::white, Qt::white);
    const Scene& scene = shown.scene();
    const Preview& preview = *scene.preview;
    const int line = shown.fontMetrics().height();
    const QRect page = QRect({}, pictureSize).adjusted(line, line, -line, -line);
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    painter.fillRect(QRect({}, pictureSize), Qt::white);

    QFont heading = shown.font();
    heading.setPointSizeF(heading.pointSizeF() * 1.5);
    heading.setBold(true);
    painter.setFont(heading);
    painter.setPen(Qt::black);
    painter.drawText(page, Qt::AlignTop, preview.table.name + " → " + preview.targetName);
    SummaryLine sentence({});
    sentence.summarise(preview, scene.window, scene.saved);
    const int top =
        page.top() + 2 * line + sentence.draw(painter, {page.left(), page.top() + 2 * line}, page.width()) + line;

    painter.setFont(shown.font());
    drawLegend(painter, {page.left(), page.bottom() - 3 * line / 2}, preview.counts(scene.window));
    painter.setPen(quietInk());
    painter.drawText(page.bottomLeft(), "DeltaDesk · " + tr("Previewed %1").arg(momentText(preview.time)));

    Timeline chart({});
    chart.setPalette(paper);
    chart.resize(page.width(), page.bottom() - 3 * line - top);
    chart.imitate(shown);
    painter.translate(page.left(), top);
    chart.toPainter(&painter, chart.width(), chart.height());
}

} // namespace

void savePicture(const Timeline& timeline, const QString& path)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter writer(&file);
        writer.setCreator("DeltaDesk");
        writer.setResolution(timeline.logicalDpiX());
        writer.setPageSize(QPageSize(QSizeF(pictureSize) / timeline.logicalDpiX(), QPageSize::Inch));
        writer.setPageMargins({});
        drawPicture(writer, timeline);
    } else if (file.isOpen()) {
        QImage image(2 * pictureSize, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        drawPicture(image, timeline);
        image.save(&file, "png");
    }
    if (!file.isOpen() || !file.commit())
        throw Error::invalid(tr("%1 cannot be written.").arg(path),
                             tr("Check the folder's permissions and free space."));
}

} // namespace dd
