#include "models/run/StepWindow.h"

#include "models/core/Result.h"
#include "models/window/Stamp.h"

#include <set>

namespace dd {
namespace {

std::set<std::size_t> allPredecessors(const Agenda& agenda, std::size_t position)
{
    std::set<std::size_t> found;
    for (std::vector waiting{position}; !waiting.empty();) {
        const std::size_t next = waiting.back();
        waiting.pop_back();
        for (const std::size_t earlier : agenda.tasks[next].after) {
            if (found.insert(earlier).second)
                waiting.push_back(earlier);
        }
    }
    return found;
}

/// The last run other than `run` in which the task loaded, or null. It may have a higher number, since a run that began
/// later can get to a table first.
const RunReport* lastOtherLoad(qint64 run, const std::vector<RunReport>& reports, const QString& identity)
{
    const auto found = std::ranges::find_if(reports, [&](const RunReport& each) {
        return each.run != run && each.tables.front().hasLoaded() && each.tables.front().identity() == identity;
    });
    return found == reports.end() ? nullptr : &*found;
}

Position wallTimeIn(const QString& text)
{
    constexpr qsizetype withoutZone = 19;
    return DeltaScale().parse(text.left(withoutZone));
}

} // namespace

std::optional<RunReport> correctionSince(qint64 run, const Project& project, const ExecutionPlan& plan,
                                         const QString& step, const std::vector<RunReport>& corrections)
{
    if (corrections.empty() || corrections.front().run <= run)
        return std::nullopt;
    QSet<QString> targets;
    for (const QString& table : plan.tablesBefore(step))
        targets << project.table(table).checkpointKey().toUpper();
    const auto found = std::ranges::find_if(corrections, [&](const RunReport& each) {
        return each.run > run && targets.contains(each.tables.front().checkpointKey().toUpper());
    });
    return found == corrections.end() ? std::nullopt : std::optional(*found);
}

Window windowOfStep(const Project& project, const Agenda& agenda, const RunReport& run, std::size_t position,
                    const RunHistory& history)
{
    const std::vector<RunReport> lastOutcomes = history.lastOutcomes();
    const RunReport* lastDone = lastOtherLoad(run.run, lastOutcomes, run.tables[position].identity());
    if (!lastDone)
        return {};
    if (correctionSince(lastDone->run, project, project.plan(agenda.plan), agenda.tasks[position].name,
                        history.lastCorrections()))
        return {};
    Window window;
    for (const std::size_t earlier : allPredecessors(agenda, position)) {
        const TableDefinition* table = agenda.tasks[earlier].table;
        const TableReport& report = run.tables[earlier];
        if (!table || !table->isTimed())
            continue;
        constexpr qint64 runsToSee = 20;
        const std::vector<RunReport> loads = history.runsOf(report.checkpointKey(), runsToSee);
        const RunReport* lastLoad = lastOtherLoad(run.run, loads, report.identity());
        // If this run did not start where that one ended, a run with a lower number has loaded the table in between.
        const bool stepHasSeenIt =
            lastLoad && lastLoad->run <= lastDone->run && lastLoad->tables.front().refresh == report.since;
        const bool wroteOlderRows = report.counts.healed > 0 || report.counts.beforeWindow > 0;
        if (!report.from || !report.since || !stepHasSeenIt || wroteOlderRows)
            return {};
        window.from = std::min(window.from.value_or(highestPosition), wallTimeIn(*report.from));
        window.inputs.refresh = std::min(window.inputs.refresh.value_or(highestPosition), wallTimeIn(*report.since));
    }
    // A restart leaves out the tables that its run had completed.
    return agenda.restartOf == 0 ? window : Window();
}

Warnings warningsOfStep(const Project& project, const Agenda& agenda, std::size_t position, const RunHistory& history)
{
    const ExecutionPlan& plan = project.plan(agenda.plan);
    Warnings warnings;
    for (const QString& name : plan.find(agenda.tasks[position].name)->after) {
        const PlanTask& earlier = *plan.find(name);
        if (!earlier.isStep() || std::ranges::count(agenda.tasks, earlier.name, &Task::name) > 0)
            continue;
        const std::vector<RunReport> lastOutcomes = history.lastOutcomes();
        const RunReport* lastDone = lastOtherLoad(0, lastOutcomes, taskIdentity(earlier.name, plan.name));
        if (lastDone && correctionSince(lastDone->run, project, plan, earlier.name, history.lastCorrections()))
            warnings << Warning{"after-outdated-step",
                                msg("It runs after %1, which was out of date. Run that step, and then this one again.")
                                    .names(earlier.name)};
    }
    return warnings;
}

SqlParameters parametersOfStep(const Preferences& preferences, const Window& window, qint64 run)
{
    SqlParameters parameters = preferences.sqlParameters();
    parameters.values["ETL_PROC_WID"] = {SqlParameters::Type::Number, QString::number(run)};
    if (window.from && window.inputs.refresh) {
        parameters.values["LAST_EXTRACT_DATE"].text = stampText(*window.from);
        parameters.values["LAST_REFRESH_DATE"].text = stampText(*window.inputs.refresh);
    }
    return parameters;
}

void checkStepParameters(const Project& project, const ExecutionPlan& plan)
{
    const SqlParameters parameters = parametersOfStep(project.preferences, {}, 0);
    for (const PlanTask& task : plan.tasks) {
        if (const auto error = errorOf(
                [&] { parameters.filledInto(task.sql.value_or(QString()), project.warehouse.warehouseDialect()); }))
            forTable(task.name, [&] { throw Error::invalid(error->cause, error->advice); });
    }
}

} // namespace dd
