#pragma once

#include "models/db/DatabaseKind.h"
#include "models/db/lake/Lake.h"
#include "models/db/trino/TrinoClient.h"
#include "models/db/trino/TrinoDialect.h"

#include <thread>

namespace dd {

/// A schema of Iceberg tables behind a Trino coordinator.
class TrinoConnection final : public Lake
{
public:
    explicit TrinoConnection(const Session& session);

    const TrinoDialect& dialect() const override { return trinoDialect(); }
    QString version() override { return m_version; }
    bool isWritable() override;
    QString encryption() override { return m_client.http().isEncrypted() ? "TLS" : QString(); }
    bool revive() override;

    qint64 execute(const QString& sql, const Row& values = {}) override;
    void executeScript(const QString& sql) override;
    std::unique_ptr<RowStream> stream(const QString& sql, const Row& values = {}) override;
    std::unique_ptr<BulkWriter> writer(const TableName& table, const Columns& columns) override;
    ValueLimit valueLimit() override { return {.bytes = 15'000'000}; } // A page of a result holds 16 MB.

    void begin(TransactionKind kind) override;
    void commit() override;
    void rollback() noexcept override;

    void labelStatements(const QString& label) override;
    void stopStatements(const QString& label) override;
    std::unique_ptr<StagedRows> stage(const QString& name, const Columns& columns) override;
    void discard(const QString& name) override;
    void tryStaging() override;
    QString selectOf(const Columns& columns, std::span<const Row> rows) const override;

    // In TrinoTables.cpp.
    std::vector<CatalogueEntry> catalogue() override;
    std::optional<TableInfo> find(const TableName& table) override;
    bool hasSchema(const QString& schema) override;
    void retype(const TableName& table, const Column& column) override;
    void addFlag(const TableName& table, const QString& column) override;
    std::vector<Lineage> lineagesOf(const std::vector<TableName>& tables) override;
    void compact(const TableName& table) override;
    void expireSnapshots(const TableName& table, Limit age) override;

private:
    void greet();
    /// Throws if Trino cannot tell.
    bool isAbsent(const TableName& table);
    void endSnapshot() noexcept;
    /// In one commit. The table's snapshots begin anew.
    void rewrite(const TableName& table, const QStringList& selectList);

    Session m_session;
    TrinoClient m_client;
    QString m_version;
    bool m_isInSnapshot = false;
    std::jthread m_snapshotKeeper;
};

DatabaseKind trinoDatabase();

} // namespace dd
