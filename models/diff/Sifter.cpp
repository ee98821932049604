#include "models/diff/Sifter.h"

#include "models/db/Batches.h"
#include "models/target/TargetSchema.h"

namespace dd {
namespace {

class SuspectKeys final : public RowStream
{
public:
    SuspectKeys(std::unique_ptr<RowStream> keys, const RowHasher& hasher, const Buckets& buckets)
        : m_keys(std::move(keys)), m_hasher(hasher), m_buckets(buckets)
    {
    }

    bool next(Row& key) override
    {
        while (m_keys->next(key)) {
            if (m_buckets.isSuspect(m_hasher.ofRow(key)))
                return true;
        }
        return false;
    }

private:
    std::unique_ptr<RowStream> m_keys;
    const RowHasher& m_hasher;
    const Buckets& m_buckets;
};

} // namespace

bool Sifter::suits(const TablePlan& plan)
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
    return isPlainMerge && target.comparable() && TargetSchema(target).isUpToDate() && holdsWhatItSeemsTo
           && std::ranges::all_of(target.key, travelsUnchanged);
}

Sifter::Sifter(const TablePlan& plan, WarehouseConnection& warehouse)
    : m_plan(plan), m_warehouse(warehouse), m_rowHasher(plan.hasher(plan.source.loaded)),
      m_keyHasher(plan.hasher(plan.source.key))
{
}

void Sifter::compare(const std::function<void(const Take&)>& readSource)
{
    BucketSums sourceSums;
    BucketSums targetSums;
    const auto adderTo = [this](BucketSums& sums) {
        return [this, &sums](const Row& row) { sums.add(placeOf(row), m_rowHasher.ofRow(row)); };
    };
    ReadingAside target(m_warehouse, m_plan.target.selectLive(m_plan.source.loaded, LargeValues::AsDigests),
                        adderTo(targetSums));
    readSource(adderTo(sourceSums));
    target.finish();
    m_checksumOfSource = sourceSums.checksum();
    m_buckets.emplace(std::move(sourceSums), std::move(targetSums));
}

std::unique_ptr<RowStream> Sifter::readSuspectKeys() const
{
    return std::make_unique<SuspectKeys>(
        m_warehouse.stream(m_plan.target.selectLive(m_plan.source.key, LargeValues::Whole)), m_keyHasher,
        m_buckets.value());
}

} // namespace dd
