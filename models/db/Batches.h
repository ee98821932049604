#pragma once

#include "models/db/Connection.h"

#include <future>
#include <span>

namespace dd {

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

/// Hands a query's rows to `take` on another thread, which has the connection until this has finished or is destroyed.
class ReadingAside
{
public:
    ReadingAside(Connection& connection, const QString& select, std::function<void(const Row&)> take);
    ~ReadingAside() { m_abandoned = true; }
    Q_DISABLE_COPY_MOVE(ReadingAside)

    /// Waits for the last row, and throws what that thread did.
    void finish() { m_reading.get(); }

private:
    std::atomic_bool m_abandoned = false;
    std::future<void> m_reading;
};

} // namespace dd
