#include "app/cli/Help.h"
#include "app/cli/Output.h"
#include "app/cli/TerminalObserver.h"
#include "models/admin/EnvironmentFile.h"
#include "models/alert/Alerting.h"
#include "models/alert/LastSettings.h"
#include "models/core/Language.h"
#include "models/core/Platform.h"
#include "models/core/Result.h"
#include "models/run/RunLog.h"

#include <QCoreApplication>
#include <QLocale>

namespace dd::cli {
namespace {

/// Returns why the file cannot be read, if it cannot.
std::optional<Error> takeEnvironment(const QString& path)
{
    QMap<QString, QString> variables;
    auto fault = errorOf([&] { variables = readEnvironmentFile(path); });
    for (const QString& name : variables.keys()) { // The file's NAME_FILE overrides the environment's NAME.
        if (name.endsWith("_FILE"))
            qunsetenv(qPrintable(name.chopped(5)));
    }
    for (auto variable = variables.cbegin(); variable != variables.cend(); ++variable)
        qputenv(qPrintable(variable.key()), variable->toLocal8Bit());
    return fault;
}

/// Nobody watches a scheduled command, so alerts have to report what keeps it from starting. Without the environment
/// file, only those that need no secret can.
void alertUnlessReady(const Call& call, const std::optional<Error>& environmentFault)
{
    TerminalObserver terminal;
    Project project;
    if (const auto fault = errorOf([&] { project = call.project(); })) {
        alertOfUnreadableProject(ProjectFile(call.argument(0)).path(), *fault, terminal, call.cancellation());
        return;
    }
    if (const auto error = errorOf([&] { keepAlertSettings(project); }))
        warn(error->text());
    if (environmentFault) {
        RunLog log(terminal, RunLog::beside(project.file));
        log.keep(LogLevel::Failure, environmentFault->text());
        alertOfObstacle(project, call.value("plan"), *environmentFault, log, call.cancellation());
    }
}

/// Only the last of them would count.
void refuseRepeatedOptions(const QCommandLineParser& parser, const Command& command)
{
    for (const QString& option : withoutNames(parser.optionNames(), command.repeatable)) {
        QStringList values = parser.values(option);
        values.removeDuplicates();
        if (values.size() > 1)
            throw Error::invalid(tr("--%1 is given more than once, with different values.").arg(option),
                                 tr("Give it once. If it takes a list, separate the items with commas."));
    }
}

Exit dispatch(const QStringList& arguments, std::optional<Translation>& translation)
{
    const Cancellation& interruption = platform::interruption();
    const std::vector commands{
        demoCommand(),      initCommand(),        connectionCommand(), tableCommand(),   prefsCommand(),
        referenceCommand(), scriptsCommand(),     checkCommand(),      previewCommand(), runCommand(),
        refreshCommand(),   paramsCommand(),      verifyCommand(),     adviseCommand(),  traceCommand(),
        planCommand(),      settingsCommand(),    scheduleCommand(),   historyCommand(), statusCommand(),
        alertCommand(),     acknowledgeCommand(), reportCommand(),     promoteCommand(), upgradeCommand(),
        indexesCommand(),   purgeCommand(),       forgetCommand(),     exportCommand()};
    const QString name = arguments.value(1);
    if (name == "--help" || name == "-h" || name == "help" || name == "--version" || name == "--man-page") {
        print(name == "--version"    ? "deltadesk-cli " DELTADESK_VERSION
              : name == "--man-page" ? manPage(commands)
                                     : overview(commands));
        return Exit::Done;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        tell(name.isEmpty() ? overview(commands)
                            : tr("There is no command \"%1\".\n\n%2").arg(name, overview(commands)));
        return Exit::Invalid;
    }

    QCommandLineParser parser;
    parser.addOptions(optionsOf(*command));
    const QString usage = tr("Usage: deltadesk-cli %1 %2").arg(name, command->usage);
    if (!parser.parse(arguments.mid(1)))
        throw Error::invalid(parser.errorText(), usage);
    if (parser.isSet("help")) {
        print(helpFor(*command));
        return Exit::Done;
    }
    const qsizetype given = parser.positionalArguments().size();
    if (given < command->fewestArguments || given > command->mostArguments)
        throw Error::invalid(given < command->fewestArguments ? tr("An argument is missing.")
                                                              : tr("There are too many arguments."),
                             usage);
    refuseRepeatedOptions(parser, *command);
    std::optional<Error> environmentFault;
    if (parser.isSet("env-file")) {
        environmentFault = takeEnvironment(parser.value("env-file"));
        if (translation) // The file may name a language.
            translation.emplace(Language::System);
    }
    if (parser.isSet("json"))
        QLocale::setDefault(QLocale::c()); // Numbers inside messages, too, are the same everywhere.
    if (name == "run" || (name == "status" && parser.isSet("alert")))
        alertUnlessReady(Call(parser, interruption), environmentFault);
    if (environmentFault)
        throw Error(*environmentFault);
    return command->run(Call(parser, interruption));
}

} // namespace
} // namespace dd::cli

int main(int argc, char** argv)
{
    using namespace dd;
    using cli::Exit;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    std::optional<Translation> translation;
    try {
        if (!arguments.contains("--json") && !arguments.contains("--man-page"))
            translation.emplace(Language::System);
        return int(cli::dispatch(arguments, translation));
    } catch (const Cancelled&) {
        cli::tell(tr("Cancelled."));
        return int(Exit::Cancelled);
    } catch (const Error& error) {
        cli::tell(tr("Error: %1").arg(error.text()));
        return int(error.kind == Error::Kind::Invalid  ? Exit::Invalid
                   : error.kind == Error::Kind::Locked ? Exit::Locked
                                                       : Exit::Failed);
    } catch (const std::bad_alloc&) {
        cli::tell(tr("Error: %1").arg(tr("There is not enough memory.")));
        return int(Exit::Failed);
    } catch (const std::exception& error) {
        cli::tell(tr("Error: %1").arg(error.what()));
        return int(Exit::Failed);
    }
}
