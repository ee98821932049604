#include "models/admin/NewProject.h"
#include "tests/bench/Bench.h"
#include "tests/support/Distance.h"

namespace dd::test {

void benchDistance(int tables)
{
    for (const Backend backend : {Backend::Postgres, Backend::MariaDb}) {
        const QString name = backendNames.of(backend);
        for (const DeleteDetection deletes : {DeleteDetection::Ignore, DeleteDetection::Compare}) {
            Rig rig(backend, backend);
            printFigure(
                QString("%1: round trips for an idle table, deletes %2").arg(name, deleteDetectionNames.of(deletes)),
                QString::number(roundTripsOfIdleTable(rig, deletes)));
        }
        Rig rig(backend, backend);
        ProjectFile file(rig.folder.filePath("new.json"));
        createProject(file, {.folder = rig.folder.path(),
                             .source = rig.project.source,
                             .warehouse = rig.project.warehouse,
                             .settings = {.sweep = Period::weekly()}});
        rig.project = file.load();
        addSmallTables(rig, tables, DeleteDetection::Compare);
        Distance distance(rig, std::chrono::milliseconds(20));
        printFigure(QString("%1: %2 idle tables, 20 ms away").arg(name).arg(tables),
                    QString::asprintf("%.1f s", secondsOf([&] { distance.runIdle(); })));
    }
}

} // namespace dd::test
