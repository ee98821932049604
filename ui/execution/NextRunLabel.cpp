#include "ui/execution/NextRunLabel.h"

#include "models/admin/UserTimer.h"
#include "models/core/Result.h"

namespace dd {

NextRunLabel::NextRunLabel(const QString& name)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    m_due.setInterval(std::chrono::minutes(1));
    connect(&m_due, &QTimer::timeout, this, &NextRunLabel::refresh);
    connect(&m_asking, &Job::failed, this,
            [this] { setText(tr("A timer is installed, but systemd does not answer")); });
}

void NextRunLabel::follow(std::vector<Schedule> schedules)
{
    m_schedules = std::move(schedules);
    m_due.start();
    refresh();
}

void NextRunLabel::refresh()
{
    m_asking.start(
        [schedules = m_schedules](const Job::Link&) {
            QStringList lines;
            for (const Schedule& schedule : schedules) {
                const UserTimer timer(schedule);
                bool isInstalled = false;
                errorOf([&] { isInstalled = timer.isInstalled(); });
                if (!isInstalled)
                    continue;
                const QDateTime next = timer.nextRun();
                const QString plan = schedule.plan.isEmpty() ? tr("All tables") : schedule.plan;
                lines << (next.isValid()
                              ? tr("%1, next on\n%2").arg(plan, QLocale().toString(next, "ddd yyyy-MM-dd HH:mm"))
                              : tr("%1 has a timer, but no next run").arg(plan));
            }
            return lines;
        },
        [this](const QStringList& lines) {
            setText(lines.isEmpty() ? tr("No timer is installed.") : lines.join('\n'));
        });
}

} // namespace dd
