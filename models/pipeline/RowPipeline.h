#pragma once

#include "models/db/Batches.h"
#include "models/pipeline/TimestampAudit.h"
#include "models/window/Window.h"

namespace dd {

/// The one way from a source to a target. It hashes private columns, drops the rows outside the window, converts the
/// values to the warehouse's forms and checks the keys.
///
/// A row comes out as its loaded columns, followed by its lateness. That is the refresh value less the row's delta
/// value for a row in the overlap or before it, and NULL for any other.
class RowPipeline
{
public:
    struct Options {
        std::optional<Position> horizon; ///< Timestamps after it are in the future.
        ValueLimit valueLimit;
        std::function<void(qint64)> counter; ///< It is told every few thousand rows how many have come out.
        bool takesAnyTimestamp = false;      ///< For rows that the source itself has chosen.
        /// If it is set, the rows that it rejects are passed over. It sees the `selected` columns, with their hashes.
        std::function<bool(const Row&)> isWanted;
    };

    /// `table` and `window` must outlive it.
    RowPipeline(const SourceTable& table, const Window& window, const Dialect& warehouse, Options options);

    /// Whether none of its stages has work to do, so that the rows may bypass it and be copied undecoded.
    bool allowsUndecodedCopy() const;

    /// `rows` have the table's `selected` columns. Another thread may use their connection while `take` runs.
    void passRows(std::unique_ptr<RowStream> rows, const TakeBatch& take);
    /// For the keys of deleted rows, which come out without a lateness.
    void passKeys(std::unique_ptr<RowStream> keys, const TakeBatch& take) const;

    // About all the rows that it has passed.
    qint64 count() const { return m_count; }
    TimestampAudit& audit() { return m_audit; }
    Warnings warnings() const { return m_audit.warnings() + conversionWarnings(); }
    Warnings conversionWarnings() const { return m_converter.warnings(); }
    /// An append never loads a row without a delta value.
    bool leftUndatedRowsOut() const { return m_leftUndatedRowsOut; }

private:
    /// Returns false for a row that is dropped.
    bool process(Row& row);
    bool isOutsideWindow(const DeltaReading& delta) const;

    const SourceTable& m_table;
    const Window& m_window;
    const Dialect& m_warehouse;
    Options m_options;
    TimestampAudit m_audit;
    ValueConverter m_converter;
    bool m_needsKeys;
    qint64 m_count = 0;
    bool m_leftUndatedRowsOut = false;
};

} // namespace dd
