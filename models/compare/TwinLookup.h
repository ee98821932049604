#pragma once

#include "models/compare/BatchLookup.h"
#include "models/db/Endpoint.h"

namespace dd {

/// A BatchLookup that takes a second connection once it has met many rows, as each keeps only one of the database's
/// cores busy. So its rows are not looked up in one snapshot.
class TwinLookup
{
public:
    /// `connection` is one to `warehouse`. Both must outlive it.
    TwinLookup(const Endpoint& warehouse, WarehouseConnection& connection, const BatchLookup::Query& query);

    std::size_t batchSize() const { return 2 * m_first.batchSize(); }
    std::vector<std::optional<Row>> find(std::span<const Row> rows);

private:
    void openSecond();

    const Endpoint& m_warehouse;
    Cancellation m_cancellation;
    BatchLookup::Query m_query;
    BatchLookup m_first;
    std::size_t m_rowsMet = 0;
    std::unique_ptr<WarehouseConnection> m_secondConnection;
    std::optional<BatchLookup> m_second;
};

} // namespace dd
