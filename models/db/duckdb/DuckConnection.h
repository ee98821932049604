#pragma once

#include "models/db/DatabaseKind.h"
#include "models/db/FileLocks.h"
#include "models/db/duckdb/DuckDialect.h"
#include "models/db/duckdb/SharedDuckDbFile.h"

#include <deque>
#include <mutex>
#include <thread>

namespace dd {

/// A warehouse in a DuckDB file or, with an empty path, a scratch database in memory.
class DuckConnection final : public WarehouseConnection
{
public:
    explicit DuckConnection(const Session& session);

    const ColumnarDialect& dialect() const override { return duckDialect(); }
    QString version() override;
    bool isWritable() override;
    Position clock() override { return systemTime(); }
    void letGo() override { m_sharedFile.letGo(); }

    qint64 execute(const QString& sql, const Row& values = {}) override;
    void executeScript(const QString& sql) override;
    std::unique_ptr<RowStream> stream(const QString& sql, const Row& values = {}) override;
    std::unique_ptr<BulkWriter> writer(const TableName& table, const Columns& columns) override;
    std::unique_ptr<BulkWriter> lateWriter(const TableName& table, const Columns& columns,
                                           const std::function<void()>& begin) override;
    void noteTemporary(const TableName& table, bool exists) override;
    QStringList obstaclesToRetyping(const TableName& table, const QString& column) override;
    std::vector<Error> eraseRemnants(const std::vector<TableName>& tables) override;

    void begin(TransactionKind kind) override;
    void commit() override;
    void rollback() noexcept override;

    std::unique_ptr<Lock> tryLock(const QString& name) override { return m_locks.tryLock(name); }
    bool isLocked(const QString& name) override { return m_locks.isLocked(name); }
    std::optional<QString> lockHolder(const QString& name) override { return m_locks.holder(name); }
    QDateTime lockTouched(const QString& name) override { return m_locks.touched(name); }

    std::vector<CatalogueEntry> catalogue() override;
    std::optional<TableInfo> find(const TableName& table) override;
    bool hasSchema(const QString& schema) override;

private:
    using Statement = duck::Owned<duck::Statement, &duck::Library::destroyStatement>;
    class Call;
    class Result;
    class Writer;

    [[noreturn]] void fail(const char* words) const;
    void prepare(Statement& statement, duck::Session* session, const QString& sql, const Row& values) const;
    void interruptWhenAsked(const std::stop_token& ending);

    const duck::Library& m_library = duck::Library::get();
    QString m_path;
    FileLocks m_locks;
    SharedDuckDbFile m_sharedFile;
    std::optional<SharedDuckDbFile::Use> m_transaction;
    std::optional<SharedDuckDbFile::Turn> m_turn;
    std::deque<SharedDuckDbFile::Use> m_temporaries; ///< One for each.

    std::mutex m_callMutex;
    duck::Session* m_calling = nullptr; ///< Set while the library is at work for this connection.
    std::jthread m_interrupter;
};

DatabaseKind duckDatabase();

} // namespace dd
