#pragma once

#include "models/admin/Schedule.h"
#include "models/viewmodels/Workspace.h"

#include <QWizard>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace dd {

class AlertsForm;
class Banner;
class LoginStore;
class NextRunLabel;
class ScheduleForm;
class SecretsForm;

/// Sets up unattended running, step by step: the schedule, an alert, the secrets file and the check for missed runs.
/// Its last step tries all that out as a scheduled run would, and installs the timers.
class UnattendedWizard : public QWizard
{
    Q_OBJECT
public:
    using Saver = std::function<void(const std::function<void()>& then)>;

    /// `save` saves the project.
    UnattendedWizard(Workspace& workspace, LoginStore& logins, Saver save, QWidget* parent);

protected:
    void initializePage(int id) override;

private:
    QWidget* makeMissedRunsPage();
    QWidget* makeLastPage();
    bool applyOverdueLimit();
    /// The run's, and then that of the check for missed runs.
    std::array<Schedule, 2> schedules() const;
    void showSchedules();
    void tryOut();
    void install();
    void changeTimers(const std::function<void()>& change, const QString& success);

    Workspace& m_workspace;
    Saver m_save;
    ScheduleForm* m_schedule;
    AlertsForm* m_alerts;
    SecretsForm* m_secrets;
    QCheckBox* m_checksMissed = nullptr;
    QLineEdit* m_overdue = nullptr;
    Banner* m_overdueProblem = nullptr;
    NextRunLabel* m_next = nullptr;
    QPlainTextEdit* m_text = nullptr;
    Banner* m_outcome = nullptr;
    QPushButton *m_install = nullptr, *m_remove = nullptr, *m_linger = nullptr;
    Job m_job;
};

} // namespace dd
