#include "models/admin/ScheduleTrial.h"

#include <QJsonDocument>
#include <QProcess>

namespace dd {

namespace {

void callAsScheduled(const Schedule& schedule, QStringList arguments, const Cancellation& cancellation)
{
    QProcessEnvironment environment;
    for (const char* name : {"HOME", "USER", "LOGNAME", "PATH", "LANG", "TZ"}) {
        if (qEnvironmentVariableIsSet(name))
            environment.insert(name, qEnvironmentVariable(name));
    }
    if (!schedule.environmentFile.isEmpty())
        arguments << "--env-file=" + schedule.environmentFile;

    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(schedule.program, arguments);
    while (!program.waitForFinished(100) && program.state() != QProcess::NotRunning)
        cancellation.check();
    if (program.error() == QProcess::FailedToStart)
        throw Error::failed(msg("%1 cannot be started: %2").names(schedule.program).arg(program.errorString()));
    if (program.exitStatus() != QProcess::NormalExit || program.exitCode() != 0) {
        // A check lists its faults first.
        const QJsonValue first = QJsonDocument::fromJson(program.readAllStandardOutput())["findings"][0];
        const QString table = first["table"].toString();
        const QString problem = first["severity"] == "fault"
                                    ? (table.isEmpty() ? QString() : table + ": ") + first["text"].toString()
                                    : QString::fromLocal8Bit(program.readAllStandardError()).simplified();
        throw Error::failed(msg("A scheduled run would have a problem: %1").arg(problem),
                            msg("It knows only the passwords and keys that are in its file of secrets."));
    }
}

} // namespace

void tryAsScheduled(const Project& project, const Schedule& schedule, const Cancellation& cancellation)
{
    callAsScheduled(schedule, {"check", schedule.projectFile, "--json"}, cancellation);
    if (!project.alerts.empty())
        callAsScheduled(schedule, {"alert", "test", schedule.projectFile}, cancellation);
}

} // namespace dd
