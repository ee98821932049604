#include "ui/tables/PruneDaysRuler.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace dd {

PruneDaysRuler::PruneDaysRuler(Workspace& workspace, const TableListModel& tables, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_tables(tables)
{
    setObjectName("pruneRuler");
    setAccessibleName(tr("Prune Days. Left adds a day, and Right takes one away."));
    setToolTip(tr("Drag Prune Days to see what every table would catch. Nothing changes until you save."));
    setMouseTracking(true);
    connect(&tables, &TableListModel::arranged, this, &PruneDaysRuler::followTables);
    connect(&tables, &TableListModel::dataChanged, this, qOverload<>(&QWidget::update));
}

void PruneDaysRuler::followTables()
{
    m_isUsed = std::ranges::any_of(m_workspace.project().tables, &TableDefinition::followsPruneDays);
    setFocusPolicy(hasHandle() ? Qt::StrongFocus : Qt::NoFocus);
    update();
}

double PruneDaysRuler::pixelOf(Position position) const
{
    const QRectF area = axisArea(rect());
    return std::round(area.left() + m_tables.axis().value().fractionOf(position) * area.width());
}

double PruneDaysRuler::pixelOfDays(int days) const
{
    return pixelOf(m_tables.axis().value().lastRun - days * oneDay);
}

QRectF PruneDaysRuler::flagAround(double x, const QString& text) const
{
    const double wide = QFontMetrics(headingFont(1)).horizontalAdvance(text) + 18;
    return {std::max(std::min(x - wide / 2, width() - wide - 2), 2.0), 2, wide, fontMetrics().height() + 8.0};
}

QString PruneDaysRuler::handleText() const
{
    return "◀ " + tr("Prune Days: %1").arg(m_workspace.shownPruneDays()) + " ▶";
}

QRectF PruneDaysRuler::handle() const
{
    return hasHandle() ? flagAround(pixelOfDays(m_workspace.shownPruneDays()), handleText()) : QRectF();
}

void PruneDaysRuler::drawFlag(QPainter& painter, const QRectF& box, double x, const QString& text,
                              const QColor& colour) const
{
    const bool isHandle = box == handle();
    painter.fillRect(QRectF(x - (isHandle ? 1 : 0), box.bottom() - 1, isHandle ? 2 : 1, height()), colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(palette().base().color());
    painter.setFont(headingFont(1));
    painter.drawText(box, Qt::AlignCenter, text);
    painter.setFont(font());
}

void PruneDaysRuler::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect().adjusted(0, 0, 0, -1), palette().base());
    const std::optional<SharedAxis>& axis = m_tables.axis();
    if (!axis)
        return;
    painter.setRenderHint(QPainter::Antialiasing);

    const QRectF area = axisArea(rect());
    const double lastRun = pixelOf(axis->lastRun);
    const double edge = pixelOfDays(m_workspace.shownPruneDays());
    for (const SharedAxis::Tick& tick : axis->ticks(width() / (11 * fontMetrics().averageCharWidth()))) {
        const double x = std::round(area.left() + tick.at * area.width());
        const QRectF label(x + 4, 0, fontMetrics().horizontalAdvance(tick.label), height() - 3);
        const auto crosses = [&](double line) { return line > label.left() && line < label.right(); };
        painter.fillRect(QRectF(x, height() - 6, 1, 5), ruleColour());
        painter.setPen(quietInk());
        if (label.right() < width() && !crosses(lastRun) && !(hasHandle() && crosses(edge)))
            painter.drawText(label, Qt::AlignBottom | Qt::TextDontClip, tick.label);
    }

    QRectF lastRunBox = flagAround(lastRun, tr("Last run"));
    if (hasHandle())
        lastRunBox.moveLeft(std::max(lastRunBox.left(), handle().right() + 3));
    if (lastRunBox.right() < width())
        drawFlag(painter, lastRunBox, lastRun, tr("Last run"), palette().text().color());
    if (!hasHandle())
        return;

    drawFlag(painter, handle(), edge, handleText(), inkOf(Verdict::Late));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(handle().adjusted(-1, -1, 1, 1), 6, 6);
    }
    const int savedDays = m_workspace.document().savedProject().preferences.pruneDays;
    const QString saved = tr("saved: %1").arg(savedDays);
    const QRectF room(handle().topRight() + QPointF(10, 0), lastRunBox.bottomLeft());
    painter.setPen(inkOf(Verdict::Late));
    if (savedDays != m_workspace.shownPruneDays() && room.width() > fontMetrics().horizontalAdvance(saved))
        painter.drawText(room, Qt::AlignVCenter, saved);
}

void PruneDaysRuler::beginDrag(double x)
{
    m_grabOffset = x - pixelOfDays(m_workspace.shownPruneDays());
    setFocus(Qt::MouseFocusReason);
}

void PruneDaysRuler::dragTo(double x)
{
    const std::optional<SharedAxis>& axis = m_tables.axis();
    if (!m_grabOffset || !axis)
        return;
    const QRectF area = axisArea(rect());
    const Position position = axis->positionAt((x - *m_grabOffset - area.left()) / area.width());
    m_workspace.dragPruneDays(int((axis->lastRun - position + oneDay / 2) / oneDay));
}

void PruneDaysRuler::endDrag()
{
    if (std::exchange(m_grabOffset, std::nullopt))
        m_workspace.setPruneDays(m_workspace.shownPruneDays());
}

void PruneDaysRuler::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && handle().adjusted(0, -2, 0, height()).contains(event->position()))
        beginDrag(event->position().x());
}

void PruneDaysRuler::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(isDragging() || handle().contains(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    dragTo(event->position().x());
}

void PruneDaysRuler::mouseReleaseEvent(QMouseEvent*)
{
    endDrag();
}

void PruneDaysRuler::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        m_workspace.setPruneDays(m_workspace.shownPruneDays() + (event->key() == Qt::Key_Left ? 1 : -1));
    else
        QWidget::keyPressEvent(event);
}

} // namespace dd
