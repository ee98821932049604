#pragma once

#include "models/source/ChangeSource.h"

namespace dd {

/// Applies a table's changes: to a SQL warehouse, or through an external program. Use one object for one transfer.
/// Until commit() returns, readers see the target as it was.
class Destination
{
public:
    explicit Destination(Transfer& transfer) : m_transfer(transfer) {}
    virtual ~Destination() = default;
    Q_DISABLE_COPY_MOVE(Destination)

    virtual void receive(ChangeSource& changes) = 0;

    /// Applies what was received and stores the checkpoint that follows it, in one transaction. What `record` writes to
    /// the repository commits with them.
    void commit(const ChangeSource& changes, const std::function<void(const Checkpoint&)>& record);
    /// The target's, as that transaction found it.
    const std::optional<Verification>& lastVerification() const { return m_lastVerification; }

protected:
    /// Does what cannot be part of the transaction, and begins it.
    virtual std::unique_ptr<Transaction> beginCommit();
    /// Within it: changes the target, notes the counts in the report, and describes the result in `checkpoint`.
    virtual void apply(Checkpoint& checkpoint) = 0;

    /// Throws if rows would be deleted that the source may only be hiding.
    void reportCounts(const LoadCounts& counts) const;
    /// Call it before an append adds `rows`, a FROM item, to its target. It notes in the transfer whether any repeats a
    /// key.
    void lookForRepeatedKeys(const QString& rows) const;
    /// After that. `changed` is a table of the rows that are written, whose `column` has their lateness.
    void reportLateness(const QString& changed, const QString& column) const;

    Transfer& m_transfer;

private:
    std::optional<Verification> m_lastVerification;
};

/// The one that the table's definition and its target call for.
std::unique_ptr<Destination> destinationFor(Transfer& transfer);

} // namespace dd
