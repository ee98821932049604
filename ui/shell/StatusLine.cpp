#include "ui/shell/StatusLine.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Controls.h"

#include <QProgressBar>

namespace dd {

StatusLine::StatusLine(Workspace& workspace)
    : m_workspace(workspace), m_text(plainLabel({}, "statusText")), m_progress(new QProgressBar),
      m_source(plainLabel({}, "sourceStatus")), m_warehouse(plainLabel({}, "warehouseStatus"))
{
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setAccessibleName(tr("Tasks done"));
    m_progress->setFormat(tr("%v of %m tasks"));
    m_progress->setFixedSize(fontMetrics().averageCharWidth() * 26, fontMetrics().height());
    QHBoxLayout* row = rowOf({m_progress, m_text, m_source, m_warehouse});
    row->setStretch(1, 1);
    row->setSpacing(16);
    row->setContentsMargins(4, 0, 4, 0);
    setLayout(row);
    m_progress->hide();

    const RunJob* run = &workspace.run();
    connect(run, &RunJob::queued, this, [this](const RunReport& report) {
        m_progress->setRange(0, int(report.tables.size()));
        m_progress->setValue(0);
        m_progress->show();
    });
    connect(run, &RunJob::stepBegan, this, [this](const QString& table, Step step) {
        m_text->setText(tr("%1: %2…").arg(table, stepLabel(step).text()));
    });
    connect(run, &RunJob::extracted, this, [this](const QString& table, const Progress& progress) {
        m_text->setText(progress.total ? table + ": " + progress.text()
                                       : tr("%1: %2 extracted…").arg(table, progress.text()));
    });
    connect(run, &RunJob::tableEnded, this, [this] { m_progress->setValue(m_progress->value() + 1); });
    connect(run, &RunJob::ended, this, [this](const RunReport& report) {
        m_progress->hide();
        m_text->setText(report.headline()); // Reading the new status can take seconds.
    });
    connect(&workspace, &Workspace::statusChanged, this, &StatusLine::followStatus);
    connect(&workspace.watch(), &RunWatch::liveChanged, this, &StatusLine::followStatus);
    followStatus();
}

void StatusLine::followStatus()
{
    const auto& status = m_workspace.status();
    const auto show = [&](QLabel* label, const QString& text, const std::optional<Error>& fault) {
        label->setText(healthSymbol(!status ? Health::Pending : fault ? Health::Bad : Health::Good) + ' ' + text);
        label->setToolTip(fault ? plainTip(fault->text()) : QString());
    };
    const Project& project = m_workspace.project();
    QStringList names(firstSourceName);
    for (const FurtherSource& source : project.furtherSources)
        names << source.name;
    const bool lacksASource = status && !status->faultsBySource.isEmpty();
    show(m_source,
         names.size() == 1 ? tr("Source: %1").arg(project.source.label()) : tr("Sources: %1").arg(firstFew(names)),
         lacksASource ? status->firstFault()
         : status     ? status->sourceFault
                      : std::nullopt);
    show(m_warehouse, tr("Warehouse: %1").arg(m_workspace.project().warehouse.label()),
         status ? status->warehouseFault : std::nullopt);
    const std::vector<RunReport>& live = m_workspace.watch().live();
    const auto headlineOf = [](const RunReport& run) { return run.isFollowing ? run.followingText() : run.headline(); };
    m_text->setText(!status                  ? tr("Connecting…")
                    : !live.empty()          ? headlineOf(live.front()) + " (" + live.front().origin() + ')'
                    : status->newest         ? status->newest->headline()
                    : status->warehouseFault ? QString()
                                             : tr("Nothing has run yet"));
}

} // namespace dd
