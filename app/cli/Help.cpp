#include "app/cli/Help.h"

#include "app/cli/Output.h"

namespace dd::cli {
namespace {

QString roffLine(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-") + '\n';
}

/// Breaks `text` at spaces, so that it fits a terminal when it starts in the column `indent`.
QString wrapped(const QString& text, qsizetype indent)
{
    constexpr qsizetype width = 100;
    QStringList lines{QString()};
    for (const QString& word : text.split(' ')) {
        if (lines.last().isEmpty())
            lines.last() = word;
        else if (indent + lines.last().size() + 1 + word.size() > width)
            lines << word;
        else
            lines.last() += ' ' + word;
    }
    return lines.join('\n' + QString(indent, ' '));
}

QString optionText(const QCommandLineOption& option)
{
    return ("--" + option.names().last() + ' ' + option.valueName()).trimmed();
}

QString manSection(const Command& command)
{
    QString section = ".SS " + command.name + '\n' + roffLine(command.name + ' ' + command.usage) + ".PP\n"
                      + roffLine(command.description) + ".PP\n.EX\n";
    for (const QString& example : command.examples)
        section += roffLine("deltadesk-cli " + example);
    section += ".EE\n";
    for (const QCommandLineOption& option : command.options)
        section += ".TP\n.B " + roffLine(optionText(option)) + roffLine(option.description());
    return section;
}

} // namespace

QString overview(const CommandGroups& groups)
{
    constexpr int nameWidth = 17;
    QString list;
    for (const CommandGroup& group : groups) {
        list += group.title + '\n';
        for (const Command& command : group.commands)
            list += "  " + command.name.leftJustified(nameWidth) + command.summary + '\n';
        list += '\n';
    }
    return tr("Usage: deltadesk-cli %1 %2").arg("COMMAND", "[ARGUMENTS]") + "\n\n" + list
           + tr("For a command's options and an example, use deltadesk-cli COMMAND --help.");
}

QList<QCommandLineOption> optionsOf(const Command& command)
{
    return command.options
           + QList<QCommandLineOption>{
               {"env-file",
                tr("A file with lines of NAME=VALUE for passwords and other secrets. Only you may be able to read it."),
                "FILE"},
               {"json", tr("Print one JSON object.")},
               {{"h", "help"}, tr("Show this help.")}};
}

QString helpFor(const Command& command)
{
    constexpr qsizetype indent = 26;
    QString text = tr("Usage: deltadesk-cli %1 %2").arg(command.name, command.usage) + "\n\n"
                   + wrapped(command.description, 0) + "\n\n" + tr("Example") + '\n';
    for (const QString& example : command.examples)
        text += "  deltadesk-cli " + example + '\n';
    text += '\n' + tr("Options") + '\n';
    for (const QCommandLineOption& option : optionsOf(command)) {
        const QString name = "  " + optionText(option);
        text += (name.size() < indent ? name.leftJustified(indent) : name + '\n' + QString(indent, ' '))
                + wrapped(option.description(), indent) + '\n';
    }
    return text;
}

QString manPage(const CommandGroups& groups)
{
    QString page = ".TH DELTADESK\\-CLI 1 \"\" \"DeltaDesk " DELTADESK_VERSION "\"\n"
                   ".SH NAME\ndeltadesk\\-cli \\- incremental extraction that loses no row\n"
                   ".SH SYNOPSIS\n.B deltadesk\\-cli\n.I COMMAND\n[ARGUMENTS] [\\-\\-json]\n";
    for (const CommandGroup& group : groups) {
        page += ".SH " + group.title.toUpper() + '\n';
        for (const Command& command : group.commands)
            page += manSection(command);
    }
    return page
           + ".SH EXIT STATUS\n0 done; 1 failed, or faults found; 2 bad usage, settings or project file; 3 another run "
             "holds the lock; 130 cancelled.\n"
             ".SH ENVIRONMENT\nDELTADESK_SOURCE_PASSWORD, DELTADESK_WAREHOUSE_PASSWORD, DELTADESK_NAME_PASSWORD for a "
             "further source, DELTADESK_HASH_KEY, DELTADESK_SMTP_PASSWORD, DELTADESK_SSH_CONFIG, and "
             "DELTADESK_LANGUAGE (en, de "
             "or fr). NO_COLOR turns colours off.\n"
             ".SH SEE ALSO\n.BR deltadesk (1),\nand the manual in /usr/share/doc/deltadesk\\-cli.\n";
}

} // namespace dd::cli
