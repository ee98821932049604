#include "models/run/Housekeeping.h"

#include "models/core/Result.h"
#include "models/run/KeptExpiry.h"
#include "models/run/chunks/AbandonedLoads.h"
#include "models/state/LogRecords.h"

namespace dd {

void discardLeftovers(const Project& project, WarehouseConnection& warehouse, RunObserver& log)
{
    for (const QString& note : discardAbandonedLoads(project, warehouse))
        log.logged(LogLevel::Note, note);
    if (const auto error = errorOf([&] { LogRecords::dropUnused(project, warehouse); }))
        log.logged(LogLevel::Warning,
                   tr("The keys that were queued for former tables were not deleted. %1").arg(error->text()));
}

void deleteOldRecords(const Project& project, WarehouseConnection& warehouse, RunRecord& record, const QDateTime& time,
                      RunObserver& log)
{
    if (const auto error = errorOf([&] { expireKeptChanges(project, warehouse, time); }))
        log.logged(LogLevel::Warning, tr("Old kept changes were not deleted. %1").arg(error->text()));
    if (const auto error = errorOf([&] { record.forgetRunsBefore(time.addDays(-project.settings.keepDays)); }))
        log.logged(LogLevel::Warning, tr("Old runs were not deleted from the history. %1").arg(error->text()));
}

} // namespace dd
