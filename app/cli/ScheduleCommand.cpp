#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/admin/UserTimer.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace dd::cli {
namespace {

Schedule scheduleFrom(const Call& call)
{
    ProjectFile file(call.argument(0));
    const Project project = file.load();
    Schedule schedule{.program = QCoreApplication::applicationFilePath(),
                      .projectFile = file.path(),
                      .plan = call.has("plan") ? project.plan(call.value("plan")).name : QString()};
    if (call.has("password-file"))
        schedule.passwordFile = QFileInfo(call.required("password-file")).absoluteFilePath();
    if (call.has("every"))
        schedule.setRepeat(call.value("every"));
    if (call.has("on") && schedule.repeat != Schedule::Repeat::Weekly)
        throw Error::invalid(tr("--on goes with --every week."));
    if (call.has("on"))
        schedule.setDay(call.value("on").trimmed());
    if (call.has("env-file"))
        schedule.environmentFile = QFileInfo(call.value("env-file")).absoluteFilePath();
    schedule.watches = call.has("status");
    if (schedule.watches && !project.settings.maxAge)
        warn(tr("Without max-age, it takes at least three days to notice that runs have stopped."));
    if (call.has("at"))
        schedule.at = QTime::fromString(call.value("at"), "H:mm");
    if (!schedule.at.isValid())
        throw Error::invalid(tr("--%1 cannot be \"%2\".").arg("at", call.value("at")),
                             tr("It takes a time such as 02:30."));
    return schedule;
}

Exit runSchedule(const Call& call)
{
    const Schedule schedule = scheduleFrom(call);
    const UserTimer timer(schedule);
    QJsonObject json{{"crontab", schedule.crontab()},
                     {"unit", schedule.unitName()},
                     {"service", schedule.service()},
                     {"timer", schedule.timer()}};
    QString text = call.has("systemd") ? schedule.systemd() : schedule.crontab();
    if (call.has("install") && call.has("remove"))
        throw Error::invalid(tr("Choose either --install or --remove."));
    if (call.has("remove")) {
        timer.remove();
        text = tr("The timer is removed.");
    } else if (call.has("install")) {
        timer.install();
        const QDateTime next = timer.nextRun();
        json["next"] = textOrNullJson(next.toUTC().toString(Qt::ISODate));
        text = tr("The timer is installed.")
               + (next.isValid() ? ' ' + tr("Next run: %1").arg(next.toString("yyyy-MM-dd HH:mm t")) : QString());
        if (!UserTimer::outlastsLogin())
            warn(tr("It runs only while you are logged in, until you call: loginctl enable-linger"));
    }
    call.report(json, text);
    return Exit::Done;
}

} // namespace

Command scheduleCommand()
{
    return {.name = "schedule",
            .usage = "PROJECT [--plan NAME] [--every PERIOD] [--at HH:MM] [--env-file FILE] [--systemd] [OPTIONS]",
            .summary = tr("Print the crontab line or the systemd timer for a run."),
            .options = {{"plan", tr("Run this plan."), "NAME"},
                        {"every", tr("day, weekday, week or hour, or a length such as 15m."), "PERIOD"},
                        {"on", tr("The day of a weekly run; sunday if left out."), "DAY"},
                        {"at", tr("The time on this machine's clock; 02:00 if left out."), "HH:MM"},
                        {"password-file", tr("A file, for your eyes only, whose first line is the source's password."),
                         "FILE"},
                        {"systemd", tr("For systemd, not cron.")},
                        {"status", tr("Schedule status --alert instead, which notices a run that never started.")},
                        {"install", tr("Install it as a timer of your own systemd.")},
                        {"remove", tr("Remove that timer.")}},
            .run = runSchedule};
}

} // namespace dd::cli
