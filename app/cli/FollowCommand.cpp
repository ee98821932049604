#include "app/cli/Command.h"
#include "app/cli/Logins.h"
#include "app/cli/TerminalObserver.h"
#include "models/alert/Alerting.h"
#include "models/project/OutputFile.h"
#include "models/run/RunLog.h"

namespace dd::cli {

namespace {

Exit runFollow(const Call& call)
{
    const Project project = ProjectFile(call.argument(0)).load();
    FollowOptions options{.plan = call.has("plan") ? project.plan(call.required("plan")).name : QString(),
                          .logFile = call.has("log") ? call.value("log") : RunLog::beside(project.file)};
    if (call.has("every"))
        options.interval = parseFollowInterval(call.value("every"));
    options.prepare = withLogins;
    if (!options.logFile.isEmpty()) {
        checkOutputFile(project, options.logFile, OutputKind::Log);
        checkOutputFile(project, options.logFile + ".1", OutputKind::Log);
    }

    TerminalObserver observer;
    qint64 lastRun = 0;
    followAndAlert(project.file, options, observer, call.cancellation(), [&](const RunReport& run) {
        if (std::exchange(lastRun, run.run) == 0)
            tell(tr("Following %1. Press Ctrl+C to stop.").arg(project.title()));
        showProgress(run.followingText());
    });
    call.report({{"lastRun", runJson(lastRun)}}, tr("Following has stopped."));
    return Exit::Done;
}

} // namespace

Command followCommand()
{
    return {
        .name = "follow",
        .usage = "PROJECT [--plan NAME] [--every L] [--log FILE]",
        .summary = tr("Keep loading until it is stopped."),
        .examples = {"follow crm.deltadesk --every 5m"},
        .description = tr("Load the tables that use the log as they change, and the others at an interval, until it "
                          "is stopped. It reconnects by itself, and notices when the project is saved."),
        .options = {{"plan", tr("Follow only this plan's tables. Its steps are left to runs."), "NAME"},
                    {"every",
                     tr("The time between two loads of a table that does not use the log. The default is 15m."), "L"},
                    {"log", tr("Write the log to this file instead of PROJECT.log. An empty name turns the log off."),
                     "FILE"}},
        .run = runFollow};
}

} // namespace dd::cli
