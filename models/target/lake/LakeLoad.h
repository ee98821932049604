#pragma once

#include "models/target/LoadContext.h"
#include "models/target/TargetLoad.h"
#include "models/target/lake/LakeIntake.h"
#include "models/target/lake/LakeJournal.h"
#include "models/target/lake/TrinoLoadSql.h"

namespace dd {

/// One load into a lake. prepare() works out the statements, and apply() enters them in the journal and runs them.
class LakeLoad final : public TargetLoad
{
public:
    explicit LakeLoad(const LoadContext& context);
    /// Takes back a load that has failed before it changed a row.
    ~LakeLoad() override;
    Q_DISABLE_COPY_MOVE(LakeLoad)

    TransactionUse transactionUse() const override { return TransactionUse::None; }
    void open() override;
    std::unique_ptr<BatchWriter> openRows() override;
    std::unique_ptr<BatchWriter> openDeletes(DeleteInput form) override;
    void close(const LoadInput& input) override;
    void prepare() override;
    void apply(Checkpoint& next) override;

private:
    bool isAnnounced() const { return !m_entry.label.isEmpty(); }
    bool isPlainFirstLoad() const;
    bool changesNothing();
    LakeMarks marksAfterwards() const;
    void announce();
    /// Stores the journal's entry as it is now, and returns the checkpoint that has it.
    Checkpoint storeEntry();
    void planChanges();
    void dropWorkTables();

    const LoadContext& m_context;
    Lake& m_lake;
    const TargetTable& m_before;
    TargetTable m_target; ///< As it is once its schema has changed.
    TrinoLoadSql m_sql;
    LakeJournal m_journal;

    std::optional<LakeIntake> m_rows;
    std::optional<LakeIntake> m_deletes;
    TrinoLoadSql::Input m_input;
    Position m_time = 0;
    Position m_versionClockOffset = 0;
    qint64 m_newVersions = 0;
    UnfinishedLoad m_entry; ///< It has no label until the load is announced.
    bool m_changesNothing = false;
};

} // namespace dd
