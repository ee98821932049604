#include "ui/audit/TradeOffChart.h"

#include "models/viewmodels/StatusColours.h"

namespace dd {

TradeOffChart::TradeOffChart() : Chart("tradeOff", tr("Late rows caught and rows read again, by overlap"))
{
    yAxis2->setVisible(true);
    yAxis->setLabel(tr("◆ Late rows caught"));
    yAxis2->setLabel(tr("▮ Rows read again"));
    for (QCPAxis* axis : {xAxis, yAxis, yAxis2})
        axis->setTicker(wholeNumbers());
}

void TradeOffChart::showAdvice(const Advice& advice)
{
    m_advice = advice;
    redraw();
}

double TradeOffChart::keyOf(Limit limit) const
{
    return double(limit.length) / (m_advice.kind == DeltaKind::Pointer ? 1 : double(oneDay));
}

void TradeOffChart::drawContents()
{
    if (m_advice.curve.empty())
        return;
    xAxis->setLabel(m_advice.kind == DeltaKind::Pointer ? tr("Overlap, in units") : tr("Overlap, in days"));
    yAxis->setLabelColor(inkOf(Verdict::Late));
    const double last = keyOf(m_advice.curve.back().lower);
    const double step = last / double(m_advice.curve.size() - 1);
    auto* cost = new QCPBars(xAxis, yAxis2);
    cost->setPen(Qt::NoPen);
    cost->setBrush(fillOf(Verdict::Outside));
    cost->setWidth(0.7 * step);
    QCPGraph* benefit = addGraph();
    benefit->setPen(QPen(fillOf(Verdict::Late), 2));
    benefit->setScatterStyle(
        QCPScatterStyle(QCPScatterStyle::ssDiamond, fillOf(Verdict::Late), fillOf(Verdict::Late), 9));
    for (const Advice::Point& point : m_advice.curve) {
        cost->addData(keyOf(point.lower), double(point.reread));
        benefit->addData(keyOf(point.lower), double(point.caught));
    }
    xAxis->setRange(-step / 2, last + step / 2);
    yAxis->setRange(0, 1.3 * double(std::max<qint64>(m_advice.rowsWeighed, 1)));
    yAxis2->setRange(0, 1.3 * double(std::max<qint64>(m_advice.curve.back().reread, 1)));

    mark(m_advice.current, tr("Now: %1").arg(m_advice.current.label(m_advice.kind)), palette().text().color(), 0);
    if (const auto advised = m_advice.recommended; advised && advised != m_advice.current)
        mark(*advised, tr("Advised: %1").arg(advised->label(m_advice.kind)), inkOf(Health::Good), 1);
}

void TradeOffChart::mark(Limit limit, const QString& text, const QColor& colour, int line)
{
    auto* rule = new QCPItemStraightLine(this);
    rule->point1->setCoords(keyOf(limit), 0);
    rule->point2->setCoords(keyOf(limit), 1);
    rule->setPen(QPen(colour, 1.5, line == 0 ? Qt::SolidLine : Qt::DashLine));
    auto* label = new QCPItemText(this);
    label->position->setTypeY(QCPItemPosition::ptAbsolute);
    label->position->setCoords(keyOf(limit), 12 + line * (fontMetrics().height() + 6));
    label->setPositionAlignment(Qt::AlignHCenter | Qt::AlignTop);
    label->setClipToAxisRect(false);
    label->setText(text);
    label->setFont(font());
    label->setColor(palette().base().color());
    label->setBrush(colour);
    label->setPadding({6, 2, 6, 2});
}

QString TradeOffChart::tipAt(double key) const
{
    if (m_advice.curve.empty())
        return {};
    const Advice::Point point = std::ranges::min(
        m_advice.curve, {}, [&](const Advice::Point& each) { return std::abs(keyOf(each.lower) - key); });
    return tr("%1 catches %2 of %3 late rows, and reads %4 again.")
        .arg(point.lower.label(m_advice.kind), number(point.caught), number(m_advice.rowsWeighed),
             rowsText(point.reread));
}

} // namespace dd
