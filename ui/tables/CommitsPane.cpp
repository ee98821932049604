#include "ui/tables/CommitsPane.h"

#include "models/training/RealCommits.h"
#include "ui/lessons/CommitTimeline.h"
#include "ui/widgets/Controls.h"

namespace dd {

CommitsPane::CommitsPane(Workspace& workspace)
    : m_workspace(workspace), m_chart(new CommitTimeline), m_state(new StatePane(m_chart))
{
    setObjectName("commits");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_state, 1);
    layout->addWidget(hintLabel(tr("The rows that waited longest for their commits:   ○ timestamp   ● commit")));
    connect(&workspace.preview(), &PreviewSession::changed, this, &CommitsPane::read);
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { m_state->showFailure(error.text(), [this] { read(); }); });
}

void CommitsPane::read()
{
    const PreviewPtr preview = m_workspace.preview().preview();
    m_job.drop();
    if (!isVisible() || !preview || !preview->hasCommitTimes)
        return;
    m_state->showLoading(tr("Reading the commit times…"));
    m_job.start([project = m_workspace.project(), preview, window = m_workspace.preview().window()](
                    const Job::Link& link) { return frameOfCommits(project, *preview, window, link.cancellation); },
                [this](const stage::Frame& frame) {
                    m_chart->showFrame(frame, std::nullopt);
                    if (frame.strokes.empty())
                        m_state->showEmpty(tr("No commit time is known"),
                                           tr("The source has one only for the rows that were written since "
                                              "track_commit_timestamp was turned on."));
                    else
                        m_state->showContent();
                });
}

} // namespace dd
