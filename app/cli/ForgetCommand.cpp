#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/admin/Forget.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

Exit runForget(const Call& call)
{
    const Project project = call.project();
    std::vector<TraceTerm> terms;
    std::ranges::transform(call.argumentsFrom(2), std::back_inserter(terms), TraceTerm::parse);
    const Forgetting forgetting = Forgetting::run(project, call.argument(1), terms, call.cancellation());

    QJsonArray erased;
    for (const Erasure::Item& item : forgetting.items)
        erased << QJsonObject{{"place", item.name}, {"count", item.count}};
    for (const QString& warning : forgetting.warnings)
        warn(warning);
    call.report({{"table", project.table(call.argument(1)).name},
                 {"found", forgetting.wasFound},
                 {"erased", erased},
                 {"outOfReach", QJsonArray::fromStringList(forgetting.outOfReach)}},
                forgetting.text());
    return Exit::Done;
}

} // namespace

Command forgetCommand()
{
    return {.name = "forget",
            .usage = "PROJECT TABLE COLUMN=VALUE ...",
            .summary = tr("Erase one row and its history."),
            .examples = {"forget crm.deltadesk S_CONTACT ROW_ID=1-4711"},
            .description = tr("Erase a row that the source has deleted from the target, its history and all records. "
                              "This cannot be undone."),
            .fewestArguments = 3,
            .mostArguments = Command::any,
            .run = runForget};
}

} // namespace dd::cli
