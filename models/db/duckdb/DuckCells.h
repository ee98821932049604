#pragma once

#include "models/core/Value.h"
#include "models/db/duckdb/DuckLibrary.h"

namespace dd {

/// Reads one column of a result. Decimals, days and times become the texts that other databases give for them.
class DuckCells
{
public:
    /// Throws if it has a type that no target has.
    DuckCells(duck::Result& result, duck::Index column);

    void moveTo(duck::Chunk* chunk);
    void read(duck::Index row, Value& value) const;

private:
    __extension__ using Wide = __int128;

    template <typename Cell>
    Cell at(duck::Index row) const
    {
        return static_cast<const Cell*>(m_cells)[row];
    }
    Wide integerAt(duck::Index row) const;
    void setDecimal(Wide unscaled, Value& value) const;
    void setTime(qint64 day, std::optional<qint64> micros, Value& value) const;

    duck::Index m_column;
    duck::TypeId m_type;
    duck::TypeId m_storage; ///< Of a decimal, the integer that holds it.
    int m_scale = 0;
    const void* m_cells = nullptr;
    const std::uint64_t* m_validity = nullptr;
};

} // namespace dd
