#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/verify/Backfill.h"

#include <QJsonArray>

namespace dd::cli {

namespace {

Exit runBackfill(const Call& call)
{
    const BackfillOptions options{call.required("from"), call.required("to"), call.has("allow-mass-delete")};
    const Backfill backfill = Backfill::perform(call.project(), call.argument(1), options, call.cancellation());
    for (const QString& warning : backfill.warnings)
        warn(warning);
    const LoadCounts& counts = backfill.counts;
    call.report({{"run", backfill.run},
                 {"table", backfill.table},
                 {"from", backfill.from},
                 {"to", backfill.to},
                 {"extracted", counts.extracted},
                 {"inserted", counts.inserted},
                 {"updated", counts.updated},
                 {"unchanged", counts.unchanged},
                 {"deleted", counts.deleted},
                 {"warnings", QJsonArray::fromStringList(backfill.warnings)}},
                backfill.summary());
    return Exit::Done;
}

} // namespace

Command backfillCommand()
{
    return {.name = "backfill",
            .usage = "PROJECT TABLE --from A --to B",
            .summary = tr("Compare and load one range of a table."),
            .examples = {"backfill crm.deltadesk S_OPTY --from 2020-01-01 --to 2030-12-31"},
            .description = tr("Compare the rows whose change column lies in a range with the warehouse, and load those "
                              "that differ. The refresh value stays as it is."),
            .fewestArguments = 2,
            .mostArguments = 2,
            .options = {{"from", tr("The first value of the change column."), "A"},
                        {"to", tr("The last value. A date without a time includes that whole day."), "B"},
                        {"allow-mass-delete", tr("Allow the run to delete more than half of a target's rows.")}},
            .run = runBackfill};
}

} // namespace dd::cli
