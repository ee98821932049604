#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace dd {

class StatePane;

/// The parameter file that the next run would hand to an external loader, and the project's commands.
class ParameterPane : public QWidget
{
    Q_OBJECT
public:
    explicit ParameterPane(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { load(); }

private:
    void load();

    Workspace& m_workspace;
    Job m_job;
    QComboBox* m_table;
    QPlainTextEdit* m_text;
    StatePane* m_state;
};

} // namespace dd
