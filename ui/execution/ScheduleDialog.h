#pragma once

#include "models/admin/Schedule.h"
#include "models/viewmodels/Workspace.h"
#include "ui/widgets/Choice.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTimeEdit;

namespace dd {

class Banner;
class FormBox;
class NextRunLabel;
class UserTimer;

/// Writes the crontab line or the systemd units for a plan, and installs or removes the user's timer.
class ScheduleDialog : public QDialog
{
    Q_OBJECT

public:
    /// An empty `plan` stands for all tables.
    ScheduleDialog(Workspace& workspace, const QString& plan, QWidget* parent);

private:
    void makeForms();
    Schedule schedule() const;
    void showSchedule();
    void changeTimer(void (UserTimer::*change)() const, const QString& success);

    Workspace& m_workspace;
    QString m_plan;
    FormBox *m_what, *m_when;
    Choice<bool>* m_watches = nullptr;
    Choice<bool>* m_usesSystemd = nullptr;
    Choice<QString>* m_repeat = nullptr;
    QComboBox* m_day = nullptr;
    QTimeEdit* m_at = nullptr;
    QLineEdit* m_environment = nullptr;
    QLabel* m_how;
    QPlainTextEdit* m_text;
    Banner* m_banner;
    NextRunLabel* m_next;
    QPushButton *m_install, *m_remove;
    Job m_changing;
};

} // namespace dd
