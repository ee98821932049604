#include "models/diff/Sieve.h"

#include "models/db/Batches.h"

namespace dd {

SievedRows sieveRows(const Snapshots& snapshots, const SieveOptions& options)
{
    BucketSums sourceSums;
    BucketSums targetSums;
    const SourceTable& table = snapshots.plan().source;
    const RowHasher hasher = snapshots.plan().hasher(table.loaded);
    const bool byKey = !table.key.empty();
    const auto placeOf = [&](const Row& row, quint64 hash) {
        return byKey ? hasher.ofPart(row, table.keyIndexes()) : hash;
    };

    ReadingAside target(snapshots.warehouse(), snapshots.selectLive(table.loaded), [&](const Row& row) {
        const quint64 hash = hasher.ofRow(row);
        targetSums.add(placeOf(row, hash), hash);
    });

    ValueConverter converter = snapshots.converter();
    const LargeValueDigest largeValues = snapshots.plan().largeValues();
    // A large value that has to be altered gets another stand-in, and only a key leads from that to the value.
    const auto rows =
        snapshots.readWanted(table.loaded, table.definition.isMerge() ? LargeValues::AsDigests : LargeValues::Whole);
    qint64 count = 0;
    std::unordered_map<quint64, qint64> alteredByBucket;
    for (Row row; rows->next(row);) {
        if (options.onSourceRow)
            options.onSourceRow(row);
        const bool isAltered = converter.convert(row);
        largeValues.replaceByDigests(row);
        const quint64 hash = hasher.ofRow(row);
        const quint64 place = placeOf(row, hash);
        sourceSums.add(place, hash);
        if (isAltered)
            ++alteredByBucket[place % BucketSums::most];
        if (++count % 4096 == 0 && options.progress)
            options.progress(count);
    }
    target.finish();
    SievedRows result{{std::move(sourceSums), std::move(targetSums)}};
    for (const auto& [place, altered] : alteredByBucket)
        result.altered += result.buckets.isSuspect(place) ? 0 : altered;
    return result;
}

} // namespace dd
