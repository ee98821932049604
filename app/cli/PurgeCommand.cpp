#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/admin/Purge.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

Exit runPurge(const Call& call)
{
    const Project project = call.project();
    const Purge purge = Purge::run(project, call.argument(1), call.argument(2), call.cancellation());
    QJsonArray tables;
    for (const Erasure::Item& item : purge.items) {
        if (ValuePlace::holdsRows(item.kind))
            tables << QJsonObject{{"target", item.name}, {"rows", item.count}};
    }
    for (const QString& warning : purge.warnings)
        warn(warning);
    call.report({{"table", project.table(call.argument(1)).name}, {"column", purge.column}, {"purged", tables}},
                purge.text());
    return Exit::Done;
}

} // namespace

Command purgeCommand()
{
    return {.name = "purge",
            .usage = "PROJECT TABLE COLUMN",
            .summary = tr("Erase the loaded values of a private column."),
            .examples = {"table set crm.deltadesk S_CONTACT --exclude JOB_TITLE",
                         "purge crm.deltadesk S_CONTACT JOB_TITLE"},
            .description = tr("Remove the values that were loaded of a column before you left it out or hashed it. "
                              "This cannot be undone."),
            .fewestArguments = 3,
            .mostArguments = 3,
            .run = runPurge};
}

} // namespace dd::cli
