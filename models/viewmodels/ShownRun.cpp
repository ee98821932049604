#include "models/viewmodels/ShownRun.h"

#include "models/state/Databases.h"

namespace dd {

ShownRun::ShownRun(Workspace& workspace) : m_workspace(workspace)
{
    m_tick.setInterval(100);
    connect(&m_tick, &QTimer::timeout, this, &ShownRun::advance);
    connect(&workspace, &Workspace::statusChanged, this, &ShownRun::showLatest);
    connect(&workspace.watch(), &RunWatch::liveChanged, this, &ShownRun::showLatest);
    connect(&m_reading, &Job::failed, this,
            [this](const Error& error) { emit m_workspace.announced(Health::Bad, error.text()); });
    m_previewPause.setSingleShot(true);
    m_previewPause.setInterval(200);
    connect(&m_previewPause, &QTimer::timeout, this, &ShownRun::advanced);
    connect(&workspace.previewSummaries(), &PreviewSummaries::changed, this, [this](const QString& table) {
        const PreviewSummary* summary = m_workspace.previewSummaries().of(table);
        if ((!summary || summary->missed.all > 0) && !m_previewPause.isActive())
            m_previewPause.start();
    });
    followJob();
}

bool ShownRun::isNewest() const
{
    const auto& status = m_workspace.status();
    return status && !status->runs.empty() && status->runs.front().run.run == m_report.run;
}

qint64 ShownRun::missedSince(const TableReport& task) const
{
    const PreviewSummary* summary =
        isNewest() && !task.isTask ? m_workspace.previewSummaries().of(task.table) : nullptr;
    return summary ? summary->missed.all : 0;
}

void ShownRun::followJob()
{
    const RunJob* job = &m_workspace.run();
    connect(job, &RunJob::started, this, [this] {
        m_reading.drop();
        m_chosen = 0;
        m_elapsed.start();
        m_tick.start();
        show({.started = QDateTime::currentDateTimeUtc()});
    });
    connect(job, &RunJob::queued, this, [this](const RunReport& report) {
        m_report.tables = report.tables;
        emit replaced();
    });
    connect(job, &RunJob::stepBegan, this, [this](const QString& name, Step step) {
        TableReport& task = taskNamed(name);
        task.status = RunStatus::Running;
        task.began = task.began.value_or(m_elapsed.elapsed());
        if (m_active.contains(name))
            countTime(task, m_active[name]);
        m_active[name] = {step, m_elapsed.elapsed()};
    });
    connect(job, &RunJob::extracted, this, [this](const QString& name, const Progress& progress) {
        taskNamed(name).counts.extracted = progress.rows;
        if (m_active.contains(name))
            m_active[name].progress = progress;
    });
    connect(job, &RunJob::tableEnded, this, [this](const TableReport& task) {
        taskNamed(task.table) = task;
        m_active.remove(task.table);
    });
    connect(job, &RunJob::ended, this, [this](const RunReport& report) {
        m_tick.stop();
        m_active.clear();
        m_isUnrecorded = report.run == 0;
        show(report);
    });
}

TableReport& ShownRun::taskNamed(const QString& name)
{
    const auto task = std::ranges::find(m_report.tables, name, &TableReport::table);
    return task == m_report.tables.end() ? m_report.tables.emplace_back(TableReport{.table = name}) : *task;
}

void ShownRun::countTime(TableReport& task, Activity& activity) const
{
    const qint64 now = m_elapsed.elapsed();
    task.steps[activity.step] += now - std::exchange(activity.began, now);
    task.milliseconds = now - task.began.value_or(now);
}

void ShownRun::advance()
{
    for (auto active = m_active.begin(); active != m_active.end(); ++active)
        countTime(taskNamed(active.key()), *active);
    emit advanced();
}

std::optional<Step> ShownRun::stepOf(const QString& task) const
{
    return m_active.contains(task) ? std::optional(m_active[task].step) : std::nullopt;
}

Progress ShownRun::progressOf(const QString& task) const
{
    return m_active.value(task).progress;
}

void ShownRun::choose(qint64 run)
{
    if (m_workspace.run().isRunning())
        return;
    const auto& status = m_workspace.status();
    m_reading.drop();
    m_isUnrecorded = false;
    const std::vector<RunReport>& live = m_workspace.watch().live();
    const qint64 latest = !live.empty() ? live.front().run : status && status->newest ? status->newest->run : 0;
    m_chosen = run == latest ? 0 : run;
    if (m_chosen == 0)
        showLatest();
    else
        m_reading.start(
            [project = m_workspace.project(), run](const Job::Link& link) {
                return RunHistory(openWarehouse(project, link.cancellation).get(), project.id).run(run);
            },
            [this](const RunReport& report) { show(report); });
}

void ShownRun::showLatest()
{
    const std::vector<RunReport>& live = m_workspace.watch().live();
    const auto& status = m_workspace.status();
    m_isUnrecorded = m_isUnrecorded && live.empty();
    if (m_chosen != 0 && m_report.status == RunStatus::Running && !m_reading.isBusy())
        choose(m_chosen); // One of several under way.
    if (m_workspace.run().isRunning() || m_isUnrecorded || m_chosen != 0
        || (live.empty() && !(status && status->newest)))
        return;
    RunReport report = live.empty() ? status->newest.value() : live.front();
    if (live.empty() && !m_workspace.hasFreshStatus())
        return; // It has yet to hear of a run that has just ended.
    for (TableReport& task : report.tables) {
        if (task.status == RunStatus::Running && task.began)
            task.milliseconds =
                std::max<qint64>(report.started.msecsTo(QDateTime::currentDateTimeUtc()) - *task.began, 0);
    }
    show(std::move(report));
}

void ShownRun::show(RunReport report)
{
    const bool isSame = report.run != 0 && report.run == m_report.run && report.status == m_report.status;
    m_report = std::move(report);
    if (isSame) {
        emit advanced();
    } else {
        readVolumes();
        emit replaced();
    }
}

void ShownRun::readVolumes()
{
    m_volumes.clear();
    m_readingVolumes.drop();
    if (m_report.run == 0 || m_report.status == RunStatus::Running)
        return;
    m_readingVolumes.start(
        [project = m_workspace.project(), run = m_report](const Job::Link& link) {
            return RunHistory(openWarehouse(project, link.cancellation).get(), project.id)
                .volumesBefore(run, earlierLoads);
        },
        [this](QHash<QString, std::vector<RunVolume>> volumes) {
            m_volumes = std::move(volumes);
            emit advanced();
        });
}

} // namespace dd
