#pragma once

#include "models/admin/Undo.h"
#include "models/jobs/Job.h"
#include "models/viewmodels/Workspace.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace dd {

class Banner;
class StatePane;
class TickList;

/// Says what an undo of one run would do to each of its tables, and undoes those that the user leaves ticked.
class UndoDialog : public QDialog
{
    Q_OBJECT

public:
    UndoDialog(Workspace& workspace, qint64 run, QWidget* parent);

private:
    void read();
    void list();
    void undo();

    Workspace& m_workspace;
    Undo m_undo;
    QStringList m_ticked;
    TickList* m_tables;
    QLabel* m_limitations;
    QCheckBox* m_confirmation;
    Banner* m_problem;
    QPushButton* m_start;
    StatePane* m_state;
    Job m_reading;
};

} // namespace dd
