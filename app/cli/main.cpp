#include "app/cli/Help.h"
#include "app/cli/Output.h"
#include "app/cli/TerminalObserver.h"
#include "models/admin/EnvironmentFile.h"
#include "models/alert/Alerting.h"
#include "models/alert/LastSettings.h"
#include "models/core/Language.h"
#include "models/core/NameSuggestion.h"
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

void parseOptions(QCommandLineParser& parser, const Command& command, const QStringList& arguments)
{
    QStringList known;
    for (const QCommandLineOption& option : optionsOf(command)) {
        parser.addOption(option);
        known << "--" + option.names().last();
    }
    if (parser.parse(arguments))
        return;
    const QString advice = tr("To list its options, use deltadesk-cli %1 --help.").arg(command.name);
    if (parser.unknownOptionNames().isEmpty())
        throw Error::invalid(parser.errorText(), advice);
    // The parser takes -full for four short options, so the argument itself is looked up.
    const QString unknown = parser.unknownOptionNames().first();
    const auto given = std::ranges::find_if(arguments, [&](const QString& argument) {
        return argument.startsWith('-') && argument.contains(unknown) && !known.contains(argument.section('=', 0, 0));
    });
    const QString typed = given == arguments.end() ? unknown : given->section('=', 0, 0);
    throw Error::invalid(tr("%1 has no option %2.").arg(command.name, typed), suggestionBefore(advice, typed, known));
}

Exit dispatch(const QStringList& arguments, std::optional<Translation>& translation)
{
    const Cancellation& interruption = platform::interruption();
    const CommandGroups commands = allCommands();
    const QString name = arguments.value(1);
    if (name == "help" && arguments.size() > 2) {
        print(helpFor(commandNamed(commands, arguments[2])));
        return Exit::Done;
    }
    if (name == "--help" || name == "-h" || name == "help" || name == "--version" || name == "--man-page") {
        print(name == "--version"    ? "deltadesk-cli " DELTADESK_VERSION
              : name == "--man-page" ? manPage(commands)
                                     : overview(commands));
        return Exit::Done;
    }
    if (name.isEmpty()) {
        tell(overview(commands));
        return Exit::Invalid;
    }
    const Command& command = commandNamed(commands, name);

    QCommandLineParser parser;
    parseOptions(parser, command, arguments.mid(1));
    if (parser.isSet("help")) {
        print(helpFor(command));
        return Exit::Done;
    }
    const qsizetype given = parser.positionalArguments().size();
    if (given < command.fewestArguments || given > command.mostArguments)
        throw Error::invalid(given < command.fewestArguments ? tr("An argument is missing.")
                                                             : tr("There are too many arguments."),
                             tr("Usage: deltadesk-cli %1 %2").arg(name, command.usage));
    refuseRepeatedOptions(parser, command);
    std::optional<Error> environmentFault;
    if (parser.isSet("env-file")) {
        environmentFault = takeEnvironment(parser.value("env-file"));
        if (translation) // The file may name a language.
            translation.emplace(Language::System);
    }
    if (parser.isSet("json"))
        QLocale::setDefault(QLocale::c()); // Numbers inside messages, too, are the same everywhere.
    if (name == "run" || name == "follow" || (name == "status" && parser.isSet("alert")))
        alertUnlessReady(Call(parser, interruption), environmentFault);
    if (environmentFault)
        throw Error(*environmentFault);
    return command.run(Call(parser, interruption));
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
        cli::tellError(error.text());
        return int(error.kind == Error::Kind::Invalid  ? Exit::Invalid
                   : error.kind == Error::Kind::Locked ? Exit::Locked
                                                       : Exit::Failed);
    } catch (const std::bad_alloc&) {
        cli::tellError(tr("There is not enough memory."));
        return int(Exit::Failed);
    } catch (const std::exception& error) {
        cli::tellError(error.what());
        return int(Exit::Failed);
    }
}
