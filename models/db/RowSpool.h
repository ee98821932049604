#pragma once

#include "models/db/WarehouseConnection.h"

namespace dd {

/// Rows of one width in a temporary SQLite database, in the table `spool` with the columns c0, c1 and so on.
class RowSpool
{
public:
    explicit RowSpool(std::size_t width) : m_width(width) {}

    /// Takes its first values.
    void add(const Row& row);
    qint64 size() const { return m_size; }
    std::unique_ptr<RowStream> read(const QString& select = "SELECT * FROM spool");
    /// In the order in which they came. It holds no second copy of a large row while `take` has that.
    void forEach(const std::function<void(Row&)>& take);

private:
    void open();

    std::unique_ptr<WarehouseConnection> m_scratch;
    std::unique_ptr<BulkWriter> m_writer;
    std::size_t m_width;
    qint64 m_size = 0;
};

} // namespace dd
