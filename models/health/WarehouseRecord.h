#pragma once

#include "models/run/chunks/FirstLoadProgress.h"
#include "models/state/Evidence.h"
#include "models/state/Repository.h"

namespace dd {

/// How the runs of one table or task have gone.
struct Outcome {
    qint64 lastRun = 0; ///< The last that ended for it, other than by a cancellation or at another run's lock.
    TableReport last;
    QDateTime completed; ///< The start of the last run in which it completed.
    qint64 completedRun = 0;
};

/// What the warehouse and the project's settings say about one table, step or calendar table.
struct TaskRecord {
    /// Invalid if it has no age limit, or has never completed.
    QDateTime overdueAt() const;

    bool isTable = true;
    bool isPaused = false;
    bool hasExternalLoader = false;
    Outcome outcome;
    std::optional<Limit> ageLimit;
    std::optional<Limit> usualInterval; ///< Set if the limit follows from it, and not from max-age.
    bool hasCheckpoint = false;
    Evidence evidence;
    std::optional<FirstLoadProgress> firstLoad;
    std::optional<RunReport> outdatedBy; ///< For a step: a correction of one of its tables since it last completed.
    qint64 unfinishedUndo = 0; ///< The run of an undo that failed or was killed since the table last completed.
    qint64 undoneRun = 0;      ///< As in its checkpoint.
};

/// Reads the records of a project's tasks. It never connects to a source.
class WarehouseRecord
{
public:
    /// `warehouse` is null if it does not exist yet. It and `project` must outlive this object.
    WarehouseRecord(const Project& project, WarehouseConnection* warehouse, QDateTime now);

    /// Without a `maxAge`, the age limit follows from the task's usual interval.
    TaskRecord ofTable(const TableDefinition& table, const std::optional<Limit>& maxAge);
    /// Like ofTable(), but for a step.
    TaskRecord ofStep(const ExecutionPlan& plan, const QString& step, const std::optional<Limit>& maxAge);
    /// It has no age limit, since a run lists some of these only when it rebuilds them.
    TaskRecord ofCalendarTable(const QString& identity) const;

    const RunHistory& history() const { return m_history; }
    const std::vector<RunReport>& lastOutcomes() const { return m_lastOutcomes; }

private:
    void noteFollowedTables();
    TaskRecord withAgeLimit(const QString& identity, const std::optional<Limit>& maxAge);

    const Project& m_project;
    WarehouseConnection* m_warehouse;
    QDateTime m_now;
    RunHistory m_history;
    std::vector<RunReport> m_lastOutcomes;
    QHash<QString, Outcome> m_outcomes; ///< By TableReport::identity().
    bool m_hasRepository;
    std::optional<std::vector<RunReport>> m_corrections;                 ///< Read when they are first needed.
    std::optional<QHash<QString, std::vector<QDateTime>>> m_completions; ///< Read when they are first needed.
};

} // namespace dd
