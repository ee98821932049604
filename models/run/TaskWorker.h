#pragma once

#include "models/run/TableRun.h"
#include "models/run/TaskQueue.h"
#include "models/window/Window.h"

#include <QElapsedTimer>

namespace dd {

/// Takes tasks from a run's queue and does them, on one thread, with one connection to each database.
class TaskWorker
{
public:
    /// What the run lends its workers. A worker touches only the reports of the tasks that it has taken.
    struct Run {
        const Project& project;
        const RunOptions& options;
        const Agenda& agenda;
        RunReport& report;
        RunObserver& observer;
        const Cancellation& cancellation;
        /// The first call records the run.
        std::function<const RunRecord&()> record;
        const QString& repositoryId;
        const QElapsedTimer& elapsed; ///< Since it began.
        RunResources& resources;
    };

    /// `revived` is called when the connection to the warehouse has been made anew, without its locks, until it
    /// returns.
    TaskWorker(const Run& run, Databases& databases, SourcePool& sources, std::function<void()> revived = {})
        : m_run(run), m_databases(databases), m_sources(sources), m_hasOneSource(run.agenda.hasOneSource()),
          m_revived(std::move(revived))
    {
    }

    /// A task's failure is in its report. It throws if cancelled, or if a database stays out of reach.
    void drain(TaskQueue& queue);

    /// The calendar's reports after its first, if this worker built it.
    std::vector<TableReport> furtherReports;

private:
    /// False if another run holds the task's lock, and the task should be tried again later.
    bool perform(const TaskQueue::Turn& turn);
    void attempt(std::size_t position, bool again);
    void runSql(const RunContext& context, std::size_t position);
    void runCommand(const RunContext& context, std::size_t position);
    void runExport(const RunContext& context, std::size_t position);
    Window stepWindow(WarehouseConnection& through, std::size_t position) const;
    void reconnect(const Task& task);
    void takeSource(const Task& task);

    void announce(const TableReport& task);

    const Run& m_run;
    Databases& m_databases;
    SourcePool& m_sources;
    bool m_hasOneSource;
    std::function<void()> m_revived;
    bool m_connected = true;
    bool m_lacksSource = false;
    bool m_lacksLocks = false;
    const RunRecord* m_record = nullptr;      ///< Null until this worker has won a lock.
    std::optional<std::size_t> m_commandDone; ///< The last step whose program has succeeded.
};

/// A clock that stands at `time`, typed in the source's zone. Throws if that lies in the source's future.
Clock clockAsOf(const QString& time, SourceConnection& source);

} // namespace dd
