#include "models/admin/ScheduleTrial.h"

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
        const QString words =
            QString::fromLocal8Bit(program.readAllStandardError() + ' ' + program.readAllStandardOutput());
        throw Error::failed(msg("A scheduled run would have a problem: %1").arg(words.simplified().left(600)));
    }
}

} // namespace

void tryAsScheduled(const Project& project, const Schedule& schedule, const Cancellation& cancellation)
{
    callAsScheduled(schedule, {"check", schedule.projectFile}, cancellation);
    if (!project.alerts.empty())
        callAsScheduled(schedule, {"alert", "test", schedule.projectFile}, cancellation);
}

} // namespace dd
