#pragma once

#include "models/db/TemporaryTable.h"
#include "models/target/TargetTable.h"

namespace dd {

/// Rows that are removed from a table which has no key to find them by, such as an append's target.
class UnwantedRows
{
public:
    /// The first two must outlive it. A row is known by `columns`, of which `anchor` tells rows apart best.
    UnwantedRows(WarehouseConnection& warehouse, const TargetTable& target, Columns columns, Column anchor)
        : m_target(target), m_columns(std::move(columns)), m_anchor(std::move(anchor)),
          m_rows(warehouse, "W_ETL_UNWANTED", m_columns)
    {
    }

    std::unique_ptr<BulkWriter> writer() const { return m_rows.writer(); }
    /// Once they are written, and outside any transaction.
    void seal() const;
    /// Has `remove` delete every copy of each from the target, by a condition, and count them. Throws unless there are
    /// as many as expected.
    void drop(qint64 expectedCopies, const std::function<qint64(const QString&)>& remove) const;

private:
    const TargetTable& m_target;
    Columns m_columns;
    Column m_anchor;
    TemporaryTable m_rows;
};

/// For unwanted rows that stand for another number of rows than they should.
Error indistinctRowsError();

} // namespace dd
