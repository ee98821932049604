#pragma once

#include "models/viewmodels/ShownRun.h"
#include "ui/shell/CommandBox.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace dd {

class Banner;
class ChangesGrid;
class NextRunLabel;
class RunRowsPane;
class RunWindowPane;
class SqlPane;
class TabPages;
class TaskGrid;
class VerdictStrip;

/// The runs at the side. Of the shown one: its verdict, what it changed in the data, and how it went about that.
class ExecutionTab : public QWidget
{
    Q_OBJECT
public:
    explicit ExecutionTab(Workspace& workspace);

    /// At the task with this target, unless that is empty.
    void openRun(qint64 run, const QString& target);
    /// Its subtabs, and the run settings.
    std::vector<CommandBox::Entry> destinations();

    void editPlans();
    void editRunSettings();
    void showRefreshDates();
    void showParameterFile();

protected:
    void showEvent(QShowEvent*) override { followSchedule(); }

private:
    QWidget* makeSidebar();
    QWidget* makeRunPart();
    void followSchedule();
    void followOtherRuns();
    void followOutdatedSteps();
    void runOutdatedSteps();
    void offerUndo();
    void undoShownRun();
    void listTasks();
    void selectTask(int task);
    void showTask();

    Workspace& m_workspace;
    ShownRun m_shown;
    QString m_wantedTarget; ///< It stays selected from run to run.
    int m_task = -1;
    NextRunLabel* m_next;
    QLabel* m_alerts;
    Banner* m_elsewhere;
    Banner* m_outdated;
    QPushButton* m_runStep;
    QPushButton* m_undo;
    VerdictStrip* m_verdict;
    TabPages* m_subtabs;
    QComboBox* m_taskChoice;
    ChangesGrid* m_changes;
    TaskGrid* m_timing;
    RunRowsPane* m_rows;
    RunWindowPane* m_window;
    SqlPane* m_sql;
};

} // namespace dd
