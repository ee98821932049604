#include "models/target/lake/LakeTarget.h"

#include "models/core/Result.h"
#include "models/core/Wording.h"
#include "models/target/TargetInspection.h"
#include "models/target/TargetSchema.h"
#include "models/target/lake/LakeInspection.h"
#include "models/target/lake/LakeLoad.h"

namespace dd {
namespace {

void compactAndExpire(const LoadContext& context)
{
    Lake& lake = asLake(context.warehouse);
    const RunSettings& settings = context.project.settings;
    const Repository repository(&lake);
    Checkpoint checkpoint = repository.checkpointOf(context.table.checkpointKey()).value();
    LakeMarks marks = LakeMarks::of(checkpoint.target);
    const std::vector<TableName> family = TargetLayout::familyOf(lake.dialect(), context.target.place);
    const auto forEachTable = [&](const std::function<void(const TableName&)>& work) {
        for (std::size_t i = 0; i < marks.snapshots.size(); ++i) {
            if (!marks.snapshots.at(i).isEmpty())
                work(family[i]);
        }
    };

    if (settings.compactEvery && context.began - marks.compactedAt >= settings.compactEvery->length) {
        forEachTable([&](const TableName& table) { lake.compact(table); });
        // The old snapshots may expire.
        marks.snapshots = LakeJournal(lake, context.table).snapshotsOf(membersWith(marks.snapshots));
        marks.compactedAt = context.began;
        marks.storeIn(checkpoint.target);
        Transaction transaction(lake, TransactionKind::Write);
        repository.store(context.table.checkpointKey(), checkpoint);
        transaction.commit();
        context.log.note(msg("its files were compacted."));
    }
    if (settings.keepSnapshots)
        forEachTable([&](const TableName& table) { lake.expireSnapshots(table, *settings.keepSnapshots); });
}

class LakeTarget final : public Target
{
public:
    LakeTarget() : Target({}) {}

    TargetTable inspect(WarehouseConnection* warehouse, const TargetLayout& layout,
                        const std::optional<Checkpoint>& checkpoint, const Sharing& sharing) const override
    {
        if (warehouse && !checkpoint)
            refuseUnrecordedTarget(*warehouse, layout);
        return inspectTarget(warehouse, layout, checkpoint, sharing, [&](TargetTable& target, const Checkpoint& last) {
            inspectLineage(target, asLake(*warehouse), last);
        });
    }

    std::unique_ptr<TargetLoad> beginLoad(const LoadContext& context) const override
    {
        return std::make_unique<LakeLoad>(context);
    }

    std::function<void()> createEmpty(WarehouseConnection& warehouse, const TargetTable& target,
                                      StoredCheckpoint& checkpoint) const override
    {
        TargetSchema(target).prepare(warehouse, checkpoint, snapshotForgetter(target));
        return [] {};
    }

    void maintain(const LoadContext& context, const LoadCounts& counts) const override
    {
        if (counts.inserted + counts.updated + counts.deleted == 0)
            return;
        if (const auto error = errorOf([&] { compactAndExpire(context); }))
            context.log.warn({Warning{"upkeep-failed", msg("The rows are loaded, but the table's files were not "
                                                           "compacted or its old snapshots not removed. %1")
                                                           .arg(error->message())}});
    }

    std::optional<qint64> recover(WarehouseConnection& warehouse, const TableDefinition& table,
                                  Recovery recovery) const override
    {
        if (!Repository(&warehouse).id())
            return std::nullopt;
        try {
            const auto half = recovery == Recovery::Finish ? LakeJournal::Half::Finish : LakeJournal::Half::Drop;
            return LakeJournal(asLake(warehouse), table).recover(half);
        } catch (Error& error) {
            error.cause = msg("Its last load was cut short, and cannot be finished: %1").arg(error.cause);
            if (error.kind == Error::Kind::Failed)
                error.advice = msg("Fix that and run again, or reset the refresh value for a full load.");
            throw;
        }
    }

    std::vector<OpenLoad> openLoads(WarehouseConnection& warehouse) const override
    {
        std::vector<OpenLoad> loads;
        const Repository repository(&warehouse);
        if (!repository.id())
            return loads;
        const QString select =
            QString("SELECT TARGET_KEY FROM %1 WHERE SETTINGS LIKE ?").arg(Repository::checkpointTable);
        for (const Row& row : warehouse.repository().rows(select, {QString("%\"unfinished\":%")})) {
            const Checkpoint checkpoint = repository.checkpointOf(row[0].text()).value_or(Checkpoint());
            if (const auto load = LakeMarks::of(checkpoint.target).unfinished)
                loads.push_back({{.target = row[0].text()}, load->run});
        }
        return loads;
    }

    bool wasRolledBack(WarehouseConnection& warehouse, const TableName& place, const TargetState& state) const override
    {
        const QString snapshot = LakeMarks::of(state).snapshots.front();
        return !snapshot.isEmpty() && !familyLineages(asLake(warehouse), {place}, {true}).front().contains(snapshot);
    }

    void checkWarehouse(WarehouseConnection& warehouse) const override { asLake(warehouse).tryStaging(); }

    QString upkeepTip(const Project& project) const override
    {
        if (project.settings.compactEvery || project.settings.keepSnapshots)
            return {};
        return tr("Each load adds files and a snapshot to its table. Unless another tool maintains the lake, set "
                  "compact=1d and keep-snapshots=7d.");
    }
};

} // namespace

const Target& lakeTarget()
{
    static const LakeTarget target;
    return target;
}

} // namespace dd
