#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QSplitter;
class QTabWidget;
class QToolButton;

namespace dd {

class TableList;
class SettingsPane;
class StatePane;
class VerifyPane;

/// The project in a sentence, its tables, and the selected one's subtabs.
class TablesTab : public QWidget
{
    Q_OBJECT
public:
    explicit TablesTab(Workspace& workspace);

    void showWindowSubtab();
    void showTable(const QString& table);
    /// The list's own, for menus and the command box.
    QList<QAction*> commands() const
    {
        return {m_add, m_edit, m_remove, m_scripts, m_run, m_pause, m_resume, m_toggleList};
    }
    void verifySelected();
    void verifyAll();
    QStringList draftedTables() const;
    QString helpPage() const;

signals:
    void runWanted(const dd::RunOptions& options);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeRoomForDetail();
    void makeActions();
    QWidget* makeListTools();
    void showList(bool shown);
    void fitList();
    QStringList selectedTables() const;
    void setPaused(bool paused);
    void followWorkspace();
    void addTables();
    void removeTables();
    void showScripts();

    Workspace& m_workspace;
    TableList* m_list;
    QWidget* m_listTools;
    QToolButton* m_collapse;
    QSplitter* m_splitter;
    QTabWidget* m_subtabs;
    SettingsPane* m_settings;
    VerifyPane* m_verify;
    StatePane* m_state;
    QAction *m_add, *m_edit, *m_remove, *m_scripts, *m_run, *m_pause, *m_resume, *m_toggleList;
    int m_fittedHeight = 0;
    bool m_isShort = false; ///< The list and the subtabs then take turns.
};

} // namespace dd
