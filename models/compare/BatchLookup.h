#pragma once

#include "models/db/ValueConverter.h"
#include "models/db/WarehouseConnection.h"

#include <span>

namespace dd {

/// Matches rows from elsewhere against a table, many to a statement. It needs only read rights.
class BatchLookup
{
public:
    /// `table` is SQL for a table with the alias `t`. The rows given to find() have `columns` and the alias `k`.
    /// `results` is a select list over both, evaluated where `match` holds.
    struct Query {
        QString table;
        Columns columns;
        QString match;
        QString results;
        SourceZone zone;
        Columns key; ///< Among `columns`.
    };

    BatchLookup(WarehouseConnection& connection, Query query);

    /// How many rows find() takes at once.
    std::size_t batchSize() const { return m_batchSize; }

    /// For each row, its results; or nothing unless exactly one row matches. A row may have further values after
    /// `columns`, which are ignored.
    std::vector<std::optional<Row>> find(std::span<const Row> rows);

private:
    void findTogether(std::span<const Row> rows, std::span<std::optional<Row>> found);

    WarehouseConnection& m_connection;
    Query m_query;
    ValueConverter m_converter;
    std::size_t m_batchSize;
    Row m_values;
};

} // namespace dd
