#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace dd {

/// Starts and stops following in this console, and shows the lag of whichever process follows the project.
class FollowSwitch : public QWidget
{
    Q_OBJECT
public:
    FollowSwitch(Workspace& workspace, QWidget* parent);

private:
    void showState();

    Workspace& m_workspace;
    QLabel* m_lag;
    QPushButton* m_button;
};

} // namespace dd
