#include "app/cli/Help.h"

#include "app/cli/Output.h"

namespace dd::cli {
namespace {

QString roffLine(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-") + '\n';
}

QString optionText(const QCommandLineOption& option)
{
    return ("--" + option.names().last() + ' ' + option.valueName()).trimmed();
}

} // namespace

QString overview(const std::vector<Command>& commands)
{
    std::vector<QStringList> rows;
    rows.reserve(commands.size());
    for (const Command& command : commands)
        rows.push_back({"  " + command.name, command.summary});
    return tr("Usage: deltadesk-cli COMMAND [ARGUMENTS]\n\n%1\nSee deltadesk-cli COMMAND --help.").arg(tabulate(rows));
}

QList<QCommandLineOption> optionsOf(const Command& command)
{
    return command.options
           + QList<QCommandLineOption>{
               {"env-file", tr("A file, for your eyes only, with lines of NAME=VALUE for passwords and other secrets."),
                "FILE"},
               {"json", tr("Print one JSON object.")},
               {{"h", "help"}, tr("Show this help.")}};
}

QString helpFor(const Command& command)
{
    std::vector<QStringList> rows;
    for (const QCommandLineOption& option : optionsOf(command))
        rows.push_back({"  " + optionText(option), option.description()});
    return tr("Usage: deltadesk-cli %1 %2").arg(command.name, command.usage) + "\n\n" + command.summary + "\n\n"
           + tabulate(rows);
}

QString manPage(const std::vector<Command>& commands)
{
    QString page = ".TH DELTADESK\\-CLI 1 \"\" \"DeltaDesk " DELTADESK_VERSION "\"\n"
                   ".SH NAME\ndeltadesk\\-cli \\- incremental extraction that loses no row\n"
                   ".SH SYNOPSIS\n.B deltadesk\\-cli\n.I COMMAND\n[ARGUMENTS] [\\-\\-json]\n.SH COMMANDS\n";
    for (const Command& command : commands) {
        page += ".SS " + command.name + '\n' + roffLine(command.name + ' ' + command.usage) + ".PP\n"
                + roffLine(command.summary);
        for (const QCommandLineOption& option : command.options)
            page += ".TP\n.B " + roffLine(optionText(option)) + roffLine(option.description());
    }
    return page
           + ".SH EXIT STATUS\n0 done; 1 failed, or faults found; 2 bad usage, settings or project file; 3 another run "
             "holds the lock; 130 cancelled.\n"
             ".SH ENVIRONMENT\nDELTADESK_SOURCE_PASSWORD, DELTADESK_WAREHOUSE_PASSWORD, DELTADESK_NAME_PASSWORD for a "
             "further source, DELTADESK_HASH_KEY, DELTADESK_SMTP_PASSWORD, DELTADESK_SSH_CONFIG, and "
             "DELTADESK_LANGUAGE (en, de "
             "or fr).\n"
             ".SH SEE ALSO\n.BR deltadesk (1),\nand the manual in /usr/share/doc/deltadesk\\-cli.\n";
}

} // namespace dd::cli
