#pragma once

#include "models/admin/Schedule.h"
#include "models/viewmodels/Workspace.h"
#include "ui/widgets/FormBox.h"

class QTimeEdit;

namespace dd {

/// What runs, and when.
class ScheduleForm : public FormBox
{
    Q_OBJECT
public:
    explicit ScheduleForm(const Workspace& workspace);

    Schedule schedule() const;
    /// A little more than the longest time between two of its runs.
    Limit overdueAfter() const;

private:
    QString m_projectFile;
    Choice<QString>* m_plan;
    Choice<QString>* m_repeat;
    QComboBox* m_day;
    QTimeEdit* m_at;
};

} // namespace dd
