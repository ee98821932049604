#pragma once

#include "models/target/KeyIndex.h"

namespace dd {

/// The indexes that a definition asks for on its target, beside the key's. Their names tell them from anyone else's.
class DeclaredIndexes
{
public:
    /// `warehouse` must outlive it. `table` exists, and is spelt as the catalogue has it.
    DeclaredIndexes(WarehouseConnection& warehouse, TableName table) : m_warehouse(warehouse), m_table(std::move(table))
    {
    }

    /// Throws if one of `wanted` has a column that is not among `columns`.
    static std::vector<KeyIndex> on(const TableName& table, const Columns& columns,
                                    const std::vector<QStringList>& wanted);

    /// Builds those of `wanted` that are missing, and drops the others. `space` is the preference.
    void reconcile(const std::vector<QStringList>& wanted, const QString& space) const;
    void dropAll() const { reconcile({}, {}); }

private:
    WarehouseConnection& m_warehouse;
    TableName m_table;
};

} // namespace dd
