#include "models/target/lake/LakeUpkeep.h"

#include "models/core/Result.h"
#include "models/target/lake/LakeJournal.h"

namespace dd {

namespace {

void compactAndExpire(Lake& lake, const Transfer& transfer)
{
    const RunSettings& settings = transfer.project.settings;
    const QString part = transfer.plan.definition().checkpointKey();
    const Repository repository(&lake);
    Checkpoint checkpoint = repository.checkpointOf(part).value();
    LakeMarks& marks = checkpoint.lake.value();
    const std::vector<TableName> family = TargetLayout::familyOf(lake.dialect(), transfer.plan.target.place);
    const auto forEachTable = [&](const std::function<void(const TableName&)>& work) {
        for (std::size_t i = 0; i < marks.snapshots.size(); ++i) {
            if (!marks.snapshots.at(i).isEmpty())
                work(family[i]);
        }
    };

    if (settings.compactEvery && transfer.began - marks.compactedAt >= settings.compactEvery->length) {
        forEachTable([&](const TableName& table) { lake.compact(table); });
        marks.snapshots =
            LakeJournal(lake, transfer.plan.definition()).snapshotsOf(marks.snapshots); // The old ones may expire.
        marks.compactedAt = transfer.began;
        Transaction transaction(lake, TransactionKind::Write);
        repository.store(part, checkpoint);
        transaction.commit();
        transfer.progress.note(tr("its files were compacted."));
    }
    if (settings.keepSnapshots)
        forEachTable([&](const TableName& table) { lake.expireSnapshots(table, *settings.keepSnapshots); });
}

} // namespace

void tidyLakeTarget(const Transfer& transfer)
{
    Lake* lake = transfer.warehouse().lake();
    const LoadCounts& counts = transfer.progress.report.counts;
    if (!lake || counts.inserted + counts.updated + counts.deleted == 0)
        return;
    if (const auto error = errorOf([&] { compactAndExpire(*lake, transfer); }))
        transfer.progress.warn(
            {tr("The rows are loaded, but the table's files were not tidied. %1").arg(error->text())});
}

} // namespace dd
