#pragma once

#include "models/viewmodels/ShownRun.h"
#include "ui/widgets/CellGrid.h"

namespace dd {

/// What each task of the shown run changed in the data, against its table's usual volume.
class ChangesGrid : public CellGrid
{
    Q_OBJECT
public:
    enum Column { Task, Status, New, Changed, Late, Deleted, Usual, Volumes };

    explicit ChangesGrid(const ShownRun& shown);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fill();
    CellModel::Cells makeRow(int row) const;
    Cell statusCell(const TableReport& task) const;
    void drawVolumes(QPainter& painter, const QRect& cell, const TableReport& task) const;

    const ShownRun& m_shown;
};

} // namespace dd
