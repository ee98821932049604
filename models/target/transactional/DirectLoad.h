#pragma once

#include "models/target/Destination.h"

namespace dd {

/// A new target has nothing to merge with, so the rows go straight into it, in the transaction that commits them.
/// If they have been gathered in the warehouse, their table becomes the target.
class DirectLoad final : public Destination
{
public:
    using Destination::Destination;

    static bool suits(const Transfer& transfer);
    void receive(ChangeSource& changes) override;

private:
    std::unique_ptr<Transaction> beginCommit() override { return std::move(m_transaction); }
    void apply(Checkpoint& checkpoint) override;
    void adopt(const TableName& workTable);
    ChangeSink sink() const;
    void checkForNullKeys() const;

    std::unique_ptr<Transaction> m_transaction;
    bool m_indexesLast = false;
    bool m_hasLoggedRows = false;
    qint64 m_rows = 0;
};

} // namespace dd
