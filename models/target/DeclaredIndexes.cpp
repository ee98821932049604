#include "models/target/DeclaredIndexes.h"

namespace dd {

std::vector<KeyIndex> DeclaredIndexes::on(const TableName& table, const Columns& columns,
                                          const std::vector<QStringList>& wanted)
{
    std::vector<KeyIndex> indexes;
    for (const QStringList& names : wanted) {
        KeyIndex& index = indexes.emplace_back(KeyIndex{.table = table, .unique = false, .isDeclared = true});
        for (const QString& name : names) {
            const Column* column = findColumn(columns, name);
            if (!column)
                throw Error::failed(msg("The target has no column %1 to index.").names(name),
                                    adviceOnColumns(namesOf(columns), name));
            index.key.push_back(*column);
        }
    }
    return indexes;
}

void DeclaredIndexes::reconcile(const std::vector<QStringList>& wanted, const QString& space) const
{
    const WarehouseDialect& sql = m_warehouse.dialect();
    if (!sql.traits.capabilities.hasIndexes)
        return;
    std::vector<KeyIndex> missing = on(m_table, m_warehouse.find(m_table).value_or(TableInfo()).columns, wanted);
    for (const Row& row : m_warehouse.rows(sql.indexesQuery(), {m_table.schema, m_table.name})) {
        const QString name = row[0].text();
        const bool isWanted =
            std::erase_if(missing, [&](const KeyIndex& index) { return index.name(sql) == name; }) > 0;
        if (!isWanted && name.startsWith(KeyIndex::declaredPrefix, Qt::CaseInsensitive))
            m_warehouse.execute(sql.dropIndex(name, m_table));
    }
    for (const KeyIndex& index : missing)
        index.create(m_warehouse, space);
}

} // namespace dd
