#pragma once

#include "models/project/Project.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace dd {

class FormBox;
class TickList;

/// One plan's tasks, and for the selected one what it runs after and its SQL, command or folder.
class PlanEditor : public QWidget
{
    Q_OBJECT

public:
    /// `project` must outlive it.
    explicit PlanEditor(const Project& project);

    /// `plan` is edited in place, until another is given. Null for none.
    void setPlan(ExecutionPlan* plan);

signals:
    /// With the reason, if the edit was refused.
    void edited(const std::optional<dd::Error>& refusal);

private:
    void change(const std::function<void(ExecutionPlan&)>& edit);
    void listTasks();
    void showTask();
    void addStep(void (ExecutionPlan::*set)(const QString&, const QString&));
    void renameStep();

    const Project& m_project;
    ExecutionPlan* m_plan = nullptr;
    TickList* m_tasks;
    TickList* m_after;
    QLabel* m_hint;
    FormBox* m_step;
    QLineEdit* m_stepName;
    QPlainTextEdit* m_sql;
    QLineEdit* m_command;
    QLineEdit* m_folder;
};

} // namespace dd
