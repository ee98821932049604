#include "models/diff/FullLoadDiff.h"

#include "models/db/Batches.h"
#include "models/target/TargetSchema.h"

namespace dd {

ChecksumDiff diffOfRows(const TablePlan& plan)
{
    return ChecksumDiff(plan.hasher(plan.source.loaded), plan.source.keyIndexes(), plan.largeValues());
}

bool targetHasChecksum(const TablePlan& plan, WarehouseConnection& warehouse, const RowsChecksum& expected)
{
    TargetTable target = plan.target;
    target.found = {.exists = true,
                    .columns = target.stored,
                    .rules = target.rules,
                    .hasFlag = target.found.hasFlag || target.flagsDeletes};
    target.unshared.reset();

    const RowHasher hasher = plan.hasher(plan.source.loaded);
    RowsChecksum checksum;
    constexpr std::size_t rowsInBatch = 4096;
    forEachBatch(*warehouse.stream(target.selectLive(plan.source.loaded, LargeValues::AsDigests)), rowsInBatch,
                 [&](std::span<Row> rows) {
                     for (const Row& row : rows)
                         checksum.add(hasher.ofRow(row));
                 });
    return checksum == expected;
}

bool FullLoadDiff::suits(const TablePlan& plan)
{
    const TargetTable& target = plan.target;
    // A suspect key is read from the target and written back to the warehouse, which must not change it.
    const auto travelsUnchanged = [&](const Column& column) {
        using enum ColumnType::Family;
        const ColumnType stored = target.sql->stored(column.type);
        return stored.family != Float && (stored.family != Other || stored.size > 0);
    };
    // A history outlives its target, so what the one has says nothing of the other.
    const bool isPlainMerge = !target.append && !target.history && !target.keysMayCollide();
    const bool holdsWhatItSeemsTo = target.doubt.isEmpty() && target.fullReason.isEmpty();
    return plan.window.isFull() && plan.targetKind().capabilities.takesNarrowedLoads && isPlainMerge
           && target.comparable() && TargetSchema(target).isUpToDate() && holdsWhatItSeemsTo
           && std::ranges::all_of(target.key, travelsUnchanged);
}

FullLoadDiff::FullLoadDiff(const TablePlan& plan, WarehouseConnection& warehouse,
                           const std::function<void(const ChecksumDiff::TakeRow&)>& readSource)
    : m_plan(plan), m_warehouse(warehouse), m_diff(diffOfRows(plan))
{
    const QString select = plan.target.selectLive(plan.source.loaded, LargeValues::AsDigests);
    m_diff.compare({.readSource = readSource, .openTarget = [&] { return warehouse.stream(select); }});
}

RowSpool FullLoadDiff::suspectKeys() const
{
    const Columns& key = m_plan.source.key;
    const RowHasher hasher = m_plan.hasher(key);
    RowSpool suspects(key.size());
    forEachRow(m_warehouse.stream(m_plan.target.selectLive(key, LargeValues::Whole)), [&](const Row& row) {
        if (m_diff.isSuspect(hasher.ofRow(row)))
            suspects.add(row);
    });
    return suspects;
}

} // namespace dd
