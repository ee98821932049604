#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLabel;
class QTabBar;

namespace dd {

class CellGrid;
class RowInspector;
class StatePane;

/// The Image tables subtab: browses I, R and D. It reads only while it is on screen.
class ImagesPane : public QWidget
{
    Q_OBJECT
public:
    explicit ImagesPane(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { load(); }

private:
    void load();
    void inspectRow();
    void showScripts();

    Workspace& m_workspace;
    Job m_job;
    QTabBar* m_choice;
    QLabel* m_about;
    CellGrid* m_grid;
    RowInspector* m_inspector;
    StatePane* m_state;
};

} // namespace dd
