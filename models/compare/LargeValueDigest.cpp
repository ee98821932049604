#include "models/compare/LargeValueDigest.h"

#include "models/db/LargeValues.h"
#include "models/db/ValueConverter.h"

namespace dd {

LargeValueDigest::LargeValueDigest(const Dialect& warehouse, Columns columns, const Columns& key, SourceZone zone)
    : m_warehouse(warehouse), m_columns(std::move(columns)), m_zone(std::move(zone))
{
    for (const Column& column : m_columns)
        m_isDigested.push_back(!hasExactly(key, column.name)
                               && warehouse.digestIfLarge("x", warehouse.stored(column.type)) != "x");
}

bool LargeValueDigest::mayConcern(const Row& row) const
{
    return sizeOf(row) > mayBecomeLarge();
}

std::optional<Value> LargeValueDigest::standIn(Row& row, std::size_t index) const
{
    if (index >= m_columns.size() || !m_isDigested[index] || row[index].size() <= mayBecomeLarge())
        return std::nullopt;
    Value& value = row[index];
    ValueConverter(m_warehouse, {m_columns[index]}, m_zone, {}).convert({&value, 1});
    if (value.size() <= m_warehouse.traits.largeValueBytes)
        return std::nullopt;
    Value shorter;
    shorter.setBytes(value.kind(), standInFor(value.bytes()));
    return shorter;
}

void LargeValueDigest::replaceByDigests(Row& row) const
{
    if (!mayConcern(row))
        return;
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (auto shorter = standIn(row, i))
            std::swap(row[i], *shorter); // An assignment might keep the large buffer.
    }
}

Row LargeValueDigest::copyWithDigests(Row& row) const
{
    Row copy;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const auto shorter = standIn(row, i);
        copy.push_back(shorter ? *shorter : row[i]);
    }
    return copy;
}

} // namespace dd
