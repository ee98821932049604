#pragma once

#include "models/viewmodels/Workspace.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace dd {

class Banner;
class PlanEditor;
class StatePane;

/// Edits all plans, as one undoable edit.
class PlansDialog : public QDialog
{
    Q_OBJECT

public:
    PlansDialog(Workspace& workspace, const QString& firstShown, QWidget* parent);

    /// Asks first, if the plans have been edited.
    void reject() override;

signals:
    /// With the plan that was shown last.
    void saved(const QString& plan);

private:
    void addPlan();
    void removePlan();
    void showPlan();
    ExecutionPlan& shown();

    const Workspace& m_workspace;
    Project m_draft;
    QComboBox* m_choice;
    QLineEdit* m_name;
    QSpinBox* m_connections;
    PlanEditor* m_editor;
    StatePane* m_state;
    Banner* m_problem;
};

} // namespace dd
