#include "ui/execution/RunList.h"

#include "models/health/RunVerdict.h"
#include "models/viewmodels/StatusColours.h"

namespace dd {

RunList::RunList(Workspace& workspace, ShownRun& shown)
    : SideList("history", tr("Earlier runs"), true), m_workspace(workspace), m_shown(shown)
{
    connect(this, &SideList::chosen, this, &RunList::choose, Qt::QueuedConnection);
    connect(&workspace, &Workspace::statusChanged, this, &RunList::fill);
    connect(&workspace.watch(), &RunWatch::liveChanged, this, &RunList::fill);
    connect(&workspace, &Workspace::abilitiesChanged, this, [this] { setEnabled(!m_workspace.run().isRunning()); });
    connect(&shown, &ShownRun::replaced, this, &RunList::list);
}

void RunList::fill()
{
    if (!isVisible())
        return;
    m_runs = m_workspace.status() ? m_workspace.status().value().runs : std::vector<RunDigest>();
    for (const RunReport& live : m_workspace.watch().live()) {
        if (m_runs.empty() || live.run > m_runs.front().run.run)
            m_runs.insert(m_runs.begin(), {live});
    }
    m_groups = RunGroup::of(m_runs);
    list();
}

void RunList::list()
{
    m_entries.clear();
    int current = -1;
    for (const RunGroup& group : m_groups) {
        const bool isSingle = group.places.size() == 1;
        const bool isListed = isSingle || m_openGroups.contains(idOf(group));
        if (!isSingle)
            m_entries.push_back({group});
        for (const std::size_t place : group.places) {
            if (isListed)
                m_entries.push_back({{{place}}, !isSingle});
            if (isListed && m_runs[place].run.run == m_shown.report().run)
                current = int(m_entries.size()) - 1;
        }
    }
    setLines(
        int(m_entries.size()),
        [this](int row) { return row < std::ssize(m_entries) ? lineOf(m_entries[row]) : Line(); }, current);
}

void RunList::choose(int row)
{
    if (row >= std::ssize(m_entries))
        return;
    const RunGroup group = m_entries[row].runs;
    if (group.places.size() > 1 && !m_openGroups.remove(idOf(group)))
        m_openGroups << idOf(group);
    if (group.places.size() == 1 || m_openGroups.contains(idOf(group)))
        m_shown.choose(m_runs[group.places.front()].run.run);
    if (group.places.size() > 1)
        list();
}

SideList::Line RunList::lineOf(const Entry& entry) const
{
    RunDigest digest = m_runs[entry.runs.places.front()];
    const RunReport& run = digest.run;
    const QDateTime started = run.started.toLocalTime();
    if (const qint64 count = std::ssize(entry.runs.places); count > 1) {
        for (const std::size_t place : std::span(entry.runs.places).subspan(1))
            digest.totals += m_runs[place].totals;
        return {.text = QLocale().toString(started, "ddd d MMM") + ", " + tr("%1 runs").arg(number(count)),
                .symbol = m_openGroups.contains(idOf(entry.runs)) ? "▾" : "▸",
                .detail = kindOf(digest) + " · " + gistOf(digest)};
    }

    const bool hasWarned = run.status == RunStatus::Completed && digest.warned;
    const QString detail = kindOf(digest) + " · " + (run.status == RunStatus::Running ? tr("Running") : gistOf(digest));
    return {
        .text = QLocale().toString(started, entry.isNested ? "HH:mm" : "ddd d MMM HH:mm"),
        .symbol = digest.isUndone ? "↶"
                  : hasWarned     ? healthSymbol(Health::Warning)
                                  : statusLabel(run.status).left(1),
        .health = healthOf(digest),
        .count = QString("#%1").arg(run.run),
        .detail = detail,
        .tip =
            QStringList{run.headline(), detail, momentText(instantOf(run.started)), run.origin()}.join('\n').trimmed(),
        .isNested = entry.isNested};
}

} // namespace dd
