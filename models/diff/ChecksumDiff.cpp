#include "models/diff/ChecksumDiff.h"

#include "models/db/Batches.h"

namespace dd {

RowFingerprint ChecksumDiff::fingerprintOf(const Row& row) const
{
    const quint64 content = m_hasher.ofRow(row);
    return {m_identityIndexes.empty() ? content : m_hasher.ofPart(row, m_identityIndexes), content};
}

RowFingerprint ChecksumDiff::fingerprintOfWhole(Row& row) const
{
    if (m_largeValues && m_largeValues->mayConcern(row))
        return fingerprintOf(m_largeValues->copyWithDigests(row));
    return fingerprintOf(row);
}

void ChecksumDiff::compare(const Sides& sides)
{
    BucketSums sourceSums;
    BucketSums targetSums;
    const auto add = [&](BucketSums& sums, const Row& row) {
        const RowFingerprint fingerprint = fingerprintOf(row);
        if (!sides.isIgnored || !sides.isIgnored(fingerprint.identity))
            sums.add(fingerprint.identity, fingerprint.content);
    };
    ReadingAside target(sides.openTarget, [&](const Row& row) { add(targetSums, row); });
    sides.readSource([&](Row& row) {
        if (m_largeValues)
            m_largeValues->replaceByDigests(row);
        add(sourceSums, row);
    });
    target.finish();
    m_checksumOfSource = sourceSums.checksum();
    m_buckets.emplace(std::move(sourceSums), std::move(targetSums));
}

} // namespace dd
