#pragma once

#include "models/viewmodels/Workspace.h"

#include <QElapsedTimer>

namespace dd {

/// The run that the Execution tab shows: the one under way, here or elsewhere; else the newest, or one that the user
/// has chosen.
class ShownRun : public QObject
{
    Q_OBJECT
public:
    explicit ShownRun(Workspace& workspace);

    /// Without tasks if there is none. Those that are running have their times, steps and rows so far.
    const RunReport& report() const { return m_report; }
    /// Nothing unless this console is running that task.
    std::optional<Step> stepOf(const QString& task) const;
    /// In that step.
    Progress progressOf(const QString& task) const;
    static constexpr std::size_t earlierLoads = 13;
    /// What the task's table changed in its earlier loads, newest first. They arrive after the run itself.
    std::vector<RunVolume> volumesOf(const TableReport& task) const { return m_volumes.value(task.identity()); }

    /// The rows of the task's table that a preview has found missed since. It is 0 unless this is the newest run.
    qint64 missedSince(const TableReport& task) const;
    bool isNewest() const;

    /// 0 for the newest, now and later.
    void choose(qint64 run);

signals:
    /// It is another run.
    void replaced();
    /// The same one has got further.
    void advanced();

private:
    struct Activity {
        Step step = Step::Lock;
        qint64 began = 0; ///< The step, in milliseconds after the run.
        Progress progress;
    };

    void followJob();
    void showLatest();
    void show(RunReport report);
    void advance();
    void readVolumes();
    TableReport& taskNamed(const QString& name);
    void countTime(TableReport& task, Activity& activity) const;

    Workspace& m_workspace;
    RunReport m_report;
    qint64 m_chosen = 0;
    bool m_isUnrecorded = false; ///< A run of this console that never reached the warehouse.
    QHash<QString, Activity> m_active;
    QElapsedTimer m_elapsed;
    QTimer m_tick; ///< Hundreds of small tables report faster than they can be drawn.
    QTimer m_previewPause;
    Job m_reading;
    QHash<QString, std::vector<RunVolume>> m_volumes;
    Job m_readingVolumes;
};

} // namespace dd
