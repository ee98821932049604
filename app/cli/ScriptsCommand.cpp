#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/admin/ProjectScript.h"
#include "models/admin/WarehouseObjects.h"
#include "models/capture/ImageScript.h"
#include "models/capture/TablePattern.h"
#include "models/db/Registry.h"

namespace dd::cli {
namespace {

/// None stands for all.
QStringList namedTables(const Call& call, const Project& project)
{
    QStringList named = expandPatterns(project, call.argumentsFrom(1));
    if (!call.has("source"))
        return named;
    const QString source = project.sourceNamed(call.value("source")).name;
    QStringList own;
    for (const TableDefinition& table : project.select(named)) {
        if (table.source == source)
            own << table.name;
    }
    if (own.isEmpty())
        throw Error::invalid(tr("None of these tables reads the source %1.").arg(call.value("source")));
    return own;
}

Exit runScripts(const Call& call)
{
    if (call.has("drop") && call.has("reinstall"))
        throw Error::invalid(tr("Give --drop or --reinstall, not both."));
    const Project project = call.project();
    const QStringList named = namedTables(call, project);
    const auto dialect =
        call.has("dialect") ? std::optional(parseEngine(call.value("dialect"), tr("The dialect"))) : std::nullopt;
    if (call.has("warehouse")) {
        if (call.has("apply") || call.has("drop"))
            throw Error::invalid(tr("The warehouse's DDL is only printed: runs create their own tables."));
        const QString text = warehouseDdl(project, named, dialect, call.cancellation());
        call.report({{"script", text}, {"applied", false}}, text);
        return Exit::Done;
    }
    const bool lists = dialect && !call.has("apply") && !call.has("drop");
    std::vector<TableDefinition> tables = project.select(named);
    if (call.argumentsFrom(1).isEmpty() || lists)
        std::erase_if(tables, [](const TableDefinition& table) { return !table.usesImages(); });
    if (tables.empty() && !lists) {
        call.report({{"script", ""}, {"applied", false}},
                    "-- " + tr("No table has an IMG suffix, so none needs a script."));
        return Exit::Done;
    }

    ScriptAction action = call.has("drop") ? ScriptAction::Drop : ScriptAction::Create;
    if (call.has("reinstall"))
        action = ScriptAction::Reinstall;
    if (call.has("apply")) {
        QStringList texts;
        QStringList outcomes;
        for (const auto& own : tablesBySource(project, tables)) {
            const ImageScript script = applyProjectScript(project, own, action, call.cancellation(), dialect);
            texts << script.text();
            outcomes << script.outcome();
        }
        call.report({{"script", texts.join('\n')}, {"applied", true}}, outcomes.join('\n'));
        return Exit::Done;
    }
    const auto groups = tablesBySource(project, lists ? project.select(named) : tables);
    if (groups.size() > 1)
        throw Error::invalid(tr("These tables have several sources, and a script is for one."),
                             tr("Choose it with --source."));
    const auto source = project.openSource(groups.empty() ? project.source : project.sourceOf(groups.front().front()),
                                           Access::Read, call.cancellation());
    const ImageScript script = projectScript(project, *source, tables, action, dialect);
    for (const QString& warning : script.warnings())
        warn(warning);
    const QString text =
        (tables.empty() ? QString() : script.text())
        + (lists ? captureListing(*source, project.select(named), project.preferences, dialect) : QString());
    call.report({{"script", text}, {"applied", false}}, text);
    return Exit::Done;
}

} // namespace

Command scriptsCommand()
{
    return {
        .name = "scripts",
        .usage = "PROJECT [TABLE ...] [--source NAME] [--apply] [--drop | --reinstall] [--dialect NAME] [--warehouse]",
        .summary = tr("Print or apply the script that sets up image tables and triggers."),
        .mostArguments = Command::any,
        .options = {{"apply", tr("Run it in the source.")},
                    {"source", tr("Only for the tables of this source."), "NAME"},
                    {"dialect",
                     tr("Print it for sqlite, postgresql, mysql, oracle, sqlserver or db2, with the capture SQL."),
                     "NAME"},
                    {"warehouse", tr("Print the DDL of the warehouse's tables and indexes instead.")},
                    {"reinstall", tr("Also make anew what is already installed. The next run is then a full load.")},
                    {"drop", tr("The script that removes them instead.")}},
        .run = runScripts};
}

} // namespace dd::cli
