#pragma once

#include "models/target/Destination.h"
#include "models/target/lake/LakeIntake.h"
#include "models/target/lake/LakeJournal.h"
#include "models/target/lake/TrinoLoadSql.h"

namespace dd {

/// Loads a target in a lake. There the rows commit before the checkpoint does, and a LakeJournal bridges the gap.
class LakeLoad final : public Destination
{
public:
    explicit LakeLoad(Transfer& transfer);
    /// Takes back a load that has failed before it changed a row.
    ~LakeLoad() override;
    Q_DISABLE_COPY_MOVE(LakeLoad)

    void receive(ChangeSource& changes) override;

private:
    /// Loads the rows, and then begins the repository's transaction.
    std::unique_ptr<Transaction> beginCommit() override;
    void apply(Checkpoint& checkpoint) override;

    bool isPlainFirstLoad() const;
    bool changesNothing();
    LakeMarks marksAfterwards() const;
    Checkpoint checkpointAfterwards(Checkpoint next) const;
    UnfinishedLoad& unfinished() const { return m_transfer.plan.checkpoint.value().lake.value().unfinished.value(); }
    void announce();
    void decide();
    void load();

    // In LakeWork.cpp.

    /// Each makes a work table, and adds the statements that apply it.
    void planAppend(const TrinoLoadSql::Input& input);
    void planMerge(const TrinoLoadSql::Input& input);
    void planHistory(const TrinoLoadSql::Input& input);
    /// Returns its quoted name, and the number of its rows.
    std::pair<QString, qint64> makeWorkTable(const char* suffix, const QString& select);
    /// Returns whether rows are to be swept.
    bool countChanges(const QString& work);
    void noteOverwrites(const QString& work) const;
    void guardDeletes(qint64 deleted) const;
    qint64 count(const QString& fromWhere) const;
    qint64 rowsOfThisRun(const TableName& table) const;

    Lake& m_lake;
    const TargetTable& m_before;
    TargetTable m_target; ///< As it is once its schema has changed.
    TrinoLoadSql m_sql;
    LakeJournal m_journal;
    const ChangeSource* m_changes = nullptr;
    ChangeSource::Counts m_received;
    std::optional<LakeIntake> m_rows;
    std::optional<LakeIntake> m_evidence;
    QString m_label; ///< Empty until the load is announced.
    Position m_time = 0;
    LoadCounts m_counts;
    Checkpoint m_next;
};

} // namespace dd
