#pragma once

#include "models/viewmodels/ProjectSentence.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace dd {

class SummaryLine;

/// The sentence that the Tables tab opens on, with its next step as a button.
class ProjectHeadline : public QWidget
{
    Q_OBJECT
public:
    explicit ProjectHeadline(Workspace& workspace);

signals:
    void tableWanted(const QString& table);
    void runWanted();

private:
    using NextStep = ProjectSentence::NextStep;

    void fill();
    void takeNextStep();

    Workspace& m_workspace;
    ProjectSentence m_sentence;
    SummaryLine* m_line;
    QPushButton* m_step;
    QLabel* m_age;
    QTimer m_pause; ///< Previews arrive faster than they can be summed up.
};

} // namespace dd
