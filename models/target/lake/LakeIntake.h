#pragma once

#include "models/compare/RowHasher.h"
#include "models/db/Batches.h"
#include "models/db/RowSpool.h"
#include "models/db/lake/Lake.h"

namespace dd {

/// Rows or keys on their way to a lake. They wait on this machine, since it may turn out that they change nothing.
class LakeIntake
{
public:
    /// Rows are written with `columns`, among which is the `key` that a merge finds them by.
    LakeIntake(Lake& lake, Columns columns, const Columns& key);
    Q_DISABLE_COPY_MOVE(LakeIntake)
    ~LakeIntake() = default;

    std::unique_ptr<BatchWriter> writer();
    qint64 size() const { return m_size; }
    /// A digest that does not depend on the order of the rows.
    QString rowsDigest() const { return QString("%1 %2").arg(m_size).arg(m_rowsSum, 0, 16); }

    /// Whether `test` is true of some batch of the rows, given as a SELECT that writes nothing; or a row is too large
    /// for that. Those whose last value is NULL come first.
    bool hasBatch(const std::function<bool(const QString& select)>& test);

    /// Sends on what has come, and whatever is still to come.
    void stageAs(const QString& name);
    /// The query of the rows. Call it after stageAs(), once all have come.
    QString select();
    void discard();

private:
    class Writer;
    void add(const Row& row);

    Lake& m_lake;
    Columns m_columns;
    std::vector<std::size_t> m_keyIndexes;
    RowHasher m_hasher;
    RowSpool m_waiting;
    QString m_name;
    std::unique_ptr<StagedRows> m_staged;
    QString m_select;
    qint64 m_size = 0;
    quint64 m_rowsSum = 0;
};

} // namespace dd
