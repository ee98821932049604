#include "ui/widgets/Chart.h"

#include "models/core/Wording.h"
#include "models/viewmodels/StatusColours.h"

#include <QToolTip>

namespace dd {
namespace {

class WholeNumberTicker final : public QCPAxisTicker
{
    double getTickStep(const QCPRange& range) override
    {
        return std::max(1.0, std::floor(QCPAxisTicker::getTickStep(range)));
    }
    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return number(std::llround(tick)); }
};

} // namespace

void stylePlot(QCustomPlot& plot)
{
    const QColor base = plot.palette().base().color();
    plot.setBackground(base);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis, plot.yAxis2}) {
        axis->setBasePen(axis == plot.xAxis ? QPen(blend(quietInk(), base, 0.6F)) : QPen(Qt::NoPen));
        axis->setTickPen(axis->basePen());
        axis->setSubTicks(false);
        axis->setTickLabelColor(plot.palette().text().color());
        axis->setLabelColor(quietInk());
        axis->setTickLabelFont(plot.font());
        axis->setLabelFont(plot.font());
        axis->setLabelPadding(2);
        axis->setPadding(3);
    }
    QColor rule = quietInk();
    rule.setAlpha(35);
    plot.xAxis->grid()->setVisible(false);
    plot.yAxis->grid()->setPen(QPen(rule));
    plot.yAxis->grid()->setZeroLinePen(Qt::NoPen);
}

Chart::Chart(const QString& name, const QString& purpose)
{
    setObjectName(name);
    setAccessibleName(purpose);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(6 * fontMetrics().height());
}

QSharedPointer<QCPAxisTicker> Chart::wholeNumbers()
{
    return QSharedPointer<WholeNumberTicker>::create();
}

void Chart::redraw()
{
    clearPlottables();
    clearItems();
    stylePlot(*this);
    drawContents();
    replot(rpQueuedReplot);
}

bool Chart::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        redraw();
    if (event->type() != QEvent::ToolTip)
        return QCustomPlot::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(xAxis->pixelToCoord(help->pos().x()))), this);
    return true;
}

} // namespace dd
