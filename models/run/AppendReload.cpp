#include "models/run/AppendReload.h"

#include "models/core/Wording.h"
#include "models/diff/Differences.h"
#include "models/run/Repair.h"

namespace dd {

Extracted reloadAppend(const LoadJob& job, TargetLoad& load)
{
    Verification found;
    Differences differences(job.plan, found, Purpose::Reload);
    {
        const Snapshots snapshots(job.plan, job.databases);
        compareRows(snapshots, {.progress = job.progress.counter()}, differences);
    }
    if (found.counts.kept > 0)
        job.progress.note(msg("keeps %1 that the source no longer has.").arg(rowsMsg(found.counts.kept)));
    return {.changes = transferCorrections(differences.corrections.value(), job.plan.target, load),
            .correctCounts = [found = found.counts](LoadCounts& counts) {
                counts.inserted = found.missing;
                counts.updated = found.different;
                counts.unchanged = found.equal + found.altered;
                counts.extracted = counts.inserted + counts.updated + counts.unchanged;
            }};
}

} // namespace dd
