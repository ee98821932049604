#pragma once

#include "models/db/KeyRange.h"
#include "models/source/SourceTable.h"

namespace dd {

/// Cuts a source table into small ranges of a unique index, by the keys that it really has.
class RangeCutter
{
public:
    /// The columns of an index that will do. None if the table has no such index.
    static Columns indexOf(const SourceTable& table);

    /// Both must outlive it.
    RangeCutter(const SourceTable& table, SourceConnection& source, qint64 mostRows)
        : m_table(table), m_source(source), m_index(indexOf(table)), m_mostRows(mostRows)
    {
    }

    /// Ranges that cover `range`, in the order of the index. None if it is small enough, or cannot be cut.
    std::vector<KeyRange> cut(const KeyRange& range) const;
    /// With the alias `b`.
    QString condition(const KeyRange& range) const { return range.condition(*m_table.sql, m_index, "b"); }

private:
    std::optional<Value> valueAfter(qint64 rows, const KeyRange& range) const;
    bool hasRow(const KeyRange& range, const char* sign, const Value& value) const;
    const Column& columnOf(const KeyRange& range) const { return m_index.at(range.fixed.size()); }

    const SourceTable& m_table;
    SourceConnection& m_source;
    Columns m_index;
    qint64 m_mostRows;
};

} // namespace dd
