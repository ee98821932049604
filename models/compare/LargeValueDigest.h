#pragma once

#include "models/compare/RowHasher.h"
#include "models/db/Dialect.h"
#include "models/window/SourceZone.h"

namespace dd {

/// Gives a source's large values the stand-ins that a warehouse would give them once they were loaded.
class LargeValueDigest
{
public:
    /// Rows begin with `columns`. Those of the `key` are left as they are.
    LargeValueDigest(const Dialect& warehouse, Columns columns, const Columns& key, SourceZone zone);

    void replaceByDigests(Row& row) const;
    /// `row` keeps its large values, though in the warehouse's form.
    Row copyWithDigests(Row& row) const;
    /// Whether there may be anything to do for it.
    bool mayConcern(const Row& row) const;

private:
    /// Fitting makes a value at most three times as long.
    std::size_t mayBecomeLarge() const { return m_warehouse.traits.largeValueBytes / 4; }
    /// Nothing unless the value is large.
    std::optional<Value> standIn(Row& row, std::size_t index) const;

    const Dialect& m_warehouse;
    Columns m_columns;
    std::vector<bool> m_isDigested;
    SourceZone m_zone;
};

} // namespace dd
