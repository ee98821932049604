#include "models/diff/Buckets.h"

#include <algorithm>
#include <bit>

namespace dd {

void BucketSums::addWaiting(std::size_t buckets)
{
    if (m_buckets.empty())
        m_buckets.resize(buckets);
    const std::size_t mask = m_buckets.size() - 1;
    for (const Entry& entry : m_waiting) {
        m_buckets[entry.place & mask].add(entry.hash);
        m_places.add(entry.place);
    }
    m_waiting.clear();
}

Buckets::Buckets(BucketSums source, BucketSums target)
{
    auto buckets = std::size_t(BucketSums::most);
    if (source.m_buckets.empty() && target.m_buckets.empty())
        buckets = std::min(buckets, std::bit_ceil(4 * (source.m_waiting.size() + target.m_waiting.size())));
    source.addWaiting(buckets);
    target.addWaiting(buckets);
    m_agreeOnPlaces = source.m_places == target.m_places;
    for (std::size_t i = 0; i < target.m_buckets.size(); ++i) {
        const bool differs = source.m_buckets.at(i) != target.m_buckets[i];
        m_suspects.push_back(differs);
        m_isClear = m_isClear && !differs;
        (differs ? m_suspectsInTarget : m_cleared) += target.m_buckets[i].rows;
    }
}

} // namespace dd
