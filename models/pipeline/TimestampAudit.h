#pragma once

#include "models/source/SourceTable.h"

namespace dd {

/// Counts the delta values that a run should mention: NULL, unreadable, and in the future.
class TimestampAudit
{
public:
    /// Values after `horizon` are in the future. `table` must outlive the audit.
    TimestampAudit(const SourceTable& table, std::optional<Position> horizon) : m_table(table), m_horizon(horizon) {}

    /// Reads the delta value of a row of the `selected` columns.
    DeltaReading note(const Row& row);

    /// Forgets the NULL and unreadable values noted so far, and counts them in the whole table instead.
    void recountUndated(SourceConnection& source);

    /// For a table whose rows were not seen: reads just those worth a mention.
    void scan(SourceConnection& source);
    Warnings warnings() const;

private:
    struct Finding {
        qint64 rows = 0;
        Message example;
    };
    void add(Finding& finding, const Row& row);

    const SourceTable& m_table;
    std::optional<Position> m_horizon;
    Finding m_null;
    Finding m_unreadable;
    Finding m_future;
};

} // namespace dd
