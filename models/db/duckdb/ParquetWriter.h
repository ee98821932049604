#pragma once

#include "models/db/duckdb/DuckConnection.h"

namespace dd {

/// Writes rows as Parquet files, by way of a scratch database. What does not fit into memory waits in the temporary
/// folder.
class ParquetWriter
{
public:
    /// `columns` may have any database's types, and their values must have been fitted to dialect(). Throws if DuckDB's
    /// library is missing.
    ParquetWriter(Columns columns, const Cancellation& cancellation);

    static const Dialect& dialect() { return parquetDialect(); }
    /// Throws if that library is missing.
    static void checkLibrary();

    void add(const Row& row);
    /// Writes the rows that were added since the last call. `notes` go into the file's footer.
    void save(const QString& path, const QMap<QString, QString>& notes = {});

private:
    void begin();

    DuckConnection m_scratch;
    Columns m_columns;
    std::unique_ptr<BulkWriter> m_rows;
};

} // namespace dd
