#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/TerminalObserver.h"
#include "models/alert/Alerting.h"
#include "models/core/Result.h"
#include "models/health/Metrics.h"
#include "models/run/RunLog.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

QJsonObject progressJson(const Progress& progress)
{
    return {{"rows", progress.rows}, {"total", progress.total ? *progress.total : QJsonValue()}};
}

QJsonObject taskStatusJson(const Monitoring::Task& task, const QDateTime& now)
{
    const TaskRecord& record = task.record;
    const Outcome& outcome = record.outcome;
    const TableHealth& health = task.health;
    QJsonObject json{{record.isTable ? "table" : "task", task.name},
                     {"status", loadStatusNames.of(health.loadStatus)},
                     {"verdict", health.verdict},
                     {"run", runJson(outcome.lastRun)},
                     {"completed", textOrNullJson(outcome.completed.toString(Qt::ISODateWithMs))},
                     {"ageSeconds", outcome.completed.isValid() ? outcome.completed.secsTo(now) : QJsonValue()},
                     {"refresh", jsonOf(outcome.last.refresh)},
                     {"detail", health.loadStatus == LoadStatus::Ok ? QJsonValue() : textOrNullJson(health.detail)}};
    if (!record.isTable)
        return json;
    json["provenAt"] = instantJson(record.evidence.provenAt);
    json["proven"] = health.isVerified;
    json["proof"] = record.evidence.text(instantOf(now));
    json["wrongRows"] = record.evidence.wrongRows();
    json["rowsWithoutRate"] = record.evidence.rowsWithoutRate;
    json["firstLoad"] = record.firstLoad ? progressJson(record.firstLoad->progress) : QJsonValue();
    return json;
}

QString troubleWith(const LogRetention& log)
{
    if (log.fault)
        return tr("It could not be asked how much log it holds back. %1").arg(log.fault->text());
    return log.warning ? log.warning->text() : QString();
}

void reportStatus(const Call& call, const Monitoring& monitoring)
{
    QJsonArray tables;
    QJsonArray tasks;
    std::vector<QStringList> rows{{tr("Task"), tr("Status"), tr("Last completed"), tr("Notes")}};
    Tints tints{.column = 1, .rows = {Health::Pending}};
    for (const Monitoring::Task& task : monitoring.tasks) {
        tints.rows.push_back(task.health.health);
        (task.record.isTable ? tables : tasks) << taskStatusJson(task, monitoring.now);
        rows.push_back(
            {task.name, task.health.verdict,
             task.record.outcome.completed.isValid() ? momentText(instantOf(task.record.outcome.completed)) : QString(),
             task.health.detail});
    }

    QJsonArray running;
    QString text = tabulate(rows, tints);
    for (const auto& [run, stuck, isWatched] : monitoring.running) {
        running << QJsonObject{{"run", run.run},
                               {"plan", textOrNullJson(run.plan)},
                               {"started", run.started.toString(Qt::ISODateWithMs)},
                               {"startedBy", run.startedBy},
                               {"following", run.isFollowing},
                               {"lagSeconds", run.lag ? QJsonValue(double(*run.lag) / oneSecond) : QJsonValue()},
                               {"stuck", !stuck.isEmpty()},
                               {"detail", textOrNullJson(stuck)}};
        QStringList sentences{run.headline() + " (" + run.origin() + ')', run.followingText(), stuck};
        sentences.removeAll(QString());
        text += sentences.join(". ") + '\n';
    }
    QJsonArray logs;
    for (const LogRetention& log : monitoring.logs) {
        logs << QJsonObject{{"source", log.source},
                            {"retainedBytes", log.fault ? QJsonValue() : log.bytes},
                            {"limitBytes", log.limit ? *log.limit : QJsonValue()},
                            {"detail", textOrNullJson(troubleWith(log))}};
        const QString amount =
            log.fault ? QString() : tr("It holds back %1 of log for this project.").arg(bytesMsg(log.bytes).text());
        text += QString("%1: %2 %3").arg(log.source, amount, troubleWith(log)).simplified() + '\n';
    }
    text += tr("This is what the warehouse has on record. To look at the source too, use preview or verify.");
    call.report({{"ok", monitoring.isOk(call.has("strict"))},
                 {"tables", tables},
                 {"tasks", tasks},
                 {"running", running},
                 {"logs", logs}},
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

    std::optional<Monitoring> monitoring;
    const auto error = errorOf([&] {
        Monitoring read = Monitoring::read(project, plan, maxAge, call.cancellation());
        read.askSources(project, call.cancellation());
        monitoring = read;
    });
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
    return {.name = "status",
            .usage = "PROJECT [--max-age L] [--plan NAME] [--strict] [--alert] [--prometheus]",
            .summary = tr("Show whether all is well."),
            .examples = {"status crm.deltadesk --max-age 2d"},
            .description =
                tr("Show how each table stands, according to the warehouse. The exit status is 1 for wrong "
                   "rows, for a failed, missing or stuck run, or for a source that holds back too much log."),
            .options = {{"max-age", tr("Count a table as overdue if it has not completed for this long."), "L"},
                        {"plan", tr("Report only this plan's tasks."), "NAME"},
                        {"strict", tr("Also exit with status 1 if there is a warning.")},
                        {"alert", tr("Send the project's alerts for wrong rows, or a missed, killed or stuck run.")},
                        {"prometheus", tr("Print metrics in Prometheus's text format.")}},
            .run = runStatus};
}

} // namespace dd::cli
