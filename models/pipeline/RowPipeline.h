#pragma once

#include "models/pipeline/TimestampAudit.h"
#include "models/run/ChangeSink.h"
#include "models/run/Transfer.h"

namespace dd {

/// Reads the rows in a plan's window, checks them, and gives them the warehouse's forms.
class RowPipeline
{
public:
    /// Stamps after it are in the future.
    static std::optional<Position> horizonOf(const Transfer& transfer);

    /// `plan` must outlive it. `counter` is told every few thousand rows how many have been read.
    RowPipeline(const TablePlan& plan, std::optional<Position> horizon, ValueLimit limit,
                std::function<void(qint64)> counter);

    /// What a query has to cover.
    static DeltaRange rangeOf(const TablePlan& plan);
    DeltaRange range() const { return rangeOf(m_plan); }
    /// `select` is for the table's `selected` columns.
    void read(SourceConnection& source, const QString& select, const std::function<void(Row&, Lateness)>& take);

    // About all that it has read.
    qint64 count() const { return m_count; }
    QStringList warnings() const { return audit.warnings() + converter.warnings(); }

    /// An append never loads a row without a delta value.
    bool leftUndatedRowsOut() const { return m_leftUndatedRowsOut; }

    TimestampAudit audit;
    std::function<bool(const Row&)> isWanted; ///< If it is set, the rows that it rejects are passed over.
    ValueConverter converter;
    bool takesAnyStamp = false; ///< For rows that the source itself has chosen.

private:
    bool isOutsideWindow(const DeltaReading& delta) const;

    const TablePlan& m_plan;
    ValueLimit m_limit;
    std::function<void(qint64)> m_counter;
    qint64 m_count = 0;
    bool m_leftUndatedRowsOut = false;
};

} // namespace dd
