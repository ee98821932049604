#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/core/Result.h"
#include "models/rules/ReferenceTable.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

void mapReference(const Call& call, Project& project, Reference reference)
{
    ReferenceMapping& mapping = project.references[reference];
    mapping = ReferenceMapping::siebel(reference);
    if (call.has("reset"))
        return;
    mapping.table = call.argument(2).trimmed();
    if (call.argument(3).isEmpty())
        mapping.columns.resize(4);
    else
        mapping.columns = call.argument(3).split(',');
    for (QString& column : mapping.columns)
        column = column.trimmed();
    mapping.validate(reference);
    const auto source = project.source.openSource(Access::Read, call.cancellation());
    if (const auto error = errorOf([&] { ReferenceTable::require(*source, project.references, reference); }))
        throw error->side == Side::None ? Error::invalid(error->cause) : *error;
}

Exit runReference(const Call& call)
{
    ProjectFile file(call.argument(0));
    Project project = withLogins(file.load());
    if (!call.argument(1).isEmpty() || call.has("reset")) {
        mapReference(call, project, referenceNames.parse(call.argument(1), tr("The kind of reference data")));
        file.save(project);
    }
    QJsonObject json;
    std::vector<QStringList> rows;
    for (const Reference reference : allReferences) {
        const auto& [table, columns] = project.references[reference];
        json[referenceNames.of(reference)] =
            QJsonObject{{"table", table}, {"columns", QJsonArray::fromStringList(columns)}};
        rows.push_back({referenceNames.of(reference), table, columns.join(',')});
    }
    call.report(json, tabulate(rows));
    return Exit::Done;
}

} // namespace

Command referenceCommand()
{
    return {.name = "reference",
            .usage = "PROJECT [rates TABLE FROM,TO,DATE,RATE | lov TABLE TYPE,CODE,TEXT,LANGUAGE | costs TABLE "
                     "PRODUCT,FIRST,LAST,COST[,LIST]]",
            .summary = tr("Say where rates, display texts and costs come from."),
            .examples = {"reference crm.deltadesk rates S_EXCH_RATE FROM_CURCY_CD,TO_CURCY_CD,EXCH_DT,EXCH_RATE"},
            .description = tr("Show or map the source's exchange rates, list of values and costs."),
            .mostArguments = 4,
            .options = {{"reset", tr("Go back to Siebel's table for the kind that you name.")}},
            .run = runReference};
}

} // namespace dd::cli
