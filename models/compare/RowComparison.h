#pragma once

#include "models/db/Dialect.h"
#include "models/db/SourceDialect.h"

// The one rule for "the same row", as SQL. The merge, the capture and the preview all take it from here.

namespace dd {

/// The conditions joined by AND, in groups: SQL parsers limit the depth of an expression, which a flat chain over a
/// wide table would exceed.
QString allOf(const QStringList& conditions);

/// True where the rows `a` and `b` have the same key, byte for byte. An index on either side can serve it.
QString sameKey(const Dialect& sql, const Columns& key, const QString& a, const QString& b);

/// True where they are equal in all of `columns`: the same bytes, or both NULL.
QString sameValues(const Dialect& sql, const Columns& columns, const QString& a, const QString& b);

/// Finds the columns in which two rows differ. The database answers with a bit for each.
class DifferingColumns
{
public:
    /// A column that `inB` lacks counts as NULL in `b`. A large value in `b` is the same as its stand-in in `a`.
    DifferingColumns(const Dialect& sql, const Columns& columns, const QString& a, const QString& b,
                     const Columns& inB);

    QString selectList() const { return m_items.join(", "); }
    /// How many items that has.
    std::size_t width() const { return m_items.size(); }
    /// The indexes of the columns that differ, from the values of those items.
    static std::vector<std::size_t> in(std::span<const Value> answer);

private:
    QStringList m_items;
};

/// True where a column of the key is NULL, so that the row can match no other.
QString anyNull(const Dialect& sql, const Columns& key);

/// A list for GROUP BY that tells keys apart by their bytes.
QString exactGrouping(const Dialect& sql, const Columns& key, const QString& alias);

} // namespace dd
