#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/admin/Warnings.h"
#include "models/health/Monitoring.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

void warnOfWrongRows(const Project& project, const QStringList& tables, const Cancellation& cancellation)
{
    for (const Monitoring::Task& task : Monitoring::read(project, {}, {}, cancellation).tasks) {
        const bool isMeant = tables.isEmpty() || tables.contains(task.name, Qt::CaseInsensitive);
        if (isMeant && task.health.loadStatus == LoadStatus::WrongRows)
            warn(tr("%1 has wrong rows, which cannot be acknowledged. Repair them: %2")
                     .arg(task.name, project.command("verify", {task.name, "--repair"})));
    }
}

Exit runAcknowledge(const Call& call)
{
    ProjectFile file(call.argument(0));
    Project project = withLogins(file.load());
    std::vector<LastWarning> warnings = lastWarnings(project, call.cancellation());
    const QStringList tasks = call.argumentsFrom(1);
    for (const QString& task : tasks) {
        if (std::ranges::none_of(warnings, [&](const LastWarning& each) { return sameName(each.task, task); }))
            project.table(task); // Throws unless it is just a table without warnings.
    }
    QJsonArray json;
    std::vector<QStringList> rows;
    for (LastWarning& warning : warnings) {
        const bool isMeant = (tasks.isEmpty() || tasks.contains(warning.task, Qt::CaseInsensitive))
                             && warning.text.contains(call.value("matching"), Qt::CaseInsensitive);
        if (!isMeant)
            continue;
        if (!call.has("list"))
            warning.isAcknowledged = !call.has("undo");
        json << QJsonObject{{"table", warning.task}, {"text", warning.text}, {"acknowledged", warning.isAcknowledged}};
        rows.push_back({warning.task, warning.isAcknowledged ? tr("Acknowledged: %1").arg(warning.text)
                                                             : tr("Warning: %1").arg(warning.text)});
    }
    if (!call.has("list")
        && std::exchange(project.acknowledgements, acknowledgementsOf(warnings)) != acknowledgementsOf(warnings))
        file.save(project);
    if (!call.has("list") && !call.has("undo"))
        warnOfWrongRows(project, tasks, call.cancellation());
    call.report({{"warnings", json}}, rows.empty() ? tr("The last runs left no such warning.") : tabulate(rows));
    return Exit::Done;
}

} // namespace

Command acknowledgeCommand()
{
    return {.name = "acknowledge",
            .usage = "PROJECT [TABLE ...] [--matching TEXT] [--list] [--undo]",
            .summary = tr("Silence a warning until it changes."),
            .examples = {"acknowledge crm.deltadesk --list"},
            .description = tr("Acknowledge the warnings of the last runs, so that they stay quiet until they change."),
            .mostArguments = Command::any,
            .options = {{"matching", tr("Only the warnings that contain this text."), "TEXT"},
                        {"list", tr("List the warnings, and change nothing.")},
                        {"undo", tr("Take the acknowledgements back.")}},
            .run = runAcknowledge};
}

} // namespace dd::cli
