#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/state/RunReport.h"
#include "models/state/upgrades/Overwrites.h"

#include <QHash>
#include <span>

namespace dd {

/// A run without its tasks, and their sums.
struct RunDigest {
    RunReport run;
    LoadCounts totals;
    qint64 tasks = 0;
    qint64 completed = 0;
    bool warned = false;
    qint64 failed = 0;
    qint64 corrected = 0;  ///< The rows that it wrote or deleted, if it was a correction.
    qint64 held = 0;       ///< Those of the failed tasks whose changes need a review.
    bool isUndone = false; ///< For at least one table.
    std::optional<Correction> correction;
};

/// How many rows one run changed in one table.
struct RunVolume {
    qint64 run = 0;
    qint64 rows = 0;
};

/// Reads what RunRecord wrote for one project. The runs of format 1 name no project, and are everybody's. Lists are
/// newest first.
class RunHistory
{
public:
    /// `warehouse` may be null, or without the W_ETL_ tables. Without a project's id, it has the runs of all.
    RunHistory(WarehouseConnection* warehouse, const std::optional<QString>& project);

    /// 0 if there is none.
    qint64 newestNumber() const;
    bool hasRun(qint64 number) const;
    /// The ids of the projects whose runs have had a task of this name, other than a table's.
    QStringList projectsWithTask(const QString& name) const;
    /// The last `limit` runs, without their SQL.
    std::vector<RunReport> runs(qint64 limit) const;
    std::vector<RunDigest> digests(qint64 limit) const;
    /// For each table of `run`, by tableIdentity(): its last `most` loads of the same kind before that
    /// run, newest first.
    QHash<QString, std::vector<RunVolume>> volumesBefore(const RunReport& run, std::size_t most) const;
    /// One run with its SQL. Throws if it is not on record.
    RunReport run(qint64 number) const;
    /// Those under way, wherever they were started, each with its silence.
    std::vector<RunReport> liveRuns() const;

    /// The last runs that had this target among their tables, each with that table alone.
    std::vector<RunReport> runsOf(const QString& target, qint64 limit = 5000) const;
    /// The sum of the audits that this target's runs have made in the 90 days before `now`. Nothing if they made none.
    std::optional<CommitAudit> commitAuditOf(const QString& target, Position now) const;
    /// For every task and status, the last run in which it had that status, with that task alone. Plans and full runs
    /// count apart.
    std::vector<RunReport> lastOutcomes() const;

    /// The last correction of each kind that changed rows of each table, with that task alone.
    std::vector<RunReport> lastCorrections() const;
    /// By TableReport::identity(): for each day on which the task completed, the start of the last such run.
    QHash<QString, std::vector<QDateTime>> dailyCompletions() const;

    /// Calls `take` for each that is on record for this target, from the run `since` on, with the run that did it.
    void forEachOverwrite(const QString& target, qint64 since,
                          const std::function<void(qint64, const Overwrite&)>& take) const;

    /// True for its rows in W_ETL_RUN_S.
    QString ownRuns() const { return m_ownRuns; }

private:
    std::vector<RunReport> heads(const QString& condition, qint64 limit = std::numeric_limits<int>::max()) const;
    std::vector<RunReport> withTasks(std::vector<RunReport> runs, bool withSql = false) const;
    std::vector<RunReport> singleTasks(const QString& rest, const Row& values = {}) const;
    std::optional<Position> silenceOf(qint64 run) const;

    WarehouseConnection* m_warehouse; ///< Null where there is no history.
    QString m_ownRuns = "1 = 1";
};

} // namespace dd
