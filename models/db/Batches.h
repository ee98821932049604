#pragma once

#include "models/db/Connection.h"

#include <future>
#include <span>

namespace dd {

/// Some rows of plain values. Whoever is given them may overwrite them.
using Batch = std::span<Row>;
using TakeBatch = std::function<void(Batch)>;

/// Moves the rows that `keep` accepts to the front, in their order, and returns those.
template <typename Keep>
Batch keepRows(Batch rows, const Keep& keep)
{
    std::size_t kept = 0;
    for (Row& row : rows) {
        if (keep(row))
            rows[kept++].swap(row);
    }
    return rows.first(kept);
}

/// Takes rows batch by batch.
class BatchWriter
{
public:
    virtual ~BatchWriter() = default;
    virtual void write(Batch rows) = 0;
    /// Nothing is certain to have arrived until this returns.
    virtual void finish() = 0;
};

/// Gives rows that are in memory one after the other.
std::unique_ptr<RowStream> streamOf(std::vector<Row> rows);
/// Gives those of `rows` that `keep` accepts. It may change them.
std::unique_ptr<RowStream> filtered(std::unique_ptr<RowStream> rows, std::function<bool(Row&)> keep);

/// The connection is free again afterwards.
template <typename Take>
void forEachRow(const std::unique_ptr<RowStream>& rows, Take take)
{
    for (Row row; rows->next(row);)
        take(row);
}

/// Hands the rest of `rows` to `take` in batches of up to `size` rows, or fewer where they are large. Another thread
/// reads the next batch meanwhile, so `take` must not use the stream's connection.
void forEachBatch(RowStream& rows, std::size_t size, const std::function<void(std::span<Row>)>& take);

/// Opens a stream and hands its rows to `take`, on another thread. That thread has the stream's connection until this
/// has finished or is destroyed.
class ReadingAside
{
public:
    ReadingAside(std::function<std::unique_ptr<RowStream>()> open, std::function<void(Row&)> take);
    ~ReadingAside() { m_abandoned = true; }
    Q_DISABLE_COPY_MOVE(ReadingAside)

    /// Waits for the last row, and throws what that thread did.
    void finish() { m_reading.get(); }

private:
    std::atomic_bool m_abandoned = false;
    std::future<void> m_reading;
};

} // namespace dd
