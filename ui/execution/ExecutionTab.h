#pragma once

#include "models/viewmodels/ShownRun.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;
class QTabWidget;

namespace dd {

class Banner;
class NextRunLabel;
class RunRowsPane;
class RunWindowPane;
class SqlPane;
class TaskGrid;
class VerdictStrip;

/// The runs at the side. Of the shown one: its verdict, its tasks, and what the selected task did.
class ExecutionTab : public QWidget
{
    Q_OBJECT

public:
    explicit ExecutionTab(Workspace& workspace);

    /// What Run would start.
    RunOptions chosenRun() const;
    /// At the task with this target, unless that is empty.
    void openRun(qint64 run, const QString& target);

signals:
    void runWanted(const dd::RunOptions& options);

private:
    QLayout* makeControls();
    QWidget* makeRunPart();
    void followProject();
    void followOtherRuns();
    void followTimer();
    void selectTask();
    void showTask();

    Workspace& m_workspace;
    ShownRun m_shown;
    QString m_wantedTarget; ///< It stays selected from run to run.
    QComboBox* m_plan;
    QCheckBox* m_full;
    QCheckBox* m_massDelete;
    QPushButton *m_run, *m_plans, *m_alerts, *m_settings;
    Banner* m_elsewhere;
    VerdictStrip* m_verdict;
    TaskGrid* m_tasks;
    QTabWidget* m_subtabs;
    RunRowsPane* m_rows;
    RunWindowPane* m_window;
    SqlPane* m_sql;
    NextRunLabel* m_next;
};

} // namespace dd
