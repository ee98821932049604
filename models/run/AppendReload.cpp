#include "models/run/AppendReload.h"

#include "models/run/Repair.h"

namespace dd {

ChangeSource::Counts AppendReload::read(const ChangeSink& sink)
{
    Differences differences(m_plan, m_found, Purpose::Reload);
    {
        const Snapshots snapshots(m_plan, m_transfer.databases);
        compareRows(snapshots, {.progress = m_transfer.progress.counter()}, differences);
    }
    if (m_found.counts.kept > 0)
        m_transfer.progress.note(tr("keeps %1 that the source no longer has.").arg(rowsText(m_found.counts.kept)));
    Corrections& corrections = differences.corrections.value();
    m_evidence = evidenceOf(corrections, m_plan.target);
    return pourCorrections(corrections, sink);
}

void AppendReload::completeCounts(LoadCounts& counts) const
{
    counts.inserted = m_found.counts.missing;
    counts.updated = m_found.counts.different;
    counts.unchanged = m_found.counts.equal + m_found.counts.altered;
    counts.extracted = counts.inserted + counts.updated + counts.unchanged;
}

} // namespace dd
