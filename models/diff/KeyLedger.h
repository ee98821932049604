#pragma once

#include "models/compare/RowHasher.h"
#include "models/db/Batches.h"
#include "models/db/WarehouseConnection.h"

namespace dd {

/// Remembers which of a target's keys the source still has, in a temporary file, and then finds the others. Both are in
/// the warehouse's own form, so that no value has to make its way back to the source.
class KeyLedger
{
public:
    KeyLedger(const Dialect& warehouse, const Columns& key);

    /// `key` may have further values, which are ignored.
    void note(const Row& key);
    qint64 noted() const { return m_noted; }
    /// Hands those of `keys` that were never noted to `take`, after `keys` has been read to its end. With `matters`,
    /// only those that it accepts.
    void forEachOther(std::unique_ptr<RowStream> keys, std::size_t batchSize,
                      const std::function<void(std::span<Row>)>& take,
                      const std::function<bool(const Row&)>& matters = {});

private:
    RowHasher m_hasher;

    std::size_t m_width;
    std::unique_ptr<WarehouseConnection> m_scratch;
    std::unique_ptr<BulkWriter> m_writer;
    Row m_entry{1};
    qint64 m_noted = 0;
};

} // namespace dd
