#pragma once

#include "models/db/WarehouseConnection.h"

namespace dd {

class Sifter;

/// The refresh value less a row's delta value, for a row in the overlap.
using Lateness = std::optional<Position>;

/// Takes a change source's rows, one at a time.
class RowIntake
{
public:
    /// `writer` takes the `width` loaded columns and one more: `run` if there is one, else the row's lateness.
    RowIntake(std::unique_ptr<BulkWriter> writer, std::size_t width, std::optional<qint64> run = {})
        : m_writer(std::move(writer)), m_width(width), m_run(run)
    {
    }

    /// `row` starts with the loaded columns, and is overwritten.
    void add(Row& row, Lateness lateness)
    {
        row.resize(m_width + 1);
        if (const std::optional<qint64> last = m_run ? m_run : lateness)
            row.back().setInteger(*last);
        else
            row.back().setNull();
        m_writer->write(row);
    }
    void finish() { m_writer->finish(); }

private:
    std::unique_ptr<BulkWriter> m_writer;
    std::size_t m_width;
    std::optional<qint64> m_run;
};

/// Where a change source puts what it reads, in the warehouse's forms. It finishes one part before it opens the next.
struct ChangeSink {
    std::function<RowIntake()> openRows;
    /// For the keys or rows that the source's DeleteInput names, if it names any.
    std::function<std::unique_ptr<BulkWriter>()> openEvidence;

    /// For a full load. If there is one, a source sends only the rows that it cannot clear.
    Sifter* sifter = nullptr;

    /// Instead of openRows, where the transfer has its rows gathered.
    std::function<void()> takeGathered;

    // The fast path. A source whose changes are its whole table, unaltered, may call copyWhole instead of openRows.
    CopyRoute route = CopyRoute::None;
    std::function<qint64()> copyWhole;
};

} // namespace dd
