#pragma once

#include "models/diff/RowRange.h"

namespace dd {

/// Cuts a range of a table into slices of about equal size, by an even sample of its rows. Its memory is bounded.
class SliceCutter
{
public:
    /// `columns` are those that it may cut by, and `layout` those of the rows that it will be shown.
    SliceCutter(Columns columns, const Columns& layout);

    void see(const Row& row);
    qint64 rowsSeen() const { return m_rows; }

    struct Cut {
        Column column;
        std::vector<Slice> slices; ///< With their ends and sizes; at least one.
    };
    Cut cut(const RowRange& range, qint64 rowsInSlice) const;

private:
    std::vector<Slice> slicesBy(std::size_t column, const RowRange& range, qint64 count) const;

    Columns m_columns;
    std::vector<std::size_t> m_indexes;
    std::vector<std::vector<std::optional<Value>>> m_sample; ///< Of every `m_stride`th row.
    qint64 m_stride = 1;
    qint64 m_rows = 0;
};

} // namespace dd
