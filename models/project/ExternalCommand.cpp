#include "models/project/ExternalCommand.h"

#include "models/core/Platform.h"
#include "models/project/CommandWords.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace dd {
namespace {

constexpr qint64 longestOutputLine = 16'384;

QProcessEnvironment environmentWithoutSecrets(const Project& project)
{
    QProcessEnvironment environment = platform::environmentForChildren();
    static const QRegularExpression secret(R"(\ADELTADESK_(\w+_PASSWORD|HASH_KEY)(_FILE)?\z)");
    for (const QString& variable : environment.keys().filter(secret))
        environment.remove(variable);
    for (const Alert& alert : project.alerts) {
        if (alert.channel == Alert::Channel::Webhook) {
            environment.remove(alert.recipient);
            environment.remove(alert.recipient + "_FILE");
        }
    }
    return environment;
}

Error programFailure(const Message& cause, const Message& advice)
{
    Error error = Error::failed(cause, advice);
    error.quotes = Error::Quotes::NoRows;
    return error;
}

} // namespace

void ExternalCommand::run(const Project& project, const Output& output, const Cancellation& cancellation) const
{
    QStringList arguments = commandWords(text);
    QProcessEnvironment environment = environmentWithoutSecrets(project);
    for (auto variable = variables.cbegin(); variable != variables.cend(); ++variable)
        environment.insert(variable.key(), variable.value());
    QTemporaryFile file(QDir::temp().filePath("deltadesk-XXXXXX.params"));
    if (parameters) {
        if (!file.open() || file.write(parameters->toUtf8()) < 0 || !file.flush())
            throw programFailure(msg("The parameter file cannot be written: %1").arg(file.errorString()), {});
        arguments.replaceInStrings("{params}", file.fileName())
            .replaceInStrings("{informatica-params}", file.fileName());
        environment.insert("DELTADESK_PARAMETER_FILE", file.fileName());
    }
    const QString program = arguments.takeFirst();

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(project.folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    platform::keepChildrenTogether(process); // A loader is often a script.
    process.start(program.contains('/') ? QDir(project.folder).absoluteFilePath(program) : program, arguments);
    if (!process.waitForStarted())
        throw programFailure(
            msg("The program %1 cannot be started: %2").names(program).arg(process.errorString()),
            msg("The command does not go through a shell, and a relative path starts at the project's folder."));
    process.write(input);
    process.closeWriteChannel();

    for (bool running = true; running;) {
        if (cancellation.requested() || deadline.hasExpired()) {
            platform::stopWithChildren(process);
            cancellation.check();
            throw programFailure(msg("The program %1 did not end in time.").names(program), consequence);
        }
        process.waitForReadyRead(50);
        running = process.state() != QProcess::NotRunning;
        while (process.canReadLine() || process.bytesAvailable() >= (running ? longestOutputLine : 1))
            output(QString::fromUtf8(process.readLine(longestOutputLine)).trimmed());
    }

    if (process.exitStatus() != QProcess::NormalExit)
        throw programFailure(msg("The program %1 was killed or crashed.").names(program), consequence);
    if (process.exitCode() != 0)
        throw programFailure(msg("The program %1 ended with exit status %2.").names(program).arg(process.exitCode()),
                             consequence);
}

} // namespace dd
