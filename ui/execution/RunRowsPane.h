#pragma once

#include "models/verify/RunRows.h"
#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLabel;

namespace dd {

class CellGrid;
class RowInspector;
class StatePane;
class VerdictChips;

/// The rows that one run wrote to one target. It reads only while it is on screen.
class RunRowsPane : public QWidget
{
    Q_OBJECT
public:
    explicit RunRowsPane(Workspace& workspace);

    /// `task` may be null.
    void showTask(qint64 run, const TableReport* task);

protected:
    void showEvent(QShowEvent*) override { read(); }

private:
    void read();
    void showRows(const RunRows& rows);
    void inspectRow();

    Workspace& m_workspace;
    qint64 m_run = 0;
    QString m_target; ///< Empty if there are no rows to be had.
    bool m_wasUnloaded = false;
    bool m_isRead = false;
    QString m_table;
    std::vector<QStringList> m_keys;
    QLabel* m_summary;
    VerdictChips* m_chips;
    CellGrid* m_grid;
    RowInspector* m_inspector;
    StatePane* m_state;
    Job m_job;
};

} // namespace dd
