#include "models/admin/ProjectScript.h"

#include "models/core/Result.h"
#include "models/state/Databases.h"
#include "models/state/Repository.h"

namespace dd {

ImageScript projectScript(const Project& project, SourceConnection& source, const std::vector<TableDefinition>& tables,
                          ScriptAction action, std::optional<Engine> dialect)
{
    // The warehouse is asked only if it matters. While it cannot be reached, what is installed stays.
    bool asked = false;
    std::optional<QString> ours;
    const auto isAnother = [&](const QString& owner) {
        if (!std::exchange(asked, true))
            errorOf([&] {
                const auto warehouse = openWarehouse(project, source.cancellation());
                ours = Repository(warehouse.get()).id().value_or(QString());
            });
        return ours && owner != *ours;
    };
    return {source, tables, action, {dialect, isAnother}};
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
                               const Cancellation& cancellation, std::optional<Engine> dialect)
{
    const Endpoint& source = project.sourceOf(tables.front());
    ImageScript script =
        projectScript(project, *project.openSource(source, Access::Read, cancellation), tables, action, dialect);
    // While a change of schema waits for its lock, all of the application's statements on that table wait behind it.
    Endpoint impatient = source;
    impatient.lockSeconds = 1;
    script.apply(*impatient.openSource(Access::Write, cancellation), std::chrono::seconds(source.lockSeconds));
    return script;
}

} // namespace dd
