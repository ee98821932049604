#pragma once

#include "models/viewmodels/NextStep.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace dd {

class Banner;
class RowsPane;
class SettingsPane;
class TabPages;
class VerifyPane;

/// One table with its subtabs, and the other tables in a sidebar.
class TablePage : public QWidget
{
    Q_OBJECT
public:
    enum Subtab { NextRun, Rows, Verify, Images, Settings };

    /// `commands` go into its menu.
    TablePage(Workspace& workspace, const QList<QAction*>& commands);

    TabPages& subtabs() { return *m_subtabs; }
    RowsPane& rows() { return *m_rows; }
    VerifyPane& verify() { return *m_verify; }
    SettingsPane& settings() { return *m_settings; }

signals:
    void overviewWanted();

protected:
    void showEvent(QShowEvent*) override { followTable(); }
    void resizeEvent(QResizeEvent*) override { followTable(); }

private:
    void followTable();

    Workspace& m_workspace;
    TabPages* m_subtabs;
    QLabel* m_name;
    QLabel* m_target;
    Banner* m_problem;
    QPushButton* m_step;
    NextStep m_nextStep = NextStep::None;
    RowsPane* m_rows;
    VerifyPane* m_verify;
    SettingsPane* m_settings;
};

} // namespace dd
