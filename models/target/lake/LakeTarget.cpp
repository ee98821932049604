// The part of TargetTable that deals with a lake, whose rows and whose repository can each be set back alone.

#include "models/state/TaskRow.h"
#include "models/target/TargetTable.h"
#include "models/target/lake/LakeJournal.h"

namespace dd {

Error TargetTable::unknownToRepository() const
{
    return Error::failed(
        tr("%1 was loaded by DeltaDesk, but this repository has no record of it: the repository has been "
           "lost or replaced, or another project loads that table.")
            .arg(name),
        tr("Bring the repository back, or drop %1 so that it is loaded afresh.").arg(name));
}

void TargetTable::inspectLineage(Lake& lake, const Checkpoint& checkpoint)
{
    const auto lineages = familyLineages(lake, familyOf(*sql, place),
                                         {"there", found.hasLog ? "there" : "", found.hasHistory ? "there" : ""});
    const LakeMarks marks = checkpoint.lake.value_or(LakeMarks());
    bool hasLostSnapshot = false;
    for (std::size_t i = 0; i < lineages.size(); ++i) {
        const Lineage& lineage = lineages.at(i);
        const QString& mark = marks.snapshots.at(i);
        found.snapshots.at(i) = lineage.value(lineage.size() - 1);
        hasLostSnapshot = hasLostSnapshot || (!lineage.isEmpty() && !mark.isEmpty() && !lineage.contains(mark));
    }

    if (marks.unfinished && marks.unfinished->stage != UnfinishedLoad::Stage::Preparing) {
        if (!lake.isLocked(runLockName(marks.unfinished->run)))
            warnings
                << tr("The load of run %1 was cut short. Until the next run finishes it, the rows may be ahead of the "
                      "change log, the history and the refresh value.")
                       .arg(marks.unfinished->run);
        return;
    }
    const bool isAsItWasLeft = !hasLostSnapshot && found.snapshots.front() == marks.snapshots.front();
    if (isAsItWasLeft || marks.snapshots.front().isEmpty())
        return;

    const Row totals = lake.rows(QString("SELECT COUNT(*), MAX(%1) FROM %2").arg(runColumn, quoted())).at(0);
    found.isAheadOfRepository = totals[1].integer() > marks.newestRun;
    // Its rows never change, so they are all there if their number is right.
    const bool isWholeAppend = append && totals[0].integer() == marks.rows && totals[1].integer() == marks.newestRun;
    if (found.isAheadOfRepository)
        distrust(tr("it has rows of a later run than the repository knows"), checkpoint);
    else if (hasLostSnapshot && !isWholeAppend)
        distrust(tr("it was rolled back or replaced since its last load"), checkpoint);
}

void TargetTable::distrust(const QString& reason, const Checkpoint& checkpoint)
{
    const bool isGoingOnAppend = append && checkpoint.settings.load == LoadMode::Append && checkpoint.refresh;
    if (isGoingOnAppend) { // A full load would drop the rows that the source no longer has.
        fault = Error::failed(tr("Rows of %1 could be lost or doubled, because %2.").arg(name, reason),
                              found.isAheadOfRepository
                                  ? tr("Bring the newer repository back, or reset the refresh value for a full load.")
                                  : tr("Repair it (verify --repair), or reset the refresh value for a full load."));
        return;
    }
    warnings << tr("%1 may lack rows until it has been loaded in full, because %2.").arg(name, reason);
    fullReason = reason;
    owed.logNeedsBalancing = logsChanges;
}

} // namespace dd
