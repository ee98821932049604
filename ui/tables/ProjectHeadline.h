#pragma once

#include "models/viewmodels/ProjectSentence.h"

#include <QWidget>

class QPushButton;

namespace dd {

class SummaryLine;

/// The sentence about the whole project, with its next step as a button.
class ProjectHeadline : public QWidget
{
    Q_OBJECT
public:
    /// Its parts' object names begin with `name`.
    ProjectHeadline(Workspace& workspace, const QString& name);

    void addTools(std::initializer_list<QWidget*> tools);

protected:
    void showEvent(QShowEvent*) override { fill(); }

private:
    void fill();
    void takeNextStep();

    Workspace& m_workspace;
    ProjectSentence m_sentence;
    SummaryLine* m_line;
    QPushButton* m_step;
    QPushButton* m_recommend;
    QTimer m_pause; ///< Previews arrive faster than they can be summed up.
};

} // namespace dd
