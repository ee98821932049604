#pragma once

#include "models/viewmodels/GanttChart.h"
#include "models/viewmodels/ShownRun.h"
#include "ui/widgets/CellGrid.h"

namespace dd {

/// A row for each task of the shown run, which ends in a Gantt chart of its steps.
class TaskGrid : public CellGrid
{
    Q_OBJECT
public:
    enum Column { Task, Status, Rows, Late, Time };

    explicit TaskGrid(const ShownRun& shown);

    /// What the colours mean, for the caller to place.
    static QWidget* makeLegend();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fill();
    CellModel::Cells makeRow(int row) const;
    double pixelOf(qint64 milliseconds) const;
    double middleOf(std::size_t lane) const;
    void drawAxis(QPainter& painter) const;
    void drawLane(QPainter& painter, std::size_t lane) const;
    void drawWaits(QPainter& painter) const;
    bool eventFilter(QObject* watched, QEvent* event) override;

    const ShownRun& m_shown;
    GanttChart m_chart;
    QWidget* m_axis; ///< Over the header of the last column.
};

} // namespace dd
