#include "models/target/lake/LakeInspection.h"

#include "models/core/Wording.h"
#include "models/state/TaskRow.h"
#include "models/target/lake/LakeJournal.h"

namespace dd {
namespace {

void distrust(TargetTable& target, const Message& reason, const Checkpoint& checkpoint)
{
    const bool isOngoingAppend =
        target.append && checkpoint.settings.load == LoadMode::Append && checkpoint.cursor.refresh;
    if (isOngoingAppend) { // A full load would drop the rows that the source no longer has.
        target.fault =
            Error::failed(msg("Rows of %1 could be lost or doubled, because %2.").names(target.name).arg(reason),
                          target.found.isAheadOfRepository
                              ? msg("Bring the newer repository back, or reset the refresh value for a full load.")
                              : msg("Repair it, or reset the refresh value for a full load.")
                                    + commandHint("deltadesk-cli verify --repair"));
        return;
    }
    target.warnings << Warning{
        "target-distrusted",
        msg("%1 may lack rows until it has been loaded in full, because %2.").names(target.name).arg(reason)};
    target.fullReason = reason;
    target.owed.logNeedsBalancing = target.logsChanges;
}

} // namespace

void refuseUnrecordedTarget(WarehouseConnection& lake, const TargetLayout& layout)
{
    const auto info = lake.find(layout.place);
    if (info && findColumn(info->columns, runColumn))
        throw Error::failed(
            msg("%1 was loaded by DeltaDesk, but this repository has no record of it: the repository has been "
                "lost or replaced, or another project loads that table.")
                .names(layout.name),
            msg("Bring the repository back, or drop %1 so that it is loaded afresh.").names(layout.name));
}

void inspectLineage(TargetTable& target, Lake& lake, const Checkpoint& checkpoint)
{
    FoundTarget& found = target.found;
    const auto lineages =
        familyLineages(lake, TargetLayout::familyOf(*target.sql, target.place), {true, found.hasLog, found.hasHistory});
    const LakeMarks marks = LakeMarks::of(checkpoint.target);
    bool hasLostSnapshot = false;
    for (std::size_t i = 0; i < lineages.size(); ++i) {
        const Lineage& lineage = lineages.at(i);
        const QString& mark = marks.snapshots.at(i);
        found.snapshots.at(i) = lineage.value(lineage.size() - 1);
        hasLostSnapshot = hasLostSnapshot || (!lineage.isEmpty() && !mark.isEmpty() && !lineage.contains(mark));
    }
    found.isUntouched = marks.snapshots == found.snapshots;
    if (marks.unfinished && marks.unfinished->stage != UnfinishedLoad::Stage::Preparing) {
        if (!lake.isLocked(runLockName(marks.unfinished->run)))
            target.warnings << Warning{
                "load-cut-short",
                msg("The load of run %1 was cut short. Until the next run finishes it, the rows may be ahead of the "
                    "change log, the history and the refresh value.")
                    .arg(marks.unfinished->run)};
        return;
    }
    const bool isAsItWasLeft = !hasLostSnapshot && found.snapshots.front() == marks.snapshots.front();
    if (isAsItWasLeft || marks.snapshots.front().isEmpty())
        return;

    const Row totals = lake.rows(QString("SELECT COUNT(*), MAX(%1) FROM %2").arg(runColumn, target.quoted())).at(0);
    found.isAheadOfRepository = totals[1].integer() > marks.newestRun;
    // An append's rows never change, so they are all there if their number is right.
    const bool isWholeAppend =
        target.append && totals[0].integer() == marks.rows && totals[1].integer() == marks.newestRun;
    if (found.isAheadOfRepository)
        distrust(target, msg("it has rows of a later run than the repository knows"), checkpoint);
    else if (hasLostSnapshot && !isWholeAppend)
        distrust(target, msg("it was rolled back or replaced since its last load"), checkpoint);
}

std::function<void(Checkpoint&)> snapshotForgetter(const TargetTable& target)
{
    return [&target](Checkpoint& interim) {
        if (interim.target.journal.isEmpty())
            return;
        const FoundTarget& found = target.found;
        const bool addsFlag = target.flagsDeletes && !found.hasFlag;
        const bool mayRewrite = !found.exists || !target.owed.widened.empty() || addsFlag;
        LakeMarks marks = LakeMarks::of(interim.target);
        for (std::size_t i = 0; i < found.snapshots.size(); ++i) {
            if (mayRewrite || found.snapshots.at(i).isEmpty())
                marks.snapshots.at(i).clear();
        }
        marks.storeIn(interim.target);
        if (mayRewrite && !target.fullReason.isEmpty()) // What the snapshots had shown must not be forgotten.
            interim.dropPosition();
    };
}

} // namespace dd
