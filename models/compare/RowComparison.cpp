#include "models/compare/RowComparison.h"

#include <bit>

namespace dd {
namespace {

/// So that their sum fits a plain INTEGER.
constexpr std::size_t bitsPerItem = 30;

} // namespace

QString allOf(const QStringList& conditions)
{
    if (conditions.size() <= 32)
        return conditions.isEmpty() ? "1 = 1" : conditions.join(" AND ");
    const qsizetype half = conditions.size() / 2;
    return QString("(%1) AND (%2)").arg(allOf(conditions.first(half)), allOf(conditions.sliced(half)));
}

QString sameKey(const Dialect& sql, const Columns& key, const QString& a, const QString& b)
{
    QStringList conditions;
    for (const Column& column : key) {
        const QString left = sql.column(a, column.name);
        const QString right = sql.column(b, column.name);
        // The first follows the column's collation, as its index does; the second is exact.
        conditions << left + " = " + right << sql.exact(left, column.type) + " = " + sql.exact(right, column.type);
    }
    conditions.removeDuplicates();
    return allOf(conditions);
}

QString sameValues(const Dialect& sql, const Columns& columns, const QString& a, const QString& b)
{
    QStringList conditions;
    for (const Column& column : columns)
        conditions << sql.identical(sql.column(a, column.name), sql.column(b, column.name), column.type);
    return allOf(conditions);
}

DifferingColumns::DifferingColumns(const Dialect& sql, const Columns& columns, const QString& a, const QString& b,
                                   const Columns& inB)
    : m_items(qsizetype(columns.size() / bitsPerItem + 1), "0")
{
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Column& column = columns[i];
        const QString left = sql.column(a, column.name);
        const QString same = hasExactly(inB, column.name) ? sql.identicalOrStandIn(
                                 left, sql.column(b, column.name), column.type, findColumn(inB, column.name)->type)
                                                          : '(' + left + " IS NULL)";
        m_items[qsizetype(i / bitsPerItem)] +=
            QString(" + CASE WHEN %1 THEN 0 ELSE %2 END").arg(same, QString::number(1 << i % bitsPerItem));
    }
}

std::vector<std::size_t> DifferingColumns::in(std::span<const Value> answer)
{
    std::vector<std::size_t> indexes;
    for (std::size_t item = 0; item < answer.size(); ++item) {
        for (auto bits = quint64(answer[item].integer()); bits != 0; bits &= bits - 1)
            indexes.push_back(item * bitsPerItem + std::countr_zero(bits));
    }
    return indexes;
}

QString anyNull(const Dialect& sql, const Columns& key)
{
    QStringList conditions;
    for (const Column& column : key)
        conditions << sql.quote(column.name) + " IS NULL";
    return conditions.join(" OR ");
}

QString exactGrouping(const Dialect& sql, const Columns& key, const QString& alias)
{
    QStringList items;
    for (const Column& column : key)
        items << sql.column(alias, column.name) << sql.exact(sql.column(alias, column.name), column.type);
    items.removeDuplicates();
    return items.join(", ");
}

} // namespace dd
