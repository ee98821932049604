#pragma once

#include "models/admin/Schedule.h"
#include "models/jobs/Job.h"

#include <QLabel>
#include <QTimer>

namespace dd {

/// When systemd will next start each of these schedules that has a timer installed.
class NextRunLabel : public QLabel
{
    Q_OBJECT
public:
    explicit NextRunLabel(const QString& name);

    void follow(std::vector<Schedule> schedules);

private:
    void refresh();

    std::vector<Schedule> m_schedules;
    Job m_asking;
    QTimer m_due;
};

} // namespace dd
