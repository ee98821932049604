#pragma once

#include "models/health/WarehouseRecord.h"
#include "models/preview/PreviewSummary.h"

namespace dd {

/// A colour: green, neutral, orange or red.
enum class Health { Good, Pending, Warning, Bad };
/// So that colour is never the only signal.
QString healthSymbol(Health health);

enum class LoadStatus { Ok, Warned, Failed, NeverRan, Overdue, Paused, WrongRows, OutOfDate };
inline constexpr Names<LoadStatus, 8> loadStatusNames{
    {"ok", "warning", "failed", "never-ran", "overdue", "paused", "wrong-rows", "out-of-date"}};
/// Whether `status` exits with 1 for it.
bool needsAttention(LoadStatus loadStatus);

/// What only a look at the source shows.
struct SourceCondition {
    std::optional<Error> fault; ///< Why no run could load the table.
    bool needsScript = false;
    std::optional<Error> captureFault; ///< What is wrong with what its capture method has installed.
    QString fullReason;                ///< Why the next run is a full load, if that is unusual for the table.
    Warnings doubts;                   ///< Signs that the source is not the one that the target was loaded from.
};

/// All that the health of a table depends on. Only the console and the report know the last two.
struct HealthFacts {
    QDateTime now;
    TaskRecord record;
    SourceCondition source;
    std::optional<PreviewSummary> preview;
};

/// The one answer to "is this table all right?". The console, `status`, the metrics, alerts and the report all show it.
struct TableHealth {
    /// Also for a step or the calendar, which are judged by their runs alone.
    static TableHealth of(const HealthFacts& facts);

    LoadStatus loadStatus = LoadStatus::Ok;
    Health health = Health::Pending;
    QString verdict; ///< A few words.
    QString detail;
    std::optional<QString> gist; ///< What follows the verdict in a list, where that is not the detail.
    /// The standing apart from wrong rows, since a table that has some may also have failed or be paused.
    LoadStatus loading = LoadStatus::Ok;
    bool isVerified = false; ///< Every row was compared recently, and none is known to be wrong.
};

} // namespace dd
