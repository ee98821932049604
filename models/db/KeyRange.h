#pragma once

#include "models/db/SourceDialect.h"

namespace dd {

/// Rows that lie side by side in an index: they agree in its first columns, and are within bounds in the next. Every
/// database finds just those by the index, however skewed it is. The default is all rows.
struct KeyRange {
    static KeyRange fromJson(const QString& text);
    QString toJson() const;

    /// True for its rows. `index` is the columns of the index.
    QString condition(const SourceDialect& sql, const Columns& index, const QString& alias) const;

    // Each of these gives ranges that have every one of its rows once, if `value` is within its bounds.
    /// Those below `value`, and the others.
    std::vector<KeyRange> cutBefore(const Value& value) const;
    /// Those below it, those that have it, and those above it. The next column can cut the second further.
    std::vector<KeyRange> cutAround(const Value& value) const;

    Row fixed; ///< The values of the first columns. NULL is one like any other.
    // NULL where it is open. Only a range that is open at both ends has the rows without a value.
    Value lower;
    Value upper;          ///< The first that is outside.
    bool hasLower = true; ///< `lower` itself is inside.
};

} // namespace dd
