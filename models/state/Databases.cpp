#include "models/state/Databases.h"

namespace dd {

Databases Databases::forReading(const Project& project, const QString& source, const Cancellation& cancellation)
{
    Databases databases{project.openSource(project.sourceNamed(source), Access::Read, cancellation)};
    databases.warehouse = openWarehouse(project, cancellation);
    return databases;
}

SourcePool SourcePool::forRun(const Project& project, const Cancellation& cancellation)
{
    SourcePool sources(project, cancellation);
    // A run keeps a source waiting only while the warehouse waits for a lock, or is found to have gone silent.
    sources.m_idleSeconds = project.warehouse.lockSeconds + 2 * project.warehouse.silenceSeconds;
    return sources;
}

std::shared_ptr<SourceConnection> SourcePool::open(const QString& name, Access access)
{
    if (hasGivenUp(name))
        throw Error(m_failures.at(name));
    std::shared_ptr<SourceConnection>& connection = m_connections[{name, access}];
    if (!connection) {
        Endpoint source = m_project.sourceNamed(name);
        source.idleSeconds = m_idleSeconds.value_or(source.idleSeconds);
        connection = m_project.openSource(source, access, m_cancellation);
    }
    return connection;
}

std::unique_ptr<WarehouseConnection> openWarehouse(const Project& project, const Cancellation& cancellation)
{
    return project.warehouse.exists() ? project.warehouse.openWarehouse(Access::Read, cancellation) : nullptr;
}

} // namespace dd
