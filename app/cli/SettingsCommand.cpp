#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/core/Result.h"
#include "models/project/PrivateColumns.h"
#include "models/project/ProjectJson.h"
#include "models/source/Relation.h"
#include "models/state/Databases.h"

namespace dd::cli {

namespace {

/// Names the columns that the new patterns keep out, as far as the sources can be asked.
void tellOfNewPatterns(const Call& call, const Project& before, const Project& after)
{
    if (const QStringList dropped = withoutNames(before.privatePatterns, after.privatePatterns);
        !dropped.isEmpty() && !after.tables.empty())
        warn(tr("The tables that are already in the project keep %1. To load the matching columns in clear text: %2")
                 .arg(dropped.join(", "), after.command("table set", {"*", "--reveal", dropped.join(',')})));
    if (withoutNames(after.privatePatterns, before.privatePatterns).isEmpty())
        return;
    const Project project = withLogins(after);
    SourcePool sources(project, call.cancellation());
    for (std::size_t i = 0; i < project.tables.size(); ++i) {
        const TableDefinition& table = project.tables[i];
        QStringList columns;
        const auto error = errorOf([&] {
            columns = namesOf(describeRelation(*sources.open(table.source), table).value_or(TableInfo()).columns);
        });
        if (error && error->kind != Error::Kind::Failed)
            sources.giveUp(table.source, *error);
        columns = withoutNames(privateByPattern(table, columns),
                               privateByPattern(before.tables[i], columns) + table.excluded);
        for (const QString& column : std::as_const(columns)) {
            warn(table.name + ": "
                 + (hasName(table.key, column)
                        ? tr("%1 is part of its key, so it cannot run until you hash that column or reveal it.")
                              .arg(column)
                        : tr("%1 is private from now on. The values that were already loaded stay until you purge the "
                             "column.")
                              .arg(column)));
        }
    }
}

Exit runSettings(const Call& call)
{
    ProjectFile file(call.argument(0));
    const Project before = file.load();
    Project project = before;
    QStringList patterns;
    for (const QString& given : call.argumentsFrom(1)) {
        const auto [name, value] = Call::assignment(given);
        if (sameName(name.trimmed(), privateColumnsSetting)) {
            patterns += splitNames(value);
            setPrivatePatterns(project, patterns);
            continue;
        }
        const RunSetting setting = runSettingNames.parse(name, tr("A setting's name"), {privateColumnsSetting});
        if (std::ranges::count(project.usableSettings(), setting) == 0 && !value.isEmpty())
            throw Error::invalid(isSnapshotUpkeep(setting)
                                     ? tr("%1 is a setting for a warehouse in Trino.").arg(name)
                                     : tr("%1 needs a warehouse with transactions, which Trino is not.").arg(name));
        project.settings.set(setting, value);
    }
    if (!call.argumentsFrom(1).isEmpty())
        file.save(project);
    tellOfNewPatterns(call, before, project);

    QString text;
    for (const RunSetting setting : project.usableSettings())
        text += runSettingNames.of(setting) + '=' + project.settings.text(setting) + '\n';
    text += privateColumnsSetting + ('=' + project.privatePatterns.join(',')) + '\n';
    QJsonObject json = settingsToJson(project.settings);
    json[privateColumnsSetting] = project.privatePatterns.join(',');
    call.report(json, text);
    return Exit::Done;
}

} // namespace

Command settingsCommand()
{
    return {.name = "settings",
            .usage = "PROJECT [connections=N] [keep-days=N] [max-age=L] [sweep=L|off] [review=auto|N%|off] "
                     "[keep-changes=L|off] [retry-for=L] "
                     "[rows-per-second=N] [compact=L] [keep-snapshots=L] [private-columns=PATTERN,...]",
            .summary = tr("Show or set how the project runs."),
            .examples = {"settings crm.deltadesk max-age=26h sweep=7d"},
            .description = tr("Show or set how the project runs, and which columns are private in every table."),
            .mostArguments = Command::any,
            .run = runSettings};
}

} // namespace dd::cli
