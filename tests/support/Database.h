#pragma once

#include "tests/support/Backend.h"
#include "tests/support/Server.h"

namespace dd::test {

/// A new, empty database, which goes with the object.
class Database
{
public:
    /// `file` is used by SQLite and DuckDB, and for Trino's repository.
    Database(Backend backend, QString file);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Endpoint endpoint(const QString& account = "admin") const;
    /// A session of somebody else than DeltaDesk, in which double quotes enclose names.
    std::unique_ptr<WarehouseConnection> session() const { return sessionOf("admin", {}); }
    std::unique_ptr<WarehouseConnection> sessionOf(const QString& account, const QString& password) const;

    /// Feeds `script` to the database's own command-line client, as a DBA would, and returns the rows that it prints as
    /// "1|a;2|b". Throws if a statement fails. A `careless` client goes on after that where it does so by default.
    QString client(const QString& script, bool careless = false) const;

    /// Null for SQLite and Firebird.
    Server* server() const { return m_server; }
    QString name() const { return m_name; }
    /// Before another process starts: DuckDB would keep it out while a session here has the file open.
    static void letGoOfFiles();

private:
    Backend m_backend;
    Server* m_server = nullptr;
    QString m_name;
    QString m_repository; ///< The file of a lake's.
};

/// Statements are separated by "; ". STAMP is the database's zoneless timestamp type, with microseconds.
void executeAll(Connection& connection, QString statements);

} // namespace dd::test
