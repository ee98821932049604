#include "models/db/duckdb/ParquetWriter.h"

#include "models/db/duckdb/DuckLibrary.h"

namespace dd {

ParquetWriter::ParquetWriter(Columns columns, const Cancellation& cancellation)
    : m_scratch({.side = Side::None, .access = Access::Create, .cancellation = cancellation}),
      m_columns(std::move(columns))
{
    begin();
}

void ParquetWriter::checkLibrary()
{
    duck::Library::get();
}

void ParquetWriter::begin()
{
    m_scratch.execute(QString("CREATE OR REPLACE TABLE waiting (%1)").arg(dialect().definitions(m_columns)));
    m_rows = m_scratch.writer({{}, "waiting"}, m_columns);
}

void ParquetWriter::add(const Row& row)
{
    m_rows->write(row);
}

void ParquetWriter::save(const QString& path, const QMap<QString, QString>& notes)
{
    m_rows->finish();
    m_rows.reset();
    QStringList pairs;
    for (const auto& [name, text] : notes.asKeyValueRange())
        pairs << dialect().literal(name) + ": " + dialect().literal(text);
    // The first version of the format has only the encodings that every reader knows.
    m_scratch.execute(
        QString("COPY waiting TO %1 (FORMAT parquet, PARQUET_VERSION V1, USE_TMP_FILE false%2)")
            .arg(dialect().literal(path), pairs.isEmpty() ? QString() : ", KV_METADATA {" + pairs.join(", ") + '}'));
    begin();
}

} // namespace dd
