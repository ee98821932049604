#include "models/compare/Buckets.h"

#include <algorithm>
#include <bit>

namespace dd {

Buckets::Buckets(qint64 count)
    : m_source(std::bit_ceil(std::size_t(std::clamp<qint64>(count, 1024, most)))), m_target(m_source.size())
{
}

qint64 Buckets::rowsInTarget(bool suspect) const
{
    qint64 rows = 0;
    for (std::size_t i = 0; i < m_target.size(); ++i)
        rows += isSuspect(i) == suspect ? m_target[i].rows : 0;
    return rows;
}

} // namespace dd
