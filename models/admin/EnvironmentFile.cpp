#include "models/admin/EnvironmentFile.h"

#include "models/compare/ValueHasher.h"
#include "models/core/SecretFile.h"

#include <QFile>
#include <QRegularExpression>

namespace dd {
namespace {

/// Whether a shell, or the person who wrote it, would take `written` for another value than its own characters. A
/// wrong password is noticed at once, but a wrong hash key is not, so for that any doubt counts.
bool isAmbiguous(const QString& name, const QString& written, const QString& quote)
{
    if (quote == "'")
        return name == hashKeyVariable && written.contains('\'');
    const bool isQuoted = !quote.isEmpty();
    static const QRegularExpression substitution(R"(\$[({]|`.*`|\A\$[A-Za-z_]\w*\z)");
    static const QRegularExpression comment(R"(\s#|\A#)");
    static const QRegularExpression specialInQuotes(R"([$`\\"])");
    static const QRegularExpression special(R"([$`\\"'\s;&|<>()]|\A~)");
    if (written.contains(substitution) || (!isQuoted && written.contains(comment)))
        return true;
    static const QRegularExpression expandedPath(R"(\$|\A~)");
    if (name.startsWith("DELTADESK_") && name.endsWith("_FILE"))
        return written.contains(expandedPath);
    return name == hashKeyVariable && written.contains(isQuoted ? specialInQuotes : special);
}

} // namespace

QStringList secretVariablesOf(const Project& project)
{
    QStringList variables;
    for (const Endpoint* source : project.sources()) {
        if (source->isServer())
            variables << source->variablePrefix(Side::Source) + "PASSWORD";
    }
    if (project.warehouse.isServer())
        variables << project.warehouse.variablePrefix(Side::Warehouse) + "PASSWORD";
    if (project.hasHashedColumns())
        variables << hashKeyVariable;
    for (const Alert& alert : project.alerts) {
        if (alert.channel == Alert::Channel::Webhook)
            variables << alert.recipient;
        else if (alert.channel == Alert::Channel::Mail && !alert.mailServer().user.isEmpty())
            variables << mailPasswordVariable;
    }
    variables.removeDuplicates();
    return variables;
}

void prepareEnvironmentFile(const QString& path, const QStringList& variables)
{
    const QString present = QFile::exists(path) ? linesOfSecretFile(path).join('\n') : QString();
    QString added;
    for (const QString& variable : variables) {
        if (!present.contains(variable))
            added += QString("\n# %1=''\n").arg(variable);
    }
    if (present.isEmpty())
        added.prepend("# " + tr("Put each secret between the quotes, and remove the # before its name.") + '\n');

    QFile file(path);
    if (!file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner) || file.write(added.toUtf8()) < 0
        || !file.flush())
        throw Error::failed(tr("%1 cannot be written: %2").arg(path, file.errorString()));
}

QMap<QString, QString> readEnvironmentFile(const QString& path)
{
    static const QRegularExpression assignment(
        R"re(\A(?:export\s+)?([A-Za-z_]\w*)\s*=\s*(?:(["'])(.*?)\2(?:\s+#.*)?|(.*))\z)re");
    QMap<QString, QString> variables;
    for (int count = 0; const QString& each : linesOfSecretFile(path)) {
        ++count;
        const QString line = each.trimmed();
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        const QRegularExpressionMatch match = assignment.match(line);
        if (!match.hasMatch())
            throw Error::invalid(tr("Line %1 of %2 is not NAME=VALUE.").arg(number(count), path));
        const QString name = match.captured(1);
        const QString quote = match.captured(2);
        const QString value = match.captured(quote.isEmpty() ? 4 : 3);
        if (isAmbiguous(name, value, quote))
            throw Error::invalid(
                tr("Line %1 of %2 has a value that a shell would read differently.").arg(number(count), path),
                name.endsWith("_FILE") ? tr("Write the file's full path, without ~ or variables.")
                                       : tr("DeltaDesk runs no commands and expands no variables. Put the value itself "
                                            "in single quotes, or "
                                            "name a file that holds it in %1_FILE.")
                                             .arg(name));
        if (name == hashKeyVariable && variables.value(name, value) != value)
            throw Error::invalid(tr("Line %1 of %2 gives a second hash key.").arg(number(count), path));
        variables[name] = value;
    }
    return variables;
}

} // namespace dd
