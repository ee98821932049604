#pragma once

#include "models/health/ProjectCheck.h"
#include "models/viewmodels/Workspace.h"

#include <QDialog>

class QPlainTextEdit;
class QPushButton;

namespace dd {

class Banner;
class StatePane;

/// Lists what would stop or slow a run, with the statements that mend it.
class CheckDialog : public QDialog
{
    Q_OBJECT

public:
    CheckDialog(Workspace& workspace, QWidget* parent);

private:
    void check();
    void showFindings(const std::vector<Finding>& findings);
    void save();
    void confirmApplying();

    Workspace& m_workspace;
    Job m_job;
    class CellGrid* m_findings;
    QPlainTextEdit* m_statements;
    StatePane* m_state;
    QPushButton *m_copy, *m_save, *m_apply;
    Banner* m_note;
    std::vector<Finding> m_found;
};

} // namespace dd
