#include "app/cli/Command.h"
#include "models/project/ProjectJson.h"

namespace dd::cli {

Command settingsCommand()
{
    return {.name = "settings",
            .usage = "PROJECT [connections=N] [keep-days=N] [max-age=L] [sweep=L|off] [retry-for=L] "
                     "[rows-per-second=N] [compact=L] [keep-snapshots=L]",
            .summary = tr("Show or set how many tables load side by side, how long history is kept, when a table is "
                          "overdue, how often runs compare every row, how long they wait for a database, "
                          "how fast they may read, and how they tidy Trino's tables."),
            .mostArguments = Command::any,
            .run = [](const Call& call) {
                ProjectFile file(call.argument(0));
                Project project = file.load();
                for (const QString& given : call.argumentsFrom(1)) {
                    const auto [name, value] = Call::assignment(given);
                    const RunSetting setting = runSettingNames.parse(name, tr("A setting's name"));
                    if (std::ranges::count(project.usableSettings(), setting) == 0 && !value.isEmpty())
                        throw Error::invalid(tr("%1 is a setting for a warehouse in Trino.").arg(name));
                    project.settings.set(setting, value);
                }
                if (!call.argumentsFrom(1).isEmpty())
                    file.save(project);
                QString text;
                for (const RunSetting setting : project.usableSettings())
                    text += runSettingNames.of(setting) + '=' + project.settings.text(setting) + '\n';
                call.report(settingsToJson(project.settings), text);
                return Exit::Done;
            }};
}

} // namespace dd::cli
