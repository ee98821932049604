#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

namespace dd {

class StatePane;
class TableList;

/// What the Tables tab opens on: the project in a sentence, and all its tables on one axis of time.
class OverviewPage : public QWidget
{
    Q_OBJECT
public:
    explicit OverviewPage(Workspace& workspace);

    /// They work on the open table, or else on the selected ones.
    QList<QAction*> commands() const { return {m_add, m_edit, m_scripts, m_run, m_pause, m_resume, m_remove}; }
    QStringList chosenTables() const;
    TableList& list() { return *m_list; }

private:
    void makeActions();
    QWidget* makeHeadline();
    void followWorkspace();
    void setPaused(bool paused);
    void removeTables();

    Workspace& m_workspace;
    TableList* m_list;
    StatePane* m_state;
    QAction *m_add, *m_edit, *m_remove, *m_scripts, *m_run, *m_pause, *m_resume;
};

} // namespace dd
