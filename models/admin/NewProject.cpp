#include "models/admin/NewProject.h"

#include "models/state/Databases.h"

#include <QFile>
#include <QScopeGuard>

namespace dd {

void createProject(ProjectFile& file, Project project, const Cancellation& cancellation)
{
    project.id = file.newId(project.source);
    project.warehouse.placeRepositoryBeside(file.path());
    const Driver& driver = *project.warehouse.driver;
    const bool gainsByConnections =
        project.warehouse.isServer() ? !driver.capabilities().isCluster : driver.buffersRows;
    if (gainsByConnections && project.settings.connections == 1)
        project.settings.connections = RunSettings::connectionsOfNewProject;
    project.settings.guardAgainstBadNights();
    if (!driver.capabilities().hasTransactions)
        project.settings.keepChanges = {};
    try {
        Databases::forReading(project, {}, cancellation);
        file.save(project);
        auto undo = qScopeGuard([&] { QFile::remove(file.path()); });
        if (!project.warehouse.exists())
            project.warehouse.openWarehouse(Access::Create, cancellation);
        undo.dismiss();
    } catch (Error& error) {
        error.kind = Error::Kind::Invalid;
        throw;
    }
}

} // namespace dd
