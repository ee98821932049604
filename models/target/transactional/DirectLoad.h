#pragma once

#include "models/target/LoadContext.h"
#include "models/target/TargetLoad.h"

namespace dd {

/// A new target has nothing to merge with, so the rows go straight into it, in the transaction that commits them. If
/// they are in a work table already, that table becomes the target.
class DirectLoad final : public TargetLoad
{
public:
    /// Where a change of schema would end the transaction, it creates the target now.
    explicit DirectLoad(const LoadContext& context);

    TransactionUse transactionUse() const override;
    void open() override;
    std::unique_ptr<BatchWriter> openRows() override;
    std::unique_ptr<BatchWriter> openDeletes(DeleteInput) override { Q_UNREACHABLE(); } // Nothing can be gone yet.
    CopyRoute undecodedRouteFrom(Connection& source) const override;
    qint64 copyUndecoded(Connection& source, const TableName& table,
                         const std::function<void(qint64)>& counter) override;
    void takeWorkTable() override {}
    void close(const LoadInput& input) override { m_rows = input.changes.rows; }
    void prepare() override;
    void apply(Checkpoint& next) override;

private:
    void adoptWorkTable();
    void checkForNullKeys() const;

    const LoadContext& m_context;
    const TargetTable& m_target;
    WarehouseConnection& m_warehouse;
    bool m_indexesLast = false;
    bool m_hasLoggedRows = false;
    qint64 m_rows = 0;
};

} // namespace dd
