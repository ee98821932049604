#include "app/cli/Command.h"
#include "models/admin/NewProject.h"

#include <QDir>

namespace dd::cli {

Command initCommand()
{
    return {.name = "init",
            .usage = "PROJECT --source URL --warehouse URL [--source-time-zone ZONE]",
            .summary = tr("Create a project."),
            .examples = {"init shop.deltadesk --source sqlite:shop.db --warehouse sqlite:shop-warehouse.db"},
            .description = tr("Create a project file that names a source and a warehouse."),
            .options = {{"source", tr("The database to read."), "URL"},
                        {"warehouse", tr("The database to load. A missing SQLite file is created."), "URL"},
                        {"source-time-zone", tr("The source's time zone, such as Europe/Berlin."), "ZONE"}},
            .run = [](const Call& call) {
                ProjectFile file(call.argument(0));
                Project project{.folder = file.folder(),
                                .source = Endpoint::fromUrl(call.required("source"), QDir::currentPath()),
                                .warehouse = Endpoint::fromUrl(call.required("warehouse"), QDir::currentPath())};
                project.source.timeZone = call.value("source-time-zone").trimmed();
                project.settings.sweep = Period::weekly();
                createProject(file, withLogins(project), call.cancellation());
                call.report({{"project", file.path()}}, tr("Wrote %1").arg(file.path()));
                return Exit::Done;
            }};
}

} // namespace dd::cli
