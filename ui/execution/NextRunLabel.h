#pragma once

#include "models/admin/Schedule.h"
#include "models/jobs/Job.h"

#include <QLabel>
#include <QTimer>

namespace dd {

/// When systemd will next start a schedule's timer. It is empty if none is installed.
class NextRunLabel : public QLabel
{
    Q_OBJECT

public:
    explicit NextRunLabel(const QString& name);

    void follow(const Schedule& schedule);
    void refresh();

private:
    Schedule m_schedule;
    Job m_asking;
    QTimer m_due;
};

} // namespace dd
