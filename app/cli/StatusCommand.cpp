#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/run/Agenda.h"
#include "models/state/Checkpoint.h"
#include "models/state/Databases.h"
#include "models/state/Findings.h"
#include "models/state/History.h"
#include "models/state/Repository.h"
#include "models/status/Outcomes.h"

#include <QJsonArray>
#include <span>

namespace dd::cli {
namespace {

/// The plan's, or else all tables and the steps of every plan.
std::vector<TableReport> watchedTasks(const Project& project, const Call& call)
{
    if (call.has("plan"))
        return Agenda::of(project, {.plan = call.required("plan")}).queued().tables;
    std::vector<TableReport> tasks =
        project.hasWork() ? Agenda::of(project, {}).queued().tables : std::vector<TableReport>();
    for (const ExecutionPlan& plan : project.plans) {
        for (const PlanTask& task : plan.tasks) {
            if (task.isSql())
                tasks.push_back({.table = task.name, .target = plan.name, .isTask = true});
        }
    }
    return tasks;
}

/// Nothing for a task, or for a table that was never loaded.
std::optional<Evidence> evidenceFor(const Project& project, const Repository& repository, const TableReport& task)
{
    const auto checkpoint = task.isTask ? std::nullopt : repository.checkpointOf(task.partName());
    if (!checkpoint)
        return std::nullopt;
    return repository.evidenceOf(task.partName(), *checkpoint, project.table(task.table).sweepPeriod(project.settings));
}

void addEvidence(QJsonObject& table, const Evidence& evidence, Position now)
{
    table["provenAt"] = instantJson(evidence.provenAt);
    table["proven"] = evidence.isFresh(now);
    table["proof"] = evidence.text(now);
    table["wrongRows"] = evidence.wrongRows();
}

Exit runStatus(const Call& call)
{
    const Project project = call.project();
    const auto maxAge =
        call.has("max-age") ? Limit::parse(call.value("max-age"), DeltaKind::Timestamp) : project.settings.maxAge;
    std::vector<TableReport> watched = watchedTasks(project, call);
    for (const char* name :
         std::span(calendarNames).subspan(project.preferences.hasAnalysisDates() ? 1 : calendarNames.size()))
        watched.push_back({.table = name, .target = name, .isTask = true});
    const auto warehouse = openWarehouse(project, call.cancellation());
    const History history(warehouse.get(), project.id);
    const QHash<QString, Outcome> outcomes = outcomesOf(history.lastOutcomes());
    const Repository repository(warehouse.get());
    const bool hasRecord = repository.id().has_value();

    const QDateTime now = QDateTime::currentDateTimeUtc();
    const std::array labels{tr("OK"), tr("Warning"), tr("Failed"), tr("Never ran"), tr("Overdue")};
    QJsonArray tables;
    QJsonArray tasks;
    std::vector<QStringList> rows{{tr("Task"), tr("Status"), tr("Last completed"), tr("Notes")}};
    bool ok = true;
    for (const TableReport& task : watched) {
        Outcome outcome = outcomes.value(task.identity());
        const Evidence evidence =
            (hasRecord ? evidenceFor(project, repository, task) : std::nullopt).value_or(Evidence());
        if (evidence.wrongRows() > 0 && !outcome.last.warnings.contains(evidence.wrongText()))
            outcome.last.warnings << evidence.wrongText();
        // A step may belong to a plan that runs once a month, or never.
        const Standing standing = outcome.standing(task.isTask ? std::nullopt : maxAge, now);
        if (task.isTask && standing == Standing::NeverRan)
            continue;
        ok = ok && (standing == Standing::Ok || (standing == Standing::Warned && !call.has("strict")));
        QJsonObject json{{task.isTask ? "task" : "table", task.table},
                         {"status", standingNames.of(standing)},
                         {"run", runJson(outcome.lastRun)},
                         {"completed", textOrNullJson(outcome.completed.toString(Qt::ISODateWithMs))},
                         {"ageSeconds", outcome.completed.isValid() ? outcome.completed.secsTo(now) : QJsonValue()},
                         {"refresh", jsonOf(outcome.last.refresh)},
                         {"detail", textOrNullJson(outcome.detail(standing, now))}};
        QStringList notes{outcome.detail(standing, now)};
        if (!task.isTask)
            addEvidence(json, evidence, instantOf(now));
        if (!task.isTask && evidence.wrongRows() == 0)
            notes << evidence.text(instantOf(now));
        (task.isTask ? tasks : tables) << json;
        const bool isUnproven = standing == Standing::Ok && !task.isTask && !evidence.isFresh(instantOf(now));
        rows.push_back({task.table, isUnproven ? tr("OK, not proven") : labels.at(std::size_t(standing)),
                        outcome.completed.toString("yyyy-MM-dd HH:mm:ss 'UTC'"), notes.join(' ').trimmed()});
    }

    QJsonArray running;
    QString text = tabulate(rows);
    for (const RunReport& run : history.liveRuns()) {
        const QString stuck = run.stuckReason(maxAge);
        const bool isWatched = !call.has("plan") || sameName(run.plan, call.value("plan"));
        ok = ok && (stuck.isEmpty() || !isWatched);
        running << QJsonObject{{"run", run.run},
                               {"plan", textOrNullJson(run.plan)},
                               {"started", run.started.toString(Qt::ISODateWithMs)},
                               {"startedBy", run.startedBy},
                               {"stuck", !stuck.isEmpty()},
                               {"detail", textOrNullJson(stuck)}};
        text += run.headline() + " (" + run.origin() + ')' + (stuck.isEmpty() ? QString() : ". " + stuck) + '\n';
    }
    text += tr("This is what the warehouse has on record. To look at the source too, use preview or verify.");
    call.report({{"ok", ok}, {"tables", tables}, {"tasks", tasks}, {"running", running}}, text);
    return ok ? Exit::Done : Exit::Failed;
}

} // namespace

Command statusCommand()
{
    return {.name = "status",
            .usage = "PROJECT [--max-age L] [--plan NAME] [--strict]",
            .summary =
                tr("For monitoring: exit status 1 if a table failed, never ran or is overdue, or a run is stuck."),
            .options = {{"max-age", tr("A table that has not completed for this long is overdue."), "L"},
                        {"plan", tr("Only this plan's tasks."), "NAME"},
                        {"strict", tr("Exit with status 1 after a warning too.")}},
            .run = runStatus};
}

} // namespace dd::cli
