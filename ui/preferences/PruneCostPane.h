#pragma once

#include "models/viewmodels/CellModel.h"
#include "models/viewmodels/Workspace.h"

#include <QWidget>

namespace dd {

class CellGrid;

/// What Prune Days costs and rescues in each table that follows it. It reads the tables only when asked to.
class PruneCostPane : public QWidget
{
    Q_OBJECT
public:
    explicit PruneCostPane(Workspace& workspace);

private:
    void measure();
    void forget();
    void showRows();

    Workspace& m_workspace;
    Job m_job;
    std::vector<CellModel::Cells> m_rows;
    CellGrid* m_grid;
};

} // namespace dd
