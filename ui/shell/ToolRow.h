#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace dd {

/// What stands beside the three tabs: the search field, Verify and the Run button with its choice of plan.
class ToolRow : public QWidget
{
    Q_OBJECT
public:
    struct Actions {
        QAction* run;
        QAction* stop;
        QList<QAction*> underVerify;
        QList<QAction*> underRun;
    };

    ToolRow(Workspace& workspace, QWidget* search, const Actions& actions);

private:
    void follow();
    void listPlans();

    Workspace& m_workspace;
    Actions m_actions;
    QWidget* m_readOnly;
    QWidget* m_production;
    QPushButton* m_run;
    QMenu* m_plans;
};

} // namespace dd
