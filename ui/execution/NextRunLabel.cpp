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

void NextRunLabel::follow(const Schedule& schedule)
{
    m_schedule = schedule;
    refresh();
}

void NextRunLabel::refresh()
{
    const UserTimer timer(m_schedule);
    bool isInstalled = false;
    errorOf([&] { isInstalled = timer.isInstalled(); });
    if (!isInstalled) {
        m_asking.drop();
        m_due.stop();
        clear();
        return;
    }
    m_due.start();
    m_asking.start([timer](const Job::Link&) { return timer.nextRun(); },
                   [this](const QDateTime& next) {
                       setText(next.isValid() ? tr("Next run: %1").arg(QLocale().toString(next, "ddd yyyy-MM-dd HH:mm"))
                                              : tr("A timer is installed, but has no next run just now"));
                   });
}

} // namespace dd
