#include "models/viewmodels/GanttChart.h"

#include <QHash>

namespace dd {

GanttChart GanttChart::of(const RunReport& run)
{
    QHash<QString, std::size_t> places;
    for (const TableReport& task : run.tables)
        places.insert(task.table, &task - run.tables.data());
    GanttChart chart;
    qint64 lastEnd = 0;
    for (const TableReport& task : run.tables) {
        Lane& lane = chart.lanes.emplace_back();
        for (const QString& name : task.after) {
            if (places.contains(name))
                lane.after.push_back(places[name]);
        }
        if (!task.began && task.milliseconds == 0)
            continue;
        const qint64 began = task.began.value_or(lastEnd);
        qint64 inSteps = 0;
        for (const auto& step : task.steps)
            inSteps += step.second;
        lastEnd = began + std::max(task.milliseconds, inSteps);
        lane.whole = {began, lastEnd};
        // What is not accounted for came first: the wait for its lock, and any attempt that failed.
        qint64 at = lastEnd - inSteps;
        for (const auto& [step, length] : task.steps) {
            lane.steps.push_back({at, at + length, step});
            at += length;
        }
        chart.length = std::max(chart.length, lastEnd);
    }
    return chart;
}

} // namespace dd
