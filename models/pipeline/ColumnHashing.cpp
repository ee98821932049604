#include "models/pipeline/ColumnHashing.h"

namespace dd {

std::unique_ptr<RowStream> withHashes(const SourceTable& table, std::unique_ptr<RowStream> rows, const Columns& columns)
{
    if (std::ranges::none_of(columns, ValueHasher::isHashed))
        return rows;
    return table.hasher.value().hashing(std::move(rows), columns, table.inSource(columns));
}

std::unique_ptr<RowStream> readWithHashes(const SourceTable& table, SourceConnection& source, const QString& select,
                                          const Columns& columns, const Row& values)
{
    return withHashes(table, source.stream(select, values), columns);
}

std::unique_ptr<RowStream> readKeysWithHashes(const SourceTable& table, SourceConnection& source,
                                              const QString& condition)
{
    const QString select =
        QString("SELECT %1 FROM %2 WHERE %3").arg(table.selectList(table.key, "b"), table.filtered("b"), condition);
    return readWithHashes(table, source, select, table.key);
}

} // namespace dd
