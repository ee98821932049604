#include "models/admin/Warnings.h"

#include "models/state/Databases.h"

namespace dd {

std::vector<LastWarning> lastWarnings(const Project& project, const Cancellation& cancellation)
{
    const auto warehouse = openWarehouse(project, cancellation);
    // A run that failed may not have come as far as a warning, so the last that completed counts.
    QMap<QString, TableReport> tasks;
    for (const RunReport& run : RunHistory(warehouse.get(), project.id).lastOutcomes()) {
        const TableReport& task = run.tables.front();
        if (task.hasLoaded() && !tasks.contains(task.table) && (task.isTask || project.findExactly(task.table)))
            tasks[task.table] = task;
    }
    std::vector<LastWarning> warnings;
    for (const TableReport& task : std::as_const(tasks)) {
        for (const Warning& warning : task.warnings + task.acknowledged) {
            const bool isQuiet = isAcknowledged(warning, project.acknowledgements.value(task.table));
            warnings.push_back({task.table, warning.text(), acknowledgementOf(warning), isQuiet});
        }
    }
    return warnings;
}

Acknowledgements acknowledgementsOf(const std::vector<LastWarning>& warnings)
{
    Acknowledgements acknowledgements;
    for (const LastWarning& warning : warnings) {
        if (warning.isAcknowledged)
            acknowledgements[warning.task] << warning.digest;
    }
    return acknowledgements;
}

} // namespace dd
