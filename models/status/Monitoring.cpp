#include "models/status/Monitoring.h"

#include "models/run/Agenda.h"
#include "models/state/Databases.h"

#include <span>

namespace dd {
namespace {

std::vector<TableReport> watchedTasks(Project project, const QString& plan)
{
    for (TableDefinition& table : project.tables)
        table.paused = false; // They are listed all the same.
    std::vector<TableReport> tasks;
    if (!plan.isEmpty() || project.hasWork())
        tasks = Agenda::of(project, {.plan = plan}).queued().tables;
    for (const ExecutionPlan& each : project.plans) {
        for (const PlanTask& task : each.tasks) {
            if (task.isStep() && plan.isEmpty())
                tasks.push_back({.table = task.name, .target = each.name, .isTask = true});
        }
    }
    for (const char* name :
         std::span(calendarNames).subspan(project.preferences.hasAnalysisDates() ? 1 : calendarNames.size()))
        tasks.push_back({.table = name, .target = name, .isTask = true});
    return tasks;
}

} // namespace

Monitoring Monitoring::read(const Project& project, const QString& plan, const std::optional<Limit>& maxAge,
                            const Cancellation& cancellation)
{
    const std::vector<TableReport> watched = watchedTasks(project, plan);
    const auto warehouse = openWarehouse(project, cancellation);
    const History history(warehouse.get(), project.id);
    const QHash<QString, Outcome> outcomes = outcomesOf(history.lastOutcomes(), project.acknowledgements);
    const Repository repository(warehouse.get());
    const bool hasRecord = repository.id().has_value();

    Monitoring monitoring;
    for (const TableReport& each : watched) {
        Task task{.name = each.table,
                  .identity = each.identity(),
                  .isTable = !each.isTask,
                  .outcome = outcomes.value(each.identity())};
        const TableDefinition* table = task.isTable ? &project.table(each.table) : nullptr;
        if (table && hasRecord) {
            if (const auto checkpoint = repository.checkpointOf(each.partName()))
                task.evidence = repository.evidenceOf(project, *table, *checkpoint);
            task.firstLoad = FirstLoadProgress::of(*table, warehouse.get());
        }
        if (QStringList& warnings = task.outcome.last.warnings;
            task.evidence.wrongRows() > 0 && !warnings.contains(task.evidence.wrongText()))
            warnings << task.evidence.wrongText();
        // Unless its plan is the one that is asked about, a step may run once a month, or never.
        const bool hasAge = table || (!plan.isEmpty() && sameName(each.target, plan));
        task.standing = table && table->paused ? Standing::Paused
                                               : task.outcome.standing(hasAge ? maxAge : std::nullopt, monitoring.now);
        if (table || task.standing != Standing::NeverRan)
            monitoring.tasks.push_back(task);
    }
    for (const RunReport& run : history.liveRuns())
        monitoring.running.push_back({run, run.stuckReason(maxAge), plan.isEmpty() || sameName(run.plan, plan)});
    return monitoring;
}

bool Monitoring::isOk(bool strict) const
{
    const auto isAmiss = [&](const Task& task) {
        return task.needsAttention() || (strict && task.standing == Standing::Warned);
    };
    return std::ranges::none_of(tasks, isAmiss) && std::ranges::none_of(running, [](const LiveRun& each) {
               return each.isWatched && !each.stuck.isEmpty();
           });
}

} // namespace dd
