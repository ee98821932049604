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

/// The last run before `run` in which the task loaded, or 0.
qint64 lastLoadBefore(qint64 run, const std::vector<RunReport>& reports, const QString& identity)
{
    qint64 last = 0;
    for (const RunReport& each : reports) {
        if (each.run < run && each.tables.front().hasLoaded() && each.tables.front().identity() == identity)
            last = std::max(last, each.run);
    }
    return last;
}

Position wallTimeIn(const QString& text)
{
    constexpr qsizetype withoutZone = 19;
    return DeltaScale().parse(text.left(withoutZone));
}

} // namespace

Window windowOfStep(const Agenda& agenda, const RunReport& run, std::size_t position, const History& history)
{
    const qint64 lastDone = lastLoadBefore(run.run, history.lastOutcomes(), run.tables[position].identity());
    Window window;
    for (const std::size_t earlier : lastDone == 0 ? std::set<std::size_t>() : allPredecessors(agenda, position)) {
        const TableDefinition* table = agenda.tasks[earlier].table;
        const TableReport& report = run.tables[earlier];
        if (!table || !table->isTimed())
            continue;
        constexpr qint64 runsToSee = 20;
        const qint64 lastLoad =
            lastLoadBefore(run.run, history.runsOf(report.partName(), runsToSee), report.identity());
        const bool stepHasSeenIt = lastLoad > 0 && lastLoad <= lastDone;
        if (!report.from || !report.since || !stepHasSeenIt || report.counts.healed > 0)
            return {};
        window.from = std::min(window.from.value_or(highestPosition), wallTimeIn(*report.from));
        window.inputs.refresh = std::min(window.inputs.refresh.value_or(highestPosition), wallTimeIn(*report.since));
    }
    // A restart leaves out the tables that its run had completed.
    return agenda.restartOf == 0 ? window : Window();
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
