#pragma once

#include "models/viewmodels/TableListModel.h"

#include <QWidget>

namespace dd {

/// The overview's axis of time, with Prune Days as one handle across all tables.
class PruneDaysRuler : public QWidget
{
    Q_OBJECT
public:
    PruneDaysRuler(Workspace& workspace, const TableListModel& tables, QWidget* parent);

    /// The part of a timeline's cell, or of this widget, that the axis spans.
    static QRectF axisArea(const QRect& cell) { return QRectF(cell).adjusted(6, 0, -6, 0); }
    /// Where so many Prune Days put the handle.
    double pixelOfDays(int days) const;
    bool hasHandle() const { return m_tables.axis() && m_isUsed; }

    // For a drag that begins in the rows below. `x` is in this widget's terms.
    void beginDrag(double x);
    void dragTo(double x);
    void endDrag();
    bool isDragging() const { return m_grabOffset.has_value(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followTables();
    double pixelOf(Position position) const;
    QRectF flagAround(double x, const QString& text) const;
    QString handleText() const;
    QRectF handle() const;
    void drawFlag(QPainter& painter, const QRectF& box, double x, const QString& text, const QColor& colour) const;

    Workspace& m_workspace;
    const TableListModel& m_tables;
    bool m_isUsed = false; ///< Some table follows Prune Days.
    std::optional<double> m_grabOffset;
};

} // namespace dd
