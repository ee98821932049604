#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/window/Limit.h"

namespace dd {

/// Rows on their way into a lake. Whatever they leave there stays until Lake::discard().
class StagedRows : public BulkWriter
{
public:
    /// After finish(): a SELECT of them, with their columns' names and stored types.
    virtual QString select() const = 0;
    /// Whether there is anything to discard.
    virtual bool hasLeftTraces() const = 0;
};

/// The snapshots that led to a table's present state, oldest first, as far as they have not expired.
using Lineage = QStringList;

/// A warehouse of tables in files, which a cluster reads and writes. Each statement commits by itself, and may do so
/// after its sender has died. So it cannot hold the repository: its locks and write transactions are those of another
/// database.
class Lake : public WarehouseConnection
{
public:
    void useRepository(std::unique_ptr<WarehouseConnection> repository) override
    {
        m_repository = std::move(repository);
    }
    WarehouseConnection& repository() override { return *m_repository; }

    Position clock() override { return m_repository->clock(); }
    bool sharesSession() override { return m_repository->sharesSession(); }
    std::unique_ptr<Lock> tryLock(const QString& name) override { return m_repository->tryLock(name); }
    bool isLocked(const QString& name) override { return m_repository->isLocked(name); }
    std::optional<QString> lockHolder(const QString& name) override { return m_repository->lockHolder(name); }
    QDateTime lockTouched(const QString& name) override { return m_repository->lockTouched(name); }

    /// The statements from now on bear this label, which may be empty.
    virtual void labelStatements(const QString& label) = 0;
    /// Ends all statements with this label, whoever sent them, and waits until none can commit any more.
    virtual void stopStatements(const QString& label) = 0;

    /// `name` is that of no table yet.
    virtual std::unique_ptr<StagedRows> stage(const QString& name, const Columns& columns) = 0;
    /// Drops whatever stage() has made under this name.
    virtual void discard(const QString& name) = 0;
    /// Stages a row and discards it, so that it throws what a load would.
    virtual void tryStaging() = 0;
    /// A SELECT that holds these rows in its own text, and so writes nothing. Together they must not weigh more than
    /// the dialect's bytesInLookup.
    virtual QString selectOf(const Columns& columns, std::span<const Row> rows) const = 0;

    /// One for each of `tables`, which must exist.
    virtual std::vector<Lineage> lineagesOf(const std::vector<TableName>& tables) = 0;
    /// Joins small files, and takes deleted rows out of them.
    virtual void compact(const TableName& table) = 0;
    virtual void expireSnapshots(const TableName& table, Limit age) = 0;

private:
    std::unique_ptr<WarehouseConnection> m_repository;
};

/// A warehouse without transactions is a lake.
inline Lake& asLake(WarehouseConnection& warehouse)
{
    return dynamic_cast<Lake&>(warehouse);
}

} // namespace dd
