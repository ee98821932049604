#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/widgets/CellGrid.h"

namespace dd {

/// What Prune Days costs and rescues in each table that follows it.
class PruneCostPane : public CellGrid
{
    Q_OBJECT
public:
    explicit PruneCostPane(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { fill(); }

private:
    void fill();
    CellModel::Cells makeRow(int row) const;

    Workspace& m_workspace;
    QStringList m_tables;
    QTimer m_pause;
};

} // namespace dd
