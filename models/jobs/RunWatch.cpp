#include "models/jobs/RunWatch.h"

#include "models/core/Result.h"
#include "models/db/FileLocks.h"
#include "models/state/Databases.h"
#include "models/state/RunHistory.h"

#include <QFileInfo>
#include <QThread>

namespace dd {

namespace {

/// A file that nobody can write to while it is read is opened only after a run has changed it.
QString stateOfFile(const QString& path)
{
    const auto changedAt = [](const QString& file) { return QFileInfo(file).lastModified().toMSecsSinceEpoch(); };
    return QString("%1 %2").arg(changedAt(path)).arg(changedAt(path + ".wal"));
}

} // namespace

void RunWatch::watch(const Project& project, qint64 newest)
{
    m_newest = newest;
    if (m_job.isBusy() && project.warehouse == m_warehouse)
        return;
    m_warehouse = project.warehouse;
    m_job.start(
        [this, id = project.id, repository = project.warehouse.repositoryEndpoint()](const Job::Link& link) {
            QString seen;
            for (std::unique_ptr<WarehouseConnection> warehouse;;) {
                const auto error = errorOf([&] {
                    const QString state = repository.driver->isExclusive ? stateOfFile(repository.path) : QString();
                    if (!state.isEmpty() && (state == seen || FileLocks(repository.path, Side::Warehouse).isAnyHeld()))
                        return;
                    if (!warehouse && repository.exists())
                        warehouse = repository.openWarehouse(Access::Read, link.cancellation);
                    const RunHistory history(warehouse.get(), id);
                    const qint64 last = history.newestNumber();
                    link.post([this, last, live = history.liveRuns()] { hear(live, last); });
                    seen = state;
                });
                if (error && error->kind == Error::Kind::Refused)
                    return;
                if (error || !repository.isServer()) // A file may be replaced.
                    warehouse.reset();
                link.cancellation.sleep(std::chrono::seconds(error ? 5 : 1));
            }
        },
        [] {});
}

void RunWatch::stop()
{
    m_job.drop();
    if (!std::exchange(m_live, {}).empty())
        emit liveChanged();
}

void RunWatch::hear(std::vector<RunReport> live, qint64 newest)
{
    const auto isLive = [&](qint64 run) { return std::ranges::count(live, run, &RunReport::run) > 0; };
    const bool ended = (newest != m_newest && !isLive(newest)) || !std::ranges::all_of(m_live, isLive, &RunReport::run);
    m_newest = newest;
    if (!live.empty() || !m_live.empty()) {
        m_live = std::move(live);
        emit liveChanged();
    }
    if (ended)
        emit runEnded();
}

} // namespace dd
