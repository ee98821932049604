#include "ui/execution/FollowSwitch.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Controls.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace dd {

FollowSwitch::FollowSwitch(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_lag(plainLabel({}, "followLag")),
      m_button(asLink(button({}, "follow", this, [this] {
          if (m_workspace.follower().isRunning())
              m_workspace.follower().stop();
          else
              emit m_workspace.followingWanted();
      })))
{
    m_lag->setWordWrap(true);
    m_button->setToolTip(tr("While this console is open, load the tables that use the log as they change, and the "
                            "others every 15 minutes."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_lag);
    layout->addWidget(m_button);
    connect(&workspace.follower(), &FollowJob::changed, this, &FollowSwitch::showState);
    connect(&workspace.watch(), &RunWatch::liveChanged, this, &FollowSwitch::showState);
    connect(&workspace, &Workspace::abilitiesChanged, this, &FollowSwitch::showState);
    connect(&workspace.document(), &ProjectDocument::changed, this, &FollowSwitch::showState);
    showState();
}

/// It stays out of sight until a table uses the log.
void FollowSwitch::showState()
{
    const FollowJob& follower = m_workspace.follower();
    const std::vector<RunReport>& live = m_workspace.watch().live();
    const auto watched = std::ranges::find_if(live, &RunReport::isFollowing);
    const bool isElsewhere = !follower.isRunning() && watched != live.end();
    QString lag = isElsewhere ? watched->followingText() : QString();
    if (follower.isRunning())
        lag = follower.run() ? follower.run().value().followingText() : tr("Connecting…");
    m_lag->setText(lag);
    m_lag->setToolTip(isElsewhere ? plainTip(watched->origin()) : QString());
    m_lag->setVisible(!lag.isEmpty());

    const bool usesLog = std::ranges::any_of(m_workspace.project().tables, &TableDefinition::usesLog);
    m_button->setText(follower.isRunning() ? tr("Stop following") : tr("Follow the log"));
    m_button->setEnabled(follower.isRunning() || m_workspace.canWrite());
    m_button->setVisible(follower.isRunning() || (usesLog && !isElsewhere));
    setHidden(lag.isEmpty() && !usesLog);
}

} // namespace dd
