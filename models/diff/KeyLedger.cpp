#include "models/diff/KeyLedger.h"

#include "models/db/Endpoint.h"

#include <QHashFunctions>

namespace dd {

// SQLite keeps a database without a name in a temporary file.
KeyLedger::KeyLedger(const Dialect& warehouse, const Columns& key)
    : m_hasher(warehouse, key, true), m_width(key.size()), m_scratch(Endpoint().openOther(Access::Create))
{
    m_scratch->execute("PRAGMA cache_size = -4000");
    m_scratch->begin(TransactionKind::Write);
    m_scratch->execute("CREATE TABLE noted (hash INTEGER)");
    m_writer = m_scratch->writer({{}, "noted"}, {{"hash"}});
}

void KeyLedger::note(const Row& key)
{
    m_entry.assign(1, qint64(m_hasher.ofRow(key)));
    m_writer->write(m_entry);
    ++m_noted;
}

void KeyLedger::forEachOther(std::unique_ptr<RowStream> keys, std::size_t batchSize,
                             const std::function<void(std::span<Row>)>& take,
                             const std::function<bool(const Row&)>& matters)
{
    Columns columns;
    for (std::size_t i = 0; i <= m_width; ++i)
        columns.push_back({QString("c%1").arg(i)});
    m_scratch->execute("DROP TABLE IF EXISTS kept");
    m_scratch->execute(m_scratch->dialect().createTable({{}, "kept"}, m_scratch->dialect().definitions(columns)));
    const auto kept = m_scratch->writer({{}, "kept"}, columns);
    for (Row row; keys->next(row);) {
        if (matters && !matters(row))
            continue;
        row.emplace_back(qint64(m_hasher.ofRow(row)));
        kept->write(row);
    }
    keys.reset();
    m_scratch->execute("CREATE INDEX IF NOT EXISTS noted_hash ON noted (hash)");
    forEachBatch(
        *m_scratch->stream(
            QString("SELECT * FROM kept WHERE NOT EXISTS (SELECT 1 FROM noted WHERE hash = c%1)").arg(m_width)),
        batchSize, take);
}

} // namespace dd
