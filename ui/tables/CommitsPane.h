#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/widgets/StatePane.h"

namespace dd {

class CommitTimeline;

/// Stands in for the timeline: stamps against true commit times, for the current preview.
class CommitsPane : public QWidget
{
    Q_OBJECT

public:
    explicit CommitsPane(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { read(); }

private:
    void read();

    Workspace& m_workspace;
    CommitTimeline* m_chart;
    StatePane* m_state;
    Job m_job;
};

} // namespace dd
