#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace dd {

/// The status bar's content: the last or the current run, and both connections.
class StatusLine : public QWidget
{
    Q_OBJECT
public:
    explicit StatusLine(Workspace& workspace);

private:
    void followStatus();

    Workspace& m_workspace;
    QLabel* m_text;
    QProgressBar* m_progress;
    QLabel* m_source;
    QLabel* m_warehouse;
};

} // namespace dd
