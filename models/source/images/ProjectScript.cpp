#include "models/source/images/ProjectScript.h"

#include "models/core/Result.h"
#include "models/state/Databases.h"
#include "models/state/Repository.h"

namespace dd {

ImageScript projectScript(const Project& project, SourceConnection& source, const std::vector<TableDefinition>& tables,
                          ScriptAction action, const ScriptChoices& choices)
{
    // The warehouse is asked only if it matters, and only once.
    std::optional<QString> id;
    std::optional<Error> failure;
    const auto warehouseId = [&] {
        if (!id && !failure)
            failure = errorOf([&] {
                const auto warehouse = openWarehouse(project, source.cancellation());
                id = Repository(warehouse.get()).id().value_or(QString());
            });
        if (failure)
            throw Error(*failure);
        return id.value();
    };
    return {source, tables, action, {choices.dialect, warehouseId, choices.takesOver, project.id}};
}

std::vector<std::vector<TableDefinition>> tablesBySource(const Project& project,
                                                         const std::vector<TableDefinition>& tables)
{
    std::vector<std::vector<TableDefinition>> groups;
    for (const Endpoint* source : project.sources()) {
        std::vector<TableDefinition> own;
        std::ranges::copy_if(tables, std::back_inserter(own),
                             [&](const TableDefinition& table) { return table.source == source->name; });
        if (!own.empty())
            groups.push_back(own);
    }
    return groups;
}

ImageScript applyProjectScript(const Project& project, const std::vector<TableDefinition>& tables, ScriptAction action,
                               const Cancellation& cancellation, const ScriptChoices& choices)
{
    const Endpoint& source = project.sourceOf(tables.front());
    ImageScript script =
        projectScript(project, *project.openSource(source, Access::Read, cancellation), tables, action, choices);
    // While a change of schema waits for its lock, all of the application's statements on that table wait behind it.
    Endpoint impatient = source;
    impatient.lockSeconds = 1;
    script.apply(*impatient.openSource(Access::Write, cancellation), std::chrono::seconds(source.lockSeconds));
    return script;
}

} // namespace dd
