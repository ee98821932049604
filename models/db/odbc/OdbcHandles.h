#pragma once

#include "models/core/Value.h"
#include "models/db/odbc/OdbcCells.h"

#include <QMap>
#include <memory>
#include <mutex>
#include <optional>

namespace dd {

// The calls into an ODBC driver, by the rules of DriverCalls.h.

class OdbcStatement;

class OdbcSession
{
public:
    OdbcSession();
    ~OdbcSession();
    Q_DISABLE_COPY_MOVE(OdbcSession)

    void connect(const QString& connectionString, int timeoutSeconds);
    QString productName() const;
    QString productVersion() const;
    /// By name, with the attributes of each, such as its library.
    QMap<QString, QString> installedDrivers() const;
    /// By name, with the driver of each.
    QMap<QString, QString> dataSources() const;

    void begin();
    void commit();
    void rollback();
    /// The statement that was last executed. Any thread may call it.
    void cancel();

private:
    friend class OdbcStatement;

    void check(short code) const;
    QString info(unsigned short what) const;
    void end(short completion);

    void* m_environment = nullptr;
    void* m_connection = nullptr;
    std::mutex m_mutex;
    std::weak_ptr<void> m_running;
};

class OdbcStatement final : public DriverStatement
{
public:
    /// Executes it.
    OdbcStatement(const std::shared_ptr<OdbcSession>& session, const QString& sql, const Row& values);

    qint64 changed() const;
    /// Its columns, as the catalogue's `columns` query would give them.
    std::vector<Row> describeResult() const;
    std::vector<Row> fetchSome() override;
    bool hasEnded() const override { return m_ended; }

private:
    void check(short code) const;

    std::shared_ptr<void> m_handle; ///< It keeps the session alive.
    std::optional<OdbcCells> m_cells;
    bool m_ended = false;
};

} // namespace dd
