#pragma once

#include "models/viewmodels/TableListModel.h"
#include "ui/widgets/CellGrid.h"

namespace dd {

class PruneDaysRuler;

/// The project's tables on one axis of time, each with its counts, its status and a button for its next step.
class TableList : public CellGrid
{
    Q_OBJECT
public:
    explicit TableList(Workspace& workspace);

    const TableListModel& tables() const { return *m_tables; }
    QStringList selectedTables() const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    TableList(Workspace& workspace, TableListModel* tables);
    void fitAroundTimeline();
    void placeRuler();
    double inRuler(const QMouseEvent& event) const;
    bool isOnEdge(const QMouseEvent& event) const;
    void activate(const QModelIndex& index);

    Workspace& m_workspace;
    TableListModel* m_tables;
    PruneDaysRuler* m_ruler;
    QPersistentModelIndex m_pressed;
};

} // namespace dd
