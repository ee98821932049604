#pragma once

#include "models/core/Names.h"

#include <QTime>

namespace dd {

/// When the system should start a run, in the words of cron and of systemd. Each throws if a path cannot be written
/// there.
struct Schedule {
    enum class Repeat { Daily, Weekdays, Interval, Weekly };
    static constexpr Names<int, 7> dayNames{
        {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}};

    /// From day, weekday, week, hour, or a length such as 15m. Throws unless that divides an hour or a day.
    void setRepeat(const QString& text);
    /// From monday or mon.
    void setDay(const QString& text);

    QString crontab() const;
    /// Without ".service" or ".timer".
    QString unitName() const;
    QString service() const;
    QString timer() const;
    /// The unit that is enabled: the timer, or a follower's service.
    QString mainUnit() const { return unitName() + (follows ? ".service" : ".timer"); }
    /// Its files, with the commands that install them.
    QString systemd() const;
    /// The project's file, as service() has it.
    QString projectInService() const;

    QString program; ///< The path of deltadesk-cli.
    QString projectFile;
    QString plan; ///< Empty for all tables.
    Repeat repeat = Repeat::Daily;
    QTime at{2, 0};   ///< With an Interval, one of its times.
    int minutes = 60; ///< Of an Interval.
    Qt::DayOfWeek day = Qt::Sunday;
    QString passwordFile;    ///< The source's, for a client that has no file of its own for passwords. May be empty.
    QString environmentFile; ///< May be empty.
    bool watches = false;    ///< It starts `status --alert` instead of a run.
    bool follows = false;    ///< It is a service that keeps `follow` running, and has no timer.
    QString interval;        ///< The follower's, as typed. May be empty.
};

} // namespace dd
