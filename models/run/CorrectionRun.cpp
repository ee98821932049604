#include "models/run/CorrectionRun.h"

#include "models/core/Result.h"

#include <QScopeGuard>

namespace dd {

namespace {

RunReport begunWith(std::vector<TableReport> tasks)
{
    for (TableReport& task : tasks)
        task.status = RunStatus::Running;
    return {.started = QDateTime::currentDateTimeUtc(), .tables = std::move(tasks)};
}

} // namespace

CorrectionRun::CorrectionRun(const Project& project, WarehouseConnection& warehouse, std::vector<TableReport> tasks)
    : m_warehouse(warehouse), m_run(begunWith(std::move(tasks))), m_record(project, warehouse, m_run)
{
}

void CorrectionRun::recordCompletion(std::size_t task, const LoadCounts& counts, const Message& note)
{
    TableReport& report = m_run.tables.at(task);
    report.counts = counts;
    report.note = note;
    report.milliseconds = m_run.started.msecsTo(QDateTime::currentDateTimeUtc());
    TableReport completed = report;
    completed.status = RunStatus::Completed;
    m_record.record(m_warehouse, task, completed);
}

void CorrectionRun::perform(const std::function<void()>& work)
{
    const auto finish = qScopeGuard([this] {
        for (TableReport& task : m_run.tables) {
            if (!task.hasEnded())
                task.status = RunStatus::Cancelled;
            if (task.status != RunStatus::Completed)
                std::tie(task.counts, task.note) = std::tuple(LoadCounts(), Message());
        }
        m_run.status = m_run.tables.front().status;
        m_run.ended = QDateTime::currentDateTimeUtc();
        errorOf([this] { m_record.finish(m_run); }); // Without it the run shows as interrupted, and no more.
    });
    const std::optional<Error> error = errorOf(work);
    for (TableReport& task : m_run.tables)
        task.conclude(error);
    if (error)
        throw Error(*error);
}

} // namespace dd
