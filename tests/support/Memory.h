#pragma once

#include "models/source/ChangeSource.h"
#include "models/target/Target.h"

namespace dd::test {

// A source and a target that are no databases, for tests of what stands between the two.

/// Gives the rows and deleted keys that the test has put into it.
class MemorySource final : public ChangeSource
{
public:
    std::unique_ptr<Snapshot> beginRead(const ReadHints&) override { return nullptr; }
    std::unique_ptr<RowStream> readRows(LargeValues) override { return streamOf(rows); }
    std::unique_ptr<RowStream> readDeletedKeys() override { return streamOf(deletedKeys); }
    void advance(SourceCursor& cursor) const override { cursor.token = randomToken(); }

    std::vector<Row> rows;
    std::vector<Row> deletedKeys;
};

/// Keeps all that it is given, as it comes.
class MemoryLoad final : public TargetLoad
{
public:
    /// `onCall` hears the name of each step as the run reaches it.
    explicit MemoryLoad(
        TransactionUse use = TransactionUse::ForApply,
        std::function<void(const QString&)> onCall = [](const QString&) {})
        : m_use(use), m_onCall(std::move(onCall))
    {
    }

    TransactionUse transactionUse() const override { return m_use; }
    void open() override { m_onCall("open"); }
    std::unique_ptr<BatchWriter> openRows() override;
    std::unique_ptr<BatchWriter> openDeletes(DeleteInput) override;
    void close(const LoadInput&) override { m_onCall("close"); }
    void prepare() override { m_onCall("prepare"); }
    void apply(Checkpoint& next) override;

    std::vector<Row> rows;
    std::vector<Row> deletes;

private:
    TransactionUse m_use;
    std::function<void(const QString&)> m_onCall;
};

/// Its loads are MemoryLoads.
class MemoryTarget final : public Target
{
public:
    MemoryTarget(TransactionUse use, std::function<void(const QString&)> onCall)
        : Target({}), m_use(use), m_onCall(std::move(onCall))
    {
    }

    TargetTable inspect(WarehouseConnection*, const TargetLayout& layout, const std::optional<Checkpoint>&,
                        const Sharing&) const override;
    std::unique_ptr<TargetLoad> beginLoad(const LoadContext&) const override
    {
        return std::make_unique<MemoryLoad>(m_use, m_onCall);
    }
    std::function<void()> createEmpty(WarehouseConnection&, const TargetTable&, StoredCheckpoint&) const override
    {
        return [] {};
    }

private:
    TransactionUse m_use;
    std::function<void(const QString&)> m_onCall;
};

} // namespace dd::test
