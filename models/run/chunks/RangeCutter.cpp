#include "models/run/chunks/RangeCutter.h"

namespace dd {

Columns RangeCutter::indexOf(const SourceTable& table)
{
    if (!table.sql->capture.readsKeyRanges || table.info.isView || table.info.hasChildren)
        return {};
    // The ledger keeps the ends of ranges in the warehouse, so no column will do that is kept from there. And two rows
    // with one key must meet in one range.
    const auto willDo = [&](const QString& name) {
        const Column* column = findColumn(table.loaded, name);
        return column && !ValueHasher::isHashed(*column)
               && (!table.definition.isMerge() || findColumn(table.key, name));
    };
    for (const UniqueKey& unique : table.info.uniqueKeys) {
        if (!std::ranges::all_of(unique.columns, willDo))
            continue;
        Columns columns;
        for (const QString& name : unique.columns)
            columns.push_back(*findColumn(table.info.columns, name));
        return columns;
    }
    return {};
}

std::vector<KeyRange> RangeCutter::cut(const KeyRange& range) const
{
    if (range.fixed.size() == m_index.size())
        return {};
    // The value that is found may have no constant, or be gone by the next statement. Then an earlier one serves.
    for (qint64 rows = m_mostRows; rows > 0; rows = rows * 3 / 4) {
        const std::optional<Value> value = valueAfter(rows, range);
        if (!value)
            return {};
        // Only a constant that equals a row's value is sure to lie within the bounds, as the source compares.
        if (m_table.sql->keyConstant(*value, columnOf(range).type).isEmpty() || !hasRow(range, "=", *value))
            continue;
        return hasRow(range, "<", *value) ? range.cutBefore(*value) : range.cutAround(*value);
    }
    return {};
}

/// In the column that the range is bounded by.
std::optional<Value> RangeCutter::valueAfter(qint64 rows, const KeyRange& range) const
{
    const Column& column = columnOf(range);
    const QString name = m_table.sql->column("b", column.name);
    const QString select =
        QString("SELECT %1 FROM %2 WHERE %3 AND %4 IS NOT NULL ORDER BY %4 LIMIT 1 OFFSET %5")
            .arg(name, m_table.sql->table(m_table.info.place) + " b", condition(range), name, QString::number(rows));
    const auto row = m_source.firstRow(QString("SELECT %1 FROM (%2) b").arg(m_table.selectList({column}, "b"), select));
    return row ? std::optional(row->front()) : std::nullopt;
}

bool RangeCutter::hasRow(const KeyRange& range, const char* sign, const Value& value) const
{
    const SourceDialect& sql = *m_table.sql;
    const Column& column = columnOf(range);
    // The order keeps a planner to the index.
    return m_source
        .firstRow(QString("SELECT 1 FROM %1 b WHERE %2 AND %3 %4 %5 ORDER BY %3 LIMIT 1")
                      .arg(sql.table(m_table.info.place), condition(range), sql.column("b", column.name), sign,
                           sql.keyConstant(value, column.type)))
        .has_value();
}

} // namespace dd
