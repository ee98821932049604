#pragma once

#include "models/viewmodels/TableListModel.h"
#include "ui/widgets/CellGrid.h"

namespace dd {

/// The project's tables, each with its small timeline and a mark for each of its last runs.
class TableList : public CellGrid
{
    Q_OBJECT
public:
    explicit TableList(Workspace& workspace);

    const TableListModel& tables() const { return *m_tables; }
    /// The height of as many whole rows as it has, or as fit.
    int heightWithin(int room) const;

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    TableList(Workspace& workspace, TableListModel* tables);

    Workspace& m_workspace;
    TableListModel* m_tables;
};

} // namespace dd
