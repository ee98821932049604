#pragma once

#include "models/preview/Histogram.h"
#include "ui/timeline/TimelineLayers.h"

namespace dd {

/// A preview's rows by delta value, under its window. It only reports what the user does; its owner decides what to
/// show.
class Timeline : public QCustomPlot
{
    Q_OBJECT
public:
    enum class Purpose {
        WhatIf,    ///< Both edges move, and bars can be chosen.
        PruneDays, ///< `from` moves, in whole days.
        Display,
    };

    explicit Timeline(const QString& name);

    /// `preview` may be null. The view is kept for as long as the table and its refresh value stay.
    /// `saved` is drawn as a ghost beside a what-if.
    void showWindow(const PreviewPtr& preview, const Window& window, Purpose purpose,
                    const std::optional<Window>& saved = {});
    void mark(std::optional<Position> position);
    void setSpan(std::optional<std::pair<Position, Position>> span);
    void fit();

    double pixelOf(Position position) const { return m_markers->pixelOf(position); }
    const Histogram& histogram() const { return m_histogram; }
    /// Shows what `other` does, at its zoom, with nothing to drag.
    void imitate(const Timeline& other);
    const Scene& scene() const { return m_scene; }

signals:
    void limitsMoved(dd::Limit lower, dd::Limit upper);
    /// A drag has ended, or a key has moved an edge.
    void limitsSettled();
    /// The mark for the missed rows that lie before the view was clicked.
    void missedWanted();
    /// A bar was clicked, or the space beside one, or the mouse was dragged with Shift.
    void spanChosen(std::optional<std::pair<dd::Position, dd::Position>> span);
    void runChosen(qint64 run);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void recolour();
    void rebuild();
    void showEarlierMissed();
    void setView(Position from, Position to);
    Position positionAt(double x) const { return m_axis->position(xAxis->pixelToCoord(x)); }
    Position snap() const;
    void moveEdge(Markers::Edge edge, Position length);
    void selectUpTo(QPoint point);
    const Bar* barAt(QPoint point) const;
    QString tipAt(QPoint point) const;

    Scene m_scene;
    Purpose m_purpose = Purpose::Display;
    QSharedPointer<TimeAxis> m_axis = QSharedPointer<TimeAxis>::create();
    Markers* m_markers;
    PerVerdict<QCPBars*> m_bars;
    Histogram m_histogram;

    Markers::Edge m_dragged = Markers::Edge::None;
    double m_grabOffset = 0;
    QPoint m_pressedAt;
    bool m_isSelecting = false;
};

} // namespace dd
