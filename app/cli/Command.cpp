#include "app/cli/Command.h"

#include "app/cli/Output.h"
#include "models/core/NameSuggestion.h"

#include <QJsonDocument>

namespace dd::cli {

CommandGroups allCommands()
{
    return {{tr("Set up a project"),
             {demoCommand(), initCommand(), connectionCommand(), tableCommand(), checkCommand(), scriptsCommand(),
              prefsCommand(), settingsCommand(), referenceCommand()}},
            {tr("Load data"),
             {previewCommand(), runCommand(), planCommand(), refreshCommand(), exportCommand(), paramsCommand()}},
            {tr("Check the result"),
             {statusCommand(), historyCommand(), verifyCommand(), traceCommand(), adviseCommand(), reportCommand()}},
            {tr("Correct a load"), {undoCommand(), backfillCommand()}},
            {tr("Run unattended"), {scheduleCommand(), followCommand(), alertCommand(), acknowledgeCommand()}},
            {tr("Erase personal data"), {purgeCommand(), forgetCommand()}},
            {tr("Maintain a project"), {promoteCommand(), upgradeCommand(), indexesCommand()}}};
}

const Command& commandNamed(const CommandGroups& groups, const QString& name)
{
    QStringList names;
    for (const CommandGroup& group : groups) {
        for (const Command& command : group.commands) {
            if (command.name == name)
                return command;
            names << command.name;
        }
    }
    throw Error::invalid(tr("There is no command \"%1\".").arg(name),
                         suggestionBefore(tr("To list the commands, use deltadesk-cli --help."), name, names));
}

QString Call::required(const QString& option) const
{
    if (value(option).trimmed().isEmpty())
        throw Error::invalid(tr("--%1 needs a value.").arg(option));
    return value(option);
}

QStringList Call::optionsGiven() const
{
    QStringList names = m_parser.optionNames();
    names.removeAll("json");
    names.removeAll("env-file");
    return names;
}

qint64 Call::count(const QString& option, qint64 fallback) const
{
    bool valid = true;
    const qint64 count = has(option) ? value(option).toLongLong(&valid) : fallback;
    if (!valid || count < 0)
        throw Error::invalid(tr("--%1 cannot be \"%2\".").arg(option, value(option)), tr("It takes a whole number."));
    return count;
}

std::pair<QString, QString> Call::assignment(const QString& text)
{
    if (!text.contains('='))
        throw Error::invalid(tr("\"%1\" does not have the form NAME=VALUE.").arg(text));
    return {text.section('=', 0, 0).trimmed(), text.section('=', 1)};
}

void Call::report(const QJsonObject& json, const QString& text) const
{
    print(wantsJson() ? QString::fromUtf8(QJsonDocument(json).toJson()) : text);
}

} // namespace dd::cli
