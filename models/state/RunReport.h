#pragma once

#include "models/core/Names.h"
#include "models/core/Warning.h"
#include "models/project/Acknowledgements.h"
#include "models/project/OwnColumns.h"
#include "models/state/ChangeFigures.h"
#include "models/state/CommitAudit.h"
#include "models/state/LoadCounts.h"
#include "models/window/Limit.h"

#include <QDateTime>
#include <QHash>
#include <QJsonArray>
#include <map>

namespace dd {

enum class Step { Lock, Window, Capture, Extract, Commit, Sync, Sweep, Verify };
inline constexpr Names<Step, 8> stepNames{{"lock", "window", "capture", "extract", "load", "sync", "sweep", "verify"}};
/// "extracting".
Message stepLabel(Step step);

enum class RunStatus {
    Queued,
    Running,
    Completed,
    Failed,
    Cancelled,
    Stopped,     ///< It never began, as a predecessor did not complete.
    Interrupted, ///< Its process died.
};
inline constexpr Names<RunStatus, 7> runStatusNames{
    {"queued", "running", "completed", "failed", "cancelled", "stopped", "interrupted"}};
inline constexpr Names<bool, 2> fullLoadNames{{"incremental", "full"}};

/// With a symbol, so that colour is never the only signal.
QString statusLabel(RunStatus status);

// What makes a table or a task the same from run to run.
QString tableIdentity(const QString& target);
QString taskIdentity(const QString& name, const QString& target);

/// The digest by which a project file acknowledges this warning.
QString acknowledgementOf(const Warning& warning);
/// Whether one of a task's acknowledged `digests` stands for this warning.
bool isAcknowledged(const Warning& warning, const QStringList& digests);

/// A change that a user makes to a target between its runs. Each is a run of its own, with a task for each table.
enum class Correction { Repair, Backfill, Undo };
inline constexpr Names<Correction, 3> correctionNames{{"repair", "backfill", "undo"}};

/// What one run did with one table, or in one task. Delta values are in the command line's form.
struct TableReport {
    QString table;
    QString target;      ///< For a step, its plan.
    bool isTask = false; ///< Work in the warehouse that loads no source table. `table` is its name.
    RunStatus status = RunStatus::Queued;
    bool full = false;
    Message fullReason;
    std::optional<QString> from;
    std::optional<QString> to;
    std::optional<QString> refresh;
    LoadCounts counts;
    std::vector<LateGroup> lateness; ///< Of the late rows that the overlap rescued.
    qint64 milliseconds = 0;
    Message note; ///< What a task did.
    Warnings warnings;
    Message error;
    bool lockedOut = false;          ///< It failed because another run held its lock.
    bool sweepFailed = false;        ///< It failed after its changes had been loaded.
    Message proof;                   ///< The Evidence's text, as the run left it.
    qint64 wrongRows = 0;            ///< Likewise.
    std::optional<HeldChanges> held; ///< Set if it failed because its changes need a review.
    qint64 undoneBy = 0;             ///< The run that has undone it. Only the history has this.

    std::map<Step, qint64> steps; ///< Milliseconds in each.
    // The history of format 1 has none of these.
    std::optional<qint64> began;  ///< In milliseconds after its run did.
    QStringList after;            ///< The tasks that it waits for.
    std::optional<QString> since; ///< The refresh value that it started from.
    QString sql;
    int datasource = 0;                                  ///< Its number in a shared target.
    Warnings acknowledged;                               ///< Warnings that are quiet, and so not among `warnings`.
    Error::Quotes errorQuotes = Error::Quotes::Anything; ///< Only the run itself knows it.
    std::optional<CommitAudit> audit; ///< Of the rows that it took from the log, if they have timestamps.
    // A follower loads a table many times in one run.
    qint64 loads = 1;
    qint64 lastLoadBegan = 0; ///< Like `began`, if there were several.

    /// The report of this load together with the earlier ones of its run.
    TableReport addedTo(const TableReport& earlier) const;

    /// The task of a correction, before it has begun.
    static TableReport ofCorrection(Correction correction, const QString& table, const QString& target, int datasource);
    /// Nothing unless it is the task of one.
    std::optional<Correction> correction() const;

    /// What its load did, or would have done if it was held for review.
    const LoadCounts& attemptedCounts() const { return held ? held->counts : counts; }
    QString checkpointKey() const { return checkpointKeyOf(target, datasource); }
    QString identity() const { return isTask ? taskIdentity(table, target) : tableIdentity(checkpointKey()); }
    bool hasEnded() const { return status != RunStatus::Queued && status != RunStatus::Running; }
    bool hasLoaded() const { return status == RunStatus::Completed || sweepFailed; }
    bool hasFailed() const { return status == RunStatus::Failed || status == RunStatus::Interrupted; }
    /// Sorts its warnings anew into the loud and the acknowledged.
    void applyAcknowledgements(const Acknowledgements& acknowledgements);
    /// Why it was full, its window and its refresh value, a line each.
    QString windowText() const;
    /// All that is known of it but the SQL, a line each.
    QString particulars() const;
    void conclude(const std::optional<Error>& failure);
    /// What the rules did, as the end of a summary.
    QString ruleSummary() const;
    /// Like ruleSummary(), but for the sweep.
    QString sweepSummary() const;
    /// What its counts do not tell: a task's note, why it was full, or where it read from.
    QString remark() const;
    /// "3 extracted: 1 inserted, ..." or the error.
    QString summary() const;
};

struct RunReport {
    qint64 run = 0; ///< 0 if the run never reached the warehouse.
    RunStatus status = RunStatus::Running;
    QDateTime started;
    QDateTime ended;
    Message error; ///< Of the run as a whole.
    QString plan;  ///< Empty if it had none.
    bool full = false;
    qint64 restartOf = 0;
    QString startedBy;               ///< Account, machine and process. Only the history has it.
    std::vector<TableReport> tables; ///< And tasks.
    std::optional<Position> silence; ///< Of a live run in the history: the time since its last sign of life.
    QStringList paused;              ///< The tables that it passed over. The history does not have them.
    bool isDuplicate = false;    ///< It gave way to a run that is doing the same work. The history does not have this.
    bool isFollowing = false;    ///< Of a live run in the history: it is a follower's.
    std::optional<Position> lag; ///< Likewise, as in its FollowerRecord.

    bool hasWarnings() const;
    /// Whether locks are all that kept it from completing.
    bool onlyLockedOut() const;
    /// Why a live run seems to be stuck, as a sentence; empty if it does not. None should take longer than `maxAge`.
    QString stuckReason(const std::optional<Limit>& maxAge) const;
    /// "Run 7 completed in 0.8 s".
    QString headline() const;
    /// "Following, 0.4 s behind". Empty unless it isFollowing.
    QString followingText() const;
    /// "plan nightly; restart of run 6; started by etl@host, pid 12", as far as each applies.
    QString origin() const;
};

} // namespace dd
