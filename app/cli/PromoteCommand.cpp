#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/admin/Promotion.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

Exit runPromote(const Call& call)
{
    ProjectFile file(call.argument(0));
    const Project project = file.load();
    QStringList unused = call.values("only");
    const auto isChosen = [&](const Promotion::Difference& difference) {
        const auto meansIt = [&](const QString& name) {
            return sameName(name, difference.name) || sameName(name, difference.address());
        };
        unused.removeIf(meansIt);
        return !call.has("only") || std::ranges::any_of(call.values("only"), meansIt);
    };
    const Promotion promotion =
        Promotion::of(ProjectFile(call.required("from")).load(), project, call.has("remove"), isChosen);
    if (!unused.isEmpty())
        throw Error::invalid(tr("There is no change named %1.").arg(unused.first()),
                             tr("Leave --only out to see them all."));
    promotion.result.validate();
    QJsonArray json;
    std::vector rows{Promotion::Difference::headers()};
    for (const Promotion::Difference& difference : promotion.differences) {
        if (call.has("only") && !difference.isTaken)
            continue;
        json << QJsonObject{{"change", Promotion::changeNames.of(difference.change)},
                            {"kind", Promotion::subjectNames.of(difference.subject)},
                            {"name", difference.name},
                            {"setting", textOrNullJson(difference.setting)},
                            {"before", textOrNullJson(difference.here)},
                            {"after", textOrNullJson(difference.there)},
                            {"fullLoad", textOrNullJson(difference.fullLoad)}};
        rows.push_back(difference.cells());
    }
    const bool differs = promotion.result != project;
    if (differs && call.has("apply"))
        file.save(promotion.result);
    call.report({{"differences", json}, {"applied", call.has("apply")}},
                (json.isEmpty() ? QString() : tabulate(rows))
                    + (!differs            ? tr("There is nothing to copy.")
                       : call.has("apply") ? tr("Saved.")
                                           : tr("Nothing was changed. To copy these, add --apply.")));
    return Exit::Done;
}

} // namespace

Command promoteCommand()
{
    return {
        .name = "promote",
        .usage = "PROJECT --from OTHER [--only NAME[:SETTING]] [--remove] [--apply]",
        .summary = tr("Copy settings from another project."),
        .examples = {"promote crm.deltadesk --from test.deltadesk"},
        .description = tr("Show how another project's tables, plans and preferences differ from this one's, and copy "
                          "them with --apply."),
        .options =
            {{"from", tr("The project to copy from."), "OTHER"},
             {"only",
              tr("Copy only this table, plan or preference, or this setting of a table. You can repeat this option."),
              "NAME[:SETTING]"},
             {"remove", tr("Also remove the tables and plans that it lacks.")},
             {"apply", tr("Save the changes.")}},
        .repeatable = {"only"},
        .run = runPromote};
}

} // namespace dd::cli
