#include "models/run/Agenda.h"

#include "models/source/CaptureMethod.h"

#include <map>

namespace dd {
namespace {

struct Leftovers {
    RunReport run;
    QSet<QString> tasks;
};

void assignSources(std::vector<Task>& tasks)
{
    QSet<QString> written;
    for (Task& task : tasks) {
        task.source = task.table ? task.table->source : QString();
        if (task.table && captureMethodOf(*task.table).keepsStateInSource())
            written << task.source;
    }
    const auto reader = std::ranges::find_if(tasks, [](const Task& task) { return !task.isStep(); });
    for (Task& task : tasks) {
        if (task.isStep() && reader != tasks.end()) // It needs none, and so calls for no further one.
            task.source = reader->source;
        const bool runsUsersQuery = task.table && !task.table->query.isEmpty();
        task.access = written.contains(task.source) && !runsUsersQuery ? Access::Write : Access::Read;
    }
}

/// The calendar is kept if `withCalendar`.
Agenda agendaOf(const Project& project, const RunOptions& options, ExecutionPlan plan, bool withCalendar)
{
    Agenda agenda{.plan = plan.name,
                  .full = options.full,
                  .connections = options.connections.value_or(plan.connections.value_or(project.settings.connections))};
    QSet<QString> paused;
    for (const TableDefinition& table : project.tables) {
        if (table.paused)
            paused << table.name;
    }
    for (const QString& table : paused.isEmpty() ? QStringList() : plan.tables()) {
        if (paused.contains(project.table(table).name)) {
            agenda.paused << table;
            plan.remove(table);
        }
    }
    const auto predecessors = plan.predecessors();
    for (const PlanTask& task : plan.tasks) {
        agenda.tasks.push_back(
            {.kind = task.sql             ? Task::Kind::Sql
                     : task.command       ? Task::Kind::Command
                     : task.parquetFolder ? Task::Kind::Export
                                          : Task::Kind::Table,
             .name = task.name,
             .text = task.sql.value_or(task.command.value_or(task.parquetFolder.value_or(QString()))),
             .after = predecessors[agenda.tasks.size()]});
        if (Task& added = agenda.tasks.back(); !task.isStep()) {
            added.table = &project.table(task.name);
            added.name = added.table->name;
        }
    }
    if (withCalendar && project.preferences.hasAnalysisDates()) {
        for (Task& task : agenda.tasks) {
            if (task.isStep())
                task.after.push_back(agenda.tasks.size());
        }
        agenda.tasks.push_back({.kind = Task::Kind::Calendar, .name = calendarNames[0]});
    }

    assignSources(agenda.tasks);

    // A file has one writer at a time.
    const auto writesFile = [&](const Task& task) {
        return task.access == Access::Write && !project.sourceNamed(task.source).isServer();
    };
    if (!project.warehouse.isServer() || std::ranges::any_of(agenda.tasks, writesFile)) {
        const bool canReadMeanwhile = project.warehouse.driver->buffersRows && agenda.connections > 1;
        agenda.spareConnections = canReadMeanwhile ? 1 : 0;
        agenda.connections = 1;
        return agenda;
    }
    agenda.spareConnections = std::max(agenda.connections - std::max(int(agenda.tasks.size()), 1), 0);
    agenda.connections -= agenda.spareConnections;
    return agenda;
}

ExecutionPlan planOrAll(const Project& project, const QString& name)
{
    if (!name.isEmpty())
        return project.plan(name);
    ExecutionPlan all;
    for (const TableDefinition& table : project.tables)
        all.tasks.push_back({.name = table.name});
    return all;
}

void keepTasks(ExecutionPlan& plan, const std::function<bool(const PlanTask&)>& wanted)
{
    for (const PlanTask& task : std::vector(plan.tasks)) {
        if (!wanted(task))
            plan.remove(task.name);
    }
}

/// `names` are those of tables, or of the plan's steps.
void keepNamedTasks(ExecutionPlan& plan, const Project& project, const QStringList& names)
{
    const auto nameOf = [&](const QString& name) {
        const PlanTask* task = plan.find(name);
        return task && task->isStep() ? task->name : project.table(name).name;
    };
    QSet<QString> named;
    for (const QString& name : names)
        named << nameOf(name);
    if (!named.isEmpty())
        keepTasks(plan, [&](const PlanTask& task) {
            return named.contains(task.isStep() ? task.name : project.table(task.name).name);
        });
}

} // namespace

Agenda Agenda::of(const Project& project, const RunOptions& options)
{
    if (options.plan.isEmpty() && !project.hasWork())
        throw Error::invalid(msg("The project has no tables."), msg("Add one first."));
    ExecutionPlan plan = planOrAll(project, options.plan);
    keepNamedTasks(plan, project, options.tables);
    for (const QString& table : options.tables)
        plan.task(table);
    if (!options.plan.isEmpty() && plan.tasks.empty())
        throw Error::invalid(msg("The plan %1 has no tasks.").names(plan.name));
    return agendaOf(project, options, plan, true);
}

Agenda Agenda::ofRestart(const Project& project, const RunOptions& options, const std::vector<RunReport>& lastOutcomes)
{
    if (lastOutcomes.empty())
        return of(project, options);
    std::map<qint64, Leftovers, std::greater<>> runs;
    QSet<QString> completed;
    QSet<QString> owedFull;
    for (const RunReport& run : lastOutcomes) {
        const TableReport& task = run.tables.front();
        if (task.status == RunStatus::Completed) {
            completed << task.identity();
        } else if (run.status != RunStatus::Running && !completed.contains(task.identity())) {
            runs.try_emplace(run.run, Leftovers{run}).first->second.tasks << task.identity();
            if (run.full)
                owedFull << task.identity();
        }
    }
    for (const auto& entry : runs) {
        const RunReport& run = entry.second.run;
        const QSet<QString>& left = entry.second.tasks;
        const bool eligible = options.plan.isEmpty() ? run.plan.isEmpty() || project.findPlan(run.plan)
                                                     : sameName(run.plan, options.plan);
        if (!eligible)
            continue;
        ExecutionPlan plan = planOrAll(project, run.plan);
        keepNamedTasks(plan, project, options.tables);
        keepTasks(plan, [&](const PlanTask& task) {
            return left.contains(task.isStep() ? taskIdentity(task.name, plan.name)
                                               : tableIdentity(project.table(task.name).checkpointKey()));
        });
        Agenda agenda = agendaOf(project, options, plan, std::ranges::any_of(calendarNames, [&](const char* name) {
                                     return left.contains(taskIdentity(name, name));
                                 }));
        agenda.full = options.full || owedFull.intersects(left);
        agenda.restartOf = run.run;
        if (!agenda.tasks.empty())
            return agenda;
    }
    return {.plan = options.plan};
}

bool Agenda::hasOneSource() const
{
    return std::ranges::all_of(tasks, [this](const Task& task) { return task.source == tasks.front().source; });
}

RunReport Agenda::queued() const
{
    RunReport report{.plan = plan, .full = full, .restartOf = restartOf, .paused = paused};
    for (const Task& task : tasks) {
        QStringList after;
        for (const std::size_t position : task.after)
            after << tasks[position].name;
        report.tables.push_back({.table = task.name,
                                 .target = task.table      ? task.table->targetName()
                                           : task.isStep() ? plan
                                                           : task.name,
                                 .isTask = !task.table,
                                 .after = after,
                                 .sql = task.text,
                                 .datasource = task.table ? task.table->datasource : 0});
    }
    return report;
}

} // namespace dd
