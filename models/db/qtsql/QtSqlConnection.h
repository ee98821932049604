#pragma once

#include "models/db/qtsql/QtSqlDialect.h"
#include "models/db/qtsql/QtSqlSession.h"
#include "models/db/server/DriverConnection.h"

namespace dd {

/// A source that is read through one of Qt's plug-ins, which supplies its catalogue, keys, quoting and statements.
class QtSqlConnection final : public DriverConnection
{
public:
    explicit QtSqlConnection(const Session& session);
    ~QtSqlConnection() override;

    /// What an ODBC driver calls its database.
    void setProduct(const QString& name, const QString& version);

    const QtSqlDialect& dialect() const override { return *m_dialect; }
    QString version() override { return m_version; }
    bool isWritable() override { return false; }
    QString account() override { return {}; }
    Position clock() override;
    QStringList caveats() override;
    bool zoneIsAssumed() const override;

    std::vector<Row> firstRows(const QString& select, qint64 most, const Row& values = {}) override;
    std::vector<CatalogueEntry> catalogue() override;
    std::optional<TableInfo> find(const TableName& table) override;
    Columns columnsOf(const QString& select) override;
    bool hasSchema(const QString&) override { return true; }
    std::vector<Trigger> triggers(const TableName&) override { return {}; }

private:
    void connect() override;
    SourceZone findZone() override;
    qint64 run(const QString& sql, const Row& values) override;
    std::unique_ptr<RowStream> open(const QString& sql, const Row& values) override;
    void beginWith(TransactionKind, const QStringList&) override { turn(QtSqlSession::Turn::Begin); }
    void sendCommit() override { turn(QtSqlSession::Turn::Commit); }
    void sendRollback() override { turn(QtSqlSession::Turn::Rollback); }
    Fault faultOf(const DriverFailure& failure) const override;

    void turn(QtSqlSession::Turn turn);
    /// What `ask` returns on the session's thread. It must own all that it uses.
    template <typename Result>
    Result ask(std::function<Result(QSqlDatabase&)> ask);
    std::vector<CatalogueEntry> listed();
    Columns columnsIn(const QString& from);
    TableInfo inspect(const TableName& place, bool trustsKey);
    /// The server's wall clock, and how far it is ahead of UTC. It needs a wallClockQuery().
    std::pair<Position, Position> readWallClock();

    const QtSqlDialect* m_dialect;
    QString m_product;
    QString m_version;
    std::shared_ptr<QtSqlSession> m_driver;
};

std::unique_ptr<SourceConnection> openThroughQtOdbc(const Session& session, const QString& product,
                                                    const QString& version);

} // namespace dd
