#include "models/audit/Sieve.h"

#include <QScopeGuard>
#include <bit>
#include <future>

namespace dd {

Sieve::Sieve(const Snapshots& snapshots, const SieveOptions& options)
{
    constexpr qint64 mostBuckets = 1 << 18;
    const std::size_t buckets = std::bit_ceil(
        std::size_t(std::clamp<qint64>(4 * options.expectedRows.value_or(mostBuckets), 1024, mostBuckets)));
    m_source.resize(buckets);
    m_target.resize(buckets);

    const SourceTable& table = snapshots.plan().source;
    const RowHasher hasher = snapshots.hasher(table.loaded);
    const bool byKey = table.definition.isMerge();
    const auto add = [&](std::vector<Bucket>& side, const Row& row) {
        const quint64 hash = hasher.ofRow(row);
        Bucket& bucket = side[bucketOf(byKey ? hasher.ofPart(row, table.keyIndexes()) : hash)];
        bucket.sum += hash;
        ++bucket.rows;
    };

    std::atomic_bool abandoned = false;
    auto reading = std::async(std::launch::async, [&] {
        const auto rows = snapshots.warehouse().stream(snapshots.selectLive(table.loaded));
        for (Row row; !abandoned && rows->next(row);)
            add(m_target, row);
    });
    const auto abandon = qScopeGuard([&] { abandoned = true; });

    RowFitter fitter = snapshots.fitter();
    const Abridger abridger = snapshots.abridger();
    const auto rows = snapshots.readWanted(table.loaded);
    qint64 count = 0;
    for (Row row; rows->next(row);) {
        if (options.onSourceRow)
            options.onSourceRow(row);
        fitter.fit(row);
        abridger.abridge(row);
        add(m_source, row);
        if (++count % 4096 == 0 && options.progress)
            options.progress(count);
    }
    reading.get();

    for (std::size_t i = 0; i < buckets; ++i)
        (isSuspect(i) ? m_suspects : m_cleared) += m_target[i].rows;
}

} // namespace dd
