#pragma once

#include "models/project/Project.h"
#include "models/state/RunPulse.h"
#include "models/state/RunReport.h"

namespace dd {

/// Writes one run's rows in W_ETL_RUN_S and W_ETL_RUN_SDTL. While it exists it holds a lock, by which others can tell a
/// live run from one whose process died.
class RunRecord
{
public:
    /// Takes the next run number, and records the run with its tasks. Call Repository::ensure() first. The first two
    /// must outlive the record.
    RunRecord(const Project& project, WarehouseConnection& warehouse, const RunReport& run);

    qint64 number() const { return m_number; }
    /// Call it again after the connection has been revived. False while the lost session still has the lock.
    bool holdLock();

    /// Through any connection to the warehouse, whose transaction it joins if there is one. What has completed stays
    /// so, unless its sweep fails.
    void record(WarehouseConnection& through, std::size_t position, const TableReport& task) const;
    /// Like record(), by Connection::post().
    void post(WarehouseConnection& through, std::size_t position, const TableReport& task) const;
    /// The task, if it is recorded as completed: a commit may have arrived though its answer did not.
    std::optional<TableReport> completed(WarehouseConnection& through, std::size_t position) const;

    /// For a task that has not begun, and will not.
    void drop(std::size_t position);
    void finish(const RunReport& run);
    /// Deletes the project's runs that began before `time`, except those in which a task last completed or last failed,
    /// and those whose changes are still kept.
    void forgetRunsBefore(const QDateTime& time);

private:
    Query update(std::size_t position, const TableReport& task) const;
    void insert(std::size_t position, const TableReport& task);

    const Project& m_project;
    WarehouseConnection& m_warehouse;
    qint64 m_number = 0;
    std::size_t m_tasks = 0;
    std::unique_ptr<Lock> m_alive;
    std::optional<RunPulse> m_pulse;
};

} // namespace dd
