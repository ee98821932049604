#include "models/run/NextParameterFile.h"

#include "models/core/Result.h"
#include "models/plan/TablePlan.h"
#include "models/state/RunHistory.h"
#include "models/target/command/ParameterFile.h"

namespace dd {
namespace {

/// A window that starts no later than any table's, on the wall clock.
Window earliestWindow(const Project& project, Databases& databases)
{
    SourcePool sources(project, databases.source->cancellation());
    Window earliest;
    for (const TableDefinition& table : project.tables) {
        if (!table.isTimed())
            continue;
        databases.source = sources.open(table.source);
        const Window window = forTable(table.name, [&] { return TablePlan::make(project, table, databases).window; });
        if (!window.from || !window.inputs.refresh)
            return {};
        const DeltaScale& scale = window.inputs.scale;
        earliest.from = std::min(earliest.from.value_or(highestPosition), scale.wall(*window.from));
        earliest.inputs.refresh =
            std::min(earliest.inputs.refresh.value_or(highestPosition), scale.wall(*window.inputs.refresh));
    }
    return earliest;
}

} // namespace

QString nextParameterFile(const Project& project, const QString& table, const Cancellation& cancellation,
                          bool isForInformatica)
{
    const TableDefinition* definition = table.isEmpty() ? nullptr : &project.table(table);
    Databases databases = Databases::forReading(project, definition ? definition->source : QString(), cancellation);
    const Window window =
        definition ? forTable(definition->name, [&] { return TablePlan::make(project, *definition, databases).window; })
                   : earliestWindow(project, databases);
    const FullLoadStart start =
        isForInformatica ? FullLoadStart::Earliest : fullLoadStartFor(definition ? definition->command : QString());
    return parameterFile(project.preferences, window, databases.repository().nextRunNumber(), start);
}

} // namespace dd
