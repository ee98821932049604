#include "models/transfer/Sifter.h"

#include "models/db/Batches.h"
#include "models/load/TargetSchema.h"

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

bool Sifter::suits(const TablePlan& plan, By by)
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
    const bool holdsWhatItSeemsTo = by == By::Keys || (target.doubt.isEmpty() && target.fullReason.isEmpty());
    return isPlainMerge && target.comparable() && TargetSchema(target).isUpToDate() && holdsWhatItSeemsTo
           && std::ranges::all_of(target.key, travelsUnchanged);
}

Sifter::Sifter(By by, const TablePlan& plan, WarehouseConnection& warehouse)
    : m_by(by), m_plan(plan), m_warehouse(warehouse), m_rowHasher(plan.hasher(plan.source.loaded)),
      m_keyHasher(plan.hasher(plan.source.key))
{
}

void Sifter::vouchFor(const Row& key)
{
    constexpr std::size_t most = 250'000; // Any more only make suspects.
    if (m_vouchedFor.size() < most)
        m_vouchedFor.insert(m_keyHasher.ofRow(key));
}

quint64 Sifter::placeOf(const Row& values) const
{
    return m_by == By::Keys ? m_keyHasher.ofRow(values) : m_rowHasher.ofPart(values, m_plan.source.keyIndexes());
}

QString Sifter::selectLive(const Columns& columns) const
{
    const TargetTable& target = m_plan.target;
    return QString("SELECT %1 FROM %2 t WHERE %3")
        .arg(target.selectList(columns, LargeValues::Abridged), target.asSource(), target.isLive("t"));
}

void Sifter::compare(const std::function<void(const Take&)>& readSource)
{
    BucketSums sourceSums(m_by == By::Rows ? BucketSums::most : BucketSums::most / 8);
    BucketSums targetSums = sourceSums;
    const auto adderTo = [this](BucketSums& sums) {
        return [this, &sums](const Row& values) {
            if (const quint64 place = placeOf(values); !m_vouchedFor.contains(place))
                sums.add(place, m_by == By::Keys ? place : m_rowHasher.ofRow(values));
        };
    };
    ReadingAside target(m_warehouse, selectLive(m_by == By::Keys ? m_plan.source.key : m_plan.source.loaded),
                        adderTo(targetSums));
    readSource(adderTo(sourceSums));
    target.finish();
    m_buckets.emplace(std::move(sourceSums), std::move(targetSums));
}

std::unique_ptr<RowStream> Sifter::readSuspectKeys() const
{
    return std::make_unique<SuspectKeys>(m_warehouse.stream(selectLive(m_plan.source.key)), m_keyHasher,
                                         m_buckets.value());
}

} // namespace dd
