#include "app/cli/Command.h"
#include "app/cli/TerminalObserver.h"
#include "models/alert/Alerting.h"
#include "models/core/Result.h"
#include "models/project/OutputFile.h"
#include "models/run/RunLog.h"
#include "models/source/AddableTables.h"

#include <QFileInfo>

namespace dd::cli {
namespace {

/// Empty for none.
QString logFileOf(const Call& call)
{
    if (call.has("log"))
        return call.value("log");
    return QFileInfo(call.argument(0)).isFile() ? RunLog::beside(ProjectFile(call.argument(0)).path()) : QString();
}

Exit runTables(const Call& call)
{
    TerminalObserver observer;
    const QString logFile = logFileOf(call);
    Project project{.file = ProjectFile(call.argument(0)).path()};
    RunOptions options;
    const auto error = errorOf([&] {
        project = call.project();
        options = {.tables = expandPatterns(project, call.argumentsFrom(1)),
                   .plan = call.has("plan") ? call.required("plan") : QString(),
                   .restart = call.has("restart"),
                   .connections = call.has("connections") ? std::optional(parseConnections(call.value("connections")))
                                                          : std::nullopt,
                   .full = call.has("full"),
                   .allowMassDelete = call.has("allow-mass-delete"),
                   .logFile = logFile,
                   .asOf = call.has("as-of") ? call.required("as-of") : QString()};
    });
    if (!logFile.isEmpty()) {
        checkOutputFile(project, logFile, OutputKind::Log);
        checkOutputFile(project, logFile + ".1", OutputKind::Log); // Where a full log is moved to.
    }
    if (error) {
        RunLog(observer, logFile).keep(LogLevel::Failure, error->text());
        throw Error(*error);
    }
    const RunReport report = runAndAlert(project, options, observer, call.cancellation());
    call.report(jsonOf(report), textOf(report));
    if (report.status == RunStatus::Cancelled)
        return Exit::Cancelled;
    if (report.onlyLockedOut())
        return Exit::Locked;
    return report.status == RunStatus::Failed || (call.has("strict") && report.hasWarnings()) ? Exit::Failed
                                                                                              : Exit::Done;
}

} // namespace

Command runCommand()
{
    return {.name = "run",
            .usage = "PROJECT [TABLE ...] [--plan NAME] [--restart] [--full] [OPTIONS]",
            .summary = tr("Load what has changed."),
            .mostArguments = Command::any,
            .options = {{"plan", tr("Run this plan."), "NAME"},
                        {"restart", tr("Run only what the last unfinished run did not complete.")},
                        {"connections", tr("How many tables load side by side."), "N"},
                        {"log", tr("The log file, if not PROJECT.log; empty for none."), "FILE"},
                        {"full", tr("Read every row.")},
                        {"as-of", tr("Stand in for the source's clock. The run really loads."), "TIME"},
                        {"allow-mass-delete", tr("Allow deleting more than half of a target.")},
                        {"strict", tr("Exit with status 1 after a warning too.")}},
            .run = runTables};
}

} // namespace dd::cli
