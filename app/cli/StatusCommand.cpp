#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/TerminalObserver.h"
#include "models/alert/Alerting.h"
#include "models/core/Result.h"
#include "models/run/RunLog.h"
#include "models/status/Metrics.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

void addEvidence(QJsonObject& table, const Evidence& evidence, Position now)
{
    table["provenAt"] = instantJson(evidence.provenAt);
    table["proven"] = evidence.isFresh(now);
    table["proof"] = evidence.text(now);
    table["wrongRows"] = evidence.wrongRows();
}

QJsonObject headwayJson(const Headway& headway)
{
    return {{"rows", headway.rows}, {"total", headway.total ? *headway.total : QJsonValue()}};
}

QString labelOf(const Monitoring::Task& task, const QDateTime& now)
{
    if (task.standing == Standing::Ok && task.isTable && !task.evidence.isFresh(instantOf(now)))
        return tr("OK, not proven");
    if (task.standing == Standing::NeverRan && task.firstLoad)
        return tr("Partly loaded");
    const std::array labels{tr("OK"), tr("Warning"), tr("Failed"), tr("Never ran"), tr("Overdue"), tr("Paused")};
    return labels.at(std::size_t(task.standing));
}

void reportStatus(const Call& call, const Monitoring& monitoring)
{
    const QDateTime& now = monitoring.now;
    QJsonArray tables;
    QJsonArray tasks;
    std::vector<QStringList> rows{{tr("Task"), tr("Status"), tr("Last completed"), tr("Notes")}};
    for (const Monitoring::Task& task : monitoring.tasks) {
        const auto& [name, identity, isTable, standing, outcome, evidence, unfinished] = task;
        QJsonObject json{{isTable ? "table" : "task", name},
                         {"status", standingNames.of(standing)},
                         {"run", runJson(outcome.lastRun)},
                         {"completed", textOrNullJson(outcome.completed.toString(Qt::ISODateWithMs))},
                         {"ageSeconds", outcome.completed.isValid() ? outcome.completed.secsTo(now) : QJsonValue()},
                         {"refresh", jsonOf(outcome.last.refresh)},
                         {"detail", textOrNullJson(outcome.detail(standing, now))}};
        QStringList notes{outcome.detail(standing, now)};
        if (isTable) {
            addEvidence(json, evidence, instantOf(now));
            json["firstLoad"] = unfinished ? headwayJson(unfinished->headway) : QJsonValue();
        }
        if (unfinished)
            notes << unfinished->sentence();
        else if (isTable && evidence.wrongRows() == 0)
            notes << evidence.text(instantOf(now));
        (isTable ? tables : tasks) << json;
        rows.push_back({name, labelOf(task, now), outcome.completed.toString("yyyy-MM-dd HH:mm:ss 'UTC'"),
                        notes.join(' ').trimmed()});
    }

    QJsonArray running;
    QString text = tabulate(rows);
    for (const auto& [run, stuck, isWatched] : monitoring.running) {
        running << QJsonObject{{"run", run.run},
                               {"plan", textOrNullJson(run.plan)},
                               {"started", run.started.toString(Qt::ISODateWithMs)},
                               {"startedBy", run.startedBy},
                               {"stuck", !stuck.isEmpty()},
                               {"detail", textOrNullJson(stuck)}};
        text += run.headline() + " (" + run.origin() + ')' + (stuck.isEmpty() ? QString() : ". " + stuck) + '\n';
    }
    text += tr("This is what the warehouse has on record. To look at the source too, use preview or verify.");
    call.report(
        {{"ok", monitoring.isOk(call.has("strict"))}, {"tables", tables}, {"tasks", tasks}, {"running", running}},
        text);
}

Exit runStatus(const Call& call)
{
    const Project project = call.project();
    const auto maxAge =
        call.has("max-age") ? Limit::parse(call.value("max-age"), DeltaKind::Timestamp) : project.settings.maxAge;
    const QString plan = call.has("plan") ? project.plan(call.required("plan")).name : QString();
    if (call.has("prometheus") && call.wantsJson())
        throw Error::invalid(tr("Choose either --prometheus or --json."));
    if (call.has("alert") && project.alerts.empty())
        warn(tr("The project has no alerts."));
    else if (call.has("alert") && !maxAge)
        warn(tr("Without max-age, a run that never started goes unnoticed."));

    std::optional<Monitoring> monitoring;
    const auto error = errorOf([&] { monitoring = Monitoring::read(project, plan, maxAge, call.cancellation()); });
    if (call.has("alert") && !project.alerts.empty()) {
        TerminalObserver terminal;
        RunLog log(terminal, RunLog::beside(project.file));
        alertOfStatus(project, monitoring, error, log, call.cancellation());
    }
    if (call.has("prometheus")) { // It succeeds whatever they say, so that the file of metrics is always renewed.
        if (error)
            warn(error->text());
        print(metricsText(project, monitoring, call.has("strict")));
        return Exit::Done;
    }
    if (error)
        throw Error(*error);
    reportStatus(call, monitoring.value());
    return monitoring.value().isOk(call.has("strict")) ? Exit::Done : Exit::Failed;
}

} // namespace

Command statusCommand()
{
    return {
        .name = "status",
        .usage = "PROJECT [--max-age L] [--plan NAME] [--strict] [--alert] [--prometheus]",
        .summary = tr("For monitoring: exit status 1 if a table failed, never ran or is overdue, or a run is stuck."),
        .options = {{"max-age", tr("A table that has not completed for this long is overdue."), "L"},
                    {"plan", tr("Only this plan's tasks."), "NAME"},
                    {"strict", tr("Exit with status 1 after a warning too.")},
                    {"alert", tr("Send the project's alerts for what no run has told: a missed, killed or stuck run.")},
                    {"prometheus", tr("Print metrics in Prometheus's text format.")}},
        .run = runStatus};
}

} // namespace dd::cli
