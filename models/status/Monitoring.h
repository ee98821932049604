#pragma once

#include "models/project/Project.h"
#include "models/state/Evidence.h"
#include "models/status/Outcomes.h"
#include "models/transfer/FirstLoadProgress.h"

namespace dd {

/// How a project stands by the warehouse's record alone, for whoever watches it from outside.
struct Monitoring {
    struct Task {
        QString name;
        QString identity;
        bool isTable = true;
        Standing standing = Standing::Ok;
        Outcome outcome;
        Evidence evidence;
        std::optional<FirstLoadProgress> firstLoad;

        bool needsAttention() const
        {
            return standing == Standing::Failed || standing == Standing::NeverRan || standing == Standing::Overdue;
        }
    };
    struct LiveRun {
        RunReport run;
        QString stuck; ///< Why it seems to be, or empty.
        bool isWatched = true;
    };

    /// Of this plan's tasks, or with an empty `plan` of all tables and the steps of every plan.
    static Monitoring read(const Project& project, const QString& plan, const std::optional<Limit>& maxAge,
                           const Cancellation& cancellation = {});
    /// If `strict`, warnings count too.
    bool isOk(bool strict) const;

    QDateTime now = QDateTime::currentDateTimeUtc();
    std::vector<Task> tasks;
    std::vector<LiveRun> running;
};

} // namespace dd
