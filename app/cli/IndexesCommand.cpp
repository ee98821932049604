#include "app/cli/Command.h"
#include "models/admin/WarehouseObjects.h"

namespace dd::cli {

Command indexesCommand()
{
    return {.name = "rebuild-indexes",
            .usage = "PROJECT",
            .summary = tr("Rebuild the warehouse's indexes."),
            .examples = {"rebuild-indexes crm.deltadesk"},
            .description = tr("Drop the warehouse's indexes, and create them again in the Default DW Index Space."),
            .run = [](const Call& call) {
                const qint64 count = rebuildIndexes(call.project(), call.cancellation());
                call.report({{"rebuilt", count}}, counted(count, "Rebuilt %1 index.", "Rebuilt %1 indexes."));
                return Exit::Done;
            }};
}

} // namespace dd::cli
