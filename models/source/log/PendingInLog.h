#pragma once

#include "models/source/PendingChanges.h"
#include "models/source/log/ChangedKeys.h"
#include "models/source/log/LogState.h"

namespace dd {

/// The next run reads the rows whose keys are in the queue, or in the log that is yet to be drained. This looks at both
/// when it is first asked, and moves neither.
class PendingInLog final : public PendingChanges
{
public:
    /// All three must outlive it.
    PendingInLog(SourceConnection& source, const SourceTable& table, const LogState& state)
        : PendingChanges(source, table), m_state(state)
    {
    }

    bool holdFast(WarehouseConnection* warehouse) const override;
    bool isCaptured() const override { return true; }
    std::unique_ptr<RowStream> readNotedRowsOutside(const QString& condition) const override;
    std::unique_ptr<RowStream> readDeletedKeys() const override;

private:
    std::unique_ptr<RowStream> stream(const QString& select, const Row& bound) const override;
    QString selectRows(const QString& condition, const QString& moreFlags) const override;
    ChangedKeys& keys(WarehouseConnection* snapshot = nullptr) const;
    /// Sorted.
    const std::vector<std::size_t>& hashesOfKeys() const;

    const LogState& m_state;
    mutable std::optional<ChangedKeys> m_keys;
    mutable bool m_areComplete = false; ///< No run has taken keys away since the plan was made.
    mutable std::optional<std::vector<std::size_t>> m_hashes;
};

} // namespace dd
