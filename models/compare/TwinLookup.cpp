#include "models/compare/TwinLookup.h"

#include "models/core/Result.h"

#include <future>

namespace dd {

TwinLookup::TwinLookup(const Endpoint& warehouse, WarehouseConnection& connection, const BatchLookup::Query& query)
    : m_warehouse(warehouse), m_cancellation(connection.cancellation()), m_query(query), m_first(connection, query)
{
}

void TwinLookup::openSecond()
{
    if (m_warehouse.driver->isExclusive
        || m_warehouse.driver->capabilities().isCluster) // These use all their cores anyway.
        return;
    errorOf([this] { // One connection will do.
        m_secondConnection = m_warehouse.openWarehouse(Access::Read, m_cancellation);
        m_second.emplace(*m_secondConnection, m_query);
    });
}

std::vector<std::optional<Row>> TwinLookup::find(std::span<const Row> rows)
{
    constexpr std::size_t many = 6000;
    if (const std::size_t before = std::exchange(m_rowsMet, m_rowsMet + rows.size());
        before < many && m_rowsMet >= many)
        openSecond();
    if (rows.size() <= m_first.batchSize() / 2)
        return m_first.find(rows);
    const std::size_t half = rows.size() / 2;
    BatchLookup& other = m_second ? *m_second : m_first;
    auto rest = std::async(m_second ? std::launch::async : std::launch::deferred,
                           [&] { return other.find(rows.subspan(half)); });
    std::vector<std::optional<Row>> found = m_first.find(rows.first(half));
    std::ranges::move(rest.get(), std::back_inserter(found));
    return found;
}

} // namespace dd
