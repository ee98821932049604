#pragma once

#include "app/cli/Logins.h"
#include "models/project/ProjectFile.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace dd::cli {

enum class Exit { Done = 0, Failed = 1, Invalid = 2, Locked = 3, Cancelled = 130 };

/// One call of a command, with its arguments parsed.
class Call
{
public:
    Call(const QCommandLineParser& parser, Cancellation cancellation)
        : m_parser(parser), m_cancellation(std::move(cancellation))
    {
    }

    /// Empty if there are fewer.
    QString argument(int index) const { return m_parser.positionalArguments().value(index); }
    QStringList argumentsFrom(int index) const { return m_parser.positionalArguments().mid(index); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    /// Throws if the option is absent or empty.
    QString required(const QString& option) const;
    /// Throws unless it is a whole number from 0.
    qint64 count(const QString& option, qint64 fallback) const;
    /// But for those that every command takes.
    QStringList optionsGiven() const;

    /// The one that the first argument names.
    Project project() const { return withLogins(ProjectFile(argument(0)).load()); }
    /// The two halves of NAME=VALUE. Throws if it is not that.
    static std::pair<QString, QString> assignment(const QString& text);

    bool wantsJson() const { return has("json"); }
    /// Prints `json` with --json, else `text`.
    void report(const QJsonObject& json, const QString& text) const;
    const Cancellation& cancellation() const { return m_cancellation; }

private:
    const QCommandLineParser& m_parser;
    Cancellation m_cancellation;
};

struct Command {
    static constexpr int any = std::numeric_limits<int>::max();

    QString name;
    QString usage;
    QString summary;      ///< One short line, for the list of commands.
    QStringList examples; ///< Without the program's name. A test runs them on the demo.
    QString description;
    int fewestArguments = 1;
    int mostArguments = 1;
    QList<QCommandLineOption> options;
    QStringList repeatable; ///< The options whose values add up.
    std::function<Exit(const Call&)> run;
};

/// The commands for one kind of task.
struct CommandGroup {
    QString title;
    std::vector<Command> commands;
};
using CommandGroups = std::vector<CommandGroup>;

CommandGroups allCommands();
/// Throws if there is none of this name.
const Command& commandNamed(const CommandGroups& groups, const QString& name);

Command acknowledgeCommand();
Command adviseCommand();
Command alertCommand();
Command backfillCommand();
Command checkCommand();
Command connectionCommand();
Command demoCommand();
Command exportCommand();
Command forgetCommand();
Command historyCommand();
Command indexesCommand();
Command initCommand();
Command paramsCommand();
Command planCommand();
Command prefsCommand();
Command previewCommand();
Command promoteCommand();
Command purgeCommand();
Command referenceCommand();
Command refreshCommand();
Command reportCommand();
Command runCommand();
Command followCommand();
Command scheduleCommand();
Command scriptsCommand();
Command settingsCommand();
Command statusCommand();
Command tableCommand();
Command traceCommand();
Command undoCommand();
Command upgradeCommand();
Command verifyCommand();

} // namespace dd::cli
