#pragma once

#include "models/admin/Schedule.h"

#include <QDateTime>

namespace dd {

/// A schedule as a timer of the user's own systemd. Whatever asks systemd throws if that fails.
class UserTimer
{
public:
    explicit UserTimer(Schedule schedule) : m_schedule(std::move(schedule)) {}

    /// Whether this project has a timer for this plan, at whatever times. It asks only the files.
    bool isInstalled() const;
    /// It replaces such a timer, but not one that a project of the same name has.
    void install() const;
    void remove() const;
    /// Null if systemd plans none.
    QDateTime nextRun() const;
    /// Whether the user's timers also run while they are logged out.
    static bool outlastsLogin();
    static void letOutlastLogin();

private:
    QString pathOf(const QString& ending) const;

    Schedule m_schedule;
};

} // namespace dd
