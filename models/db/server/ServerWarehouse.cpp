#include "models/db/server/ServerWarehouse.h"

#include "models/core/Result.h"

namespace dd {

class ServerWarehouse::ServerLock final : public Lock
{
public:
    ServerLock(ServerWarehouse& connection, QString name)
        : m_connection(connection), m_name(std::move(name)), m_generation(connection.generation())
    {
    }
    ~ServerLock() override
    {
        const Uninterrupted shield(m_connection);
        const auto release = [this] { m_connection.askLock(LockRequest::Release, m_name); };
        // A lock goes with the session that took it. The first failure may be that of a statement which was posted.
        if (m_generation == m_connection.generation() && errorOf(release))
            errorOf(release);
    }
    Q_DISABLE_COPY_MOVE(ServerLock)

private:
    ServerWarehouse& m_connection;
    QString m_name;
    int m_generation;
};

std::unique_ptr<Lock> ServerWarehouse::tryLock(const QString& name)
{
    return askLock(LockRequest::Take, name) ? std::make_unique<ServerLock>(*this, name) : nullptr;
}

} // namespace dd
