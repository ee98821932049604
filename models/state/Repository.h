#pragma once

#include "models/state/Findings.h"
#include "models/state/PrivacyRecord.h"
#include "models/state/RunHistory.h"

namespace dd {

struct Checkpoint;
struct Proof;
struct Sharer;
struct TableDefinition;

/// What runs remember: checkpoints, locks, history and findings. It is the W_ETL_ tables of the warehouse, so that a
/// checkpoint commits with its rows; a warehouse without transactions has them elsewhere. A copy is cheap, and none may
/// outlive its connection.
///
/// But for id(), history() and the locks, its tables must exist.
class Repository
{
public:
    /// Null where there is no warehouse yet.
    explicit Repository(WarehouseConnection* database) : m_database(database ? &database->repository() : nullptr) {}

    // Its tables, in Migrations.cpp.
    /// Nothing if no run has used it yet. Throws if a newer release has.
    std::optional<QString> id() const;
    /// Creates the tables, or brings them up to this release's format, and returns the id. Whoever writes a column that
    /// a migration added calls it first. Readers never do.
    QString ensure() const;
    /// Throws if, before the first run, there is a table by the name of one of ours, as in DAC's warehouses.
    void checkNamesAreFree() const;
    static bool hasTableNamed(const QString& name);

    /// For a QueryPrefetch, after ensure(): what id() asks.
    Queries queriesForId() const;

    // Checkpoints, in Checkpoint.cpp.
    /// The table that has them, and a column of it, for trying an account's rights.
    static constexpr const char* checkpointTable = "W_ETL_REFRESH_DT";
    static constexpr const char* tokenColumn = "TOKEN";
    std::optional<Checkpoint> checkpointOf(const QString& target) const;
    /// For a QueryPrefetch, after ensure().
    static Queries queriesForCheckpoint(const QString& target);
    /// The checkpoints of all parts of a shared target. Everywhere else here, `target` is a checkpointKeyOf(), but for
    /// the locks.
    std::vector<Sharer> sharersOf(const QString& target) const;
    /// Like sharersOf(), and that of the whole target if it has one.
    std::vector<Sharer> partsOf(const QString& target) const;
    /// Those that the runs of the project with this id have stored, whether or not it still has their entries.
    std::vector<Sharer> checkpointsOfProject(const QString& project) const;
    /// That of the table's last load. `own` is its checkpoint. If that has none, as with a new target, another load
    /// of the same source table by the project with this id stands in.
    PrivacyRecord privacyOf(const QString& project, const TableDefinition& table,
                            const std::optional<Checkpoint>& own) const;
    /// Like the other overload, and it reads that checkpoint. The repository need not exist.
    PrivacyRecord privacyOf(const QString& project, const TableDefinition& table) const;
    /// Call it first in a write transaction. Throws unless the target's checkpoint is still `expected`.
    void checkUnchanged(const QString& target, const std::optional<Checkpoint>& expected) const;
    /// Call it in a write transaction, after ensure().
    void store(const QString& target, const Checkpoint& checkpoint) const;
    /// Changes nothing else of the checkpoint. The caller holds the target's lock.
    void storeProof(const QString& target, const Proof& proof) const;
    /// Like storeProof(), but for its columns, the state of its change log and the digest of its rules.
    void storeShape(const QString& target, const Checkpoint& checkpoint) const;
    /// Drops its checkpoint and its findings. Call this and the next in a write transaction.
    void forget(const QString& target) const;
    /// Its past runs follow too.
    void rename(const QString& target, const QString& name) const;
    /// Notes that the run with this token has synced, so that only a restored source can have the token before it.
    void noteSynced(const QString& target, const QString& token) const;

    // Locks, in Locks.cpp. Each throws an Error of the kind Locked if somebody else holds it.
    std::unique_ptr<Lock> lockTarget(const QString& target) const;
    /// Like lockTarget(), and the Error names the run that holds it.
    std::unique_ptr<Lock> lockTargetForRun(const QString& target) const;
    /// For a follower, which takes the lock again and again. It is null if somebody else holds it or is waiting for it.
    /// The two functions above wait for such a holder.
    std::unique_ptr<Lock> tryLockTargetBriefly(const QString& target) const;
    /// `project` is the id of the one that has it.
    std::unique_ptr<Lock> lockStep(const QString& project, const TableReport& step) const;

    /// That of the project with this id. RunRecord writes it.
    RunHistory history(const QString& project) const { return {m_database, project}; }
    /// The number that the next run of any project will take.
    qint64 nextRunNumber() const { return RunHistory(m_database, std::nullopt).newestNumber() + 1; }

    // Findings, in FindingRows.cpp.
    /// Call it in a write transaction, after ensure(). A row that was recorded before keeps its first date; one that is
    /// no longer wrong stays on record.
    void recordVerification(const Verification& verification) const;
    // Its two halves.
    void recordOpenFindings(const Verification& verification) const;
    void recordCounts(const Verification& verification) const;
    /// Likewise, for what a run has learnt of some rows. One that Verify had found, and that is no longer open, counts
    /// as repaired.
    void recordFindings(const QString& target, const std::vector<WrongRow>& rows) const;
    /// Removes the findings that `isUnwanted`, whose rows are gone from both sides. Returns how many they were.
    qint64 eraseFindings(const QString& target, const std::function<bool(const WrongRow&)>& isUnwanted) const;
    /// Without rows.
    std::optional<Verification> lastVerification(const QString& target) const;
    static Queries queriesForVerification(const QString& target);
    /// All that were ever recorded: the open ones, then the newest.
    std::vector<WrongRow> recordedRows(const QString& target) const;

private:
    PrivacyRecord privacyOfQuery(const QString& project, const TableDefinition& table) const;
    void replaceFindings(const QString& target, std::vector<WrongRow> rows) const;

    WarehouseConnection* m_database;
};

} // namespace dd
