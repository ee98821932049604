#pragma once

#include "models/admin/RowMentions.h"
#include "models/verify/RowSearch.h"

namespace dd {

/// One row in all its versions, as a target and the tables beside it have them.
class StoredRow
{
public:
    /// Throws if the terms find several rows, or name a column that the target lacks. All arguments but `terms` must
    /// outlive it.
    StoredRow(const Project& project, const ValueHolder& holder, const SourceTable& table,
              const std::vector<TraceTerm>& terms, WarehouseConnection& warehouse);

    const ValueHolder& holder() const { return m_holder; }
    /// Empty if the target has no key, or if neither the terms nor a stored row tell it.
    const std::vector<TraceTerm>& key() const { return m_key; }

    /// Whether any of the tables has it.
    bool isFound() const;
    void addTo(RowMentions& mentions) const;
    /// Each value that it has in `column`, with the number of its rows that have that value.
    std::vector<Row> countIn(const TableInfo& rows, const QString& column) const;
    /// Returns the number of rows.
    qint64 deleteFrom(const TableInfo& rows) const;
    /// Call it afterwards.
    bool leavesOtherRows() const;

private:
    /// For the rows that have these values. Nothing if the table lacks one of their columns.
    std::optional<Query> conditionOn(const TableInfo& rows, const std::vector<TraceTerm>& terms) const;
    /// A query that ends with WHERE. NULL stands for a column that the table lacks.
    QString selectOf(const TableInfo& rows, const Columns& columns) const;
    /// Its different rows with these values.
    std::vector<Row> select(const TableInfo& rows, const Columns& columns, const std::vector<TraceTerm>& terms,
                            qint64 most) const;
    const Column* columnIn(const TableInfo& rows, const QString& name) const;
    void respellTerms();
    void findKey();
    const std::vector<TraceTerm>& identity() const { return m_key.empty() ? m_terms : m_key; }

    const ValueHolder& m_holder;
    const SourceTable& m_table;
    std::vector<TraceTerm> m_terms;
    WarehouseConnection& m_warehouse;
    Checkpoint m_checkpoint;
    QStringList m_keyColumns;
    std::vector<TableInfo> m_tables; ///< The target first.
    std::vector<TraceTerm> m_key;
};

} // namespace dd
