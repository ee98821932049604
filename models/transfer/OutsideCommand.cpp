#include "models/transfer/OutsideCommand.h"

#include "models/core/Error.h"
#include "models/core/Platform.h"
#include "models/project/CommandWords.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace dd {
namespace {

constexpr qint64 longestOutputLine = 16'384;

} // namespace

void runOutsideCommand(const QString& command, const QString& folder, const QString& parameters,
                       const std::function<void(const QString&)>& output, const Cancellation& cancellation)
{
    QTemporaryFile file(QDir::temp().filePath("deltadesk-XXXXXX.params"));
    if (!file.open() || file.write(parameters.toUtf8()) < 0 || !file.flush())
        throw Error::failed(tr("The parameter file cannot be written: %1").arg(file.errorString()));

    QStringList arguments = commandWords(command)
                                .replaceInStrings("{params}", file.fileName())
                                .replaceInStrings("{informatica-params}", file.fileName());
    const QString program = arguments.takeFirst();
    QProcessEnvironment environment = platform::environmentForChildren();
    environment.insert("DELTADESK_PARAMETER_FILE", file.fileName());
    static const QRegularExpression secret(R"(\ADELTADESK_(\w+_PASSWORD|HASH_KEY)(_FILE)?\z)");
    for (const QString& variable : environment.keys().filter(secret))
        environment.remove(variable);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    platform::keepChildrenTogether(process); // A loader is often a script.
    process.start(program.contains('/') ? QDir(folder).absoluteFilePath(program) : program, arguments);
    if (!process.waitForStarted())
        throw Error::failed(
            tr("The program %1 cannot be started: %2").arg(program, process.errorString()),
            tr("A command is not given to a shell, and a relative path starts at the project's folder."));

    for (bool running = true; running;) {
        if (cancellation.requested()) {
            platform::stopWithChildren(process);
            throw Cancelled();
        }
        process.waitForReadyRead(50);
        running = process.state() != QProcess::NotRunning;
        while (process.canReadLine() || process.bytesAvailable() >= (running ? longestOutputLine : 1))
            output(QString::fromUtf8(process.readLine(longestOutputLine)).trimmed());
    }

    const QString kept = tr("The refresh value stays as it was.");
    if (process.exitStatus() != QProcess::NormalExit)
        throw Error::failed(tr("The program %1 was killed or crashed.").arg(program), kept);
    if (process.exitCode() != 0)
        throw Error::failed(
            tr("The program %1 ended with exit status %2.").arg(program, QString::number(process.exitCode())), kept);
}

} // namespace dd
