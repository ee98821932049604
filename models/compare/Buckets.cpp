#include "models/compare/Buckets.h"

#include <algorithm>
#include <bit>

namespace dd {

BucketSums::BucketSums(qint64 count) : m_buckets(std::bit_ceil(std::size_t(std::clamp<qint64>(count, 1024, most)))) {}

void BucketSums::addWaiting()
{
    const std::size_t mask = m_buckets.size() - 1;
    for (const Entry& entry : m_waiting) {
        m_buckets[entry.place & mask].add(entry.hash);
        m_places.add(entry.place);
    }
    m_waiting.clear();
}

Buckets::Buckets(BucketSums source, BucketSums target)
{
    source.addWaiting();
    target.addWaiting();
    m_agreeOnPlaces = source.m_places == target.m_places;
    for (std::size_t i = 0; i < target.m_buckets.size(); ++i) {
        const bool differs = source.m_buckets.at(i) != target.m_buckets[i];
        m_suspects.push_back(differs);
        m_isClear = m_isClear && !differs;
        (differs ? m_suspectsInTarget : m_cleared) += target.m_buckets[i].rows;
    }
}

} // namespace dd
