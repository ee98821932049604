#include "models/source/log/ChangedKeys.h"

#include "models/db/Batches.h"
#include "models/db/SqlTemplate.h"

#include <QScopedValueRollback>

namespace dd {

namespace {

constexpr std::size_t keysInQuery = 20'000;
constexpr std::size_t bytesInQuery = 1 << 20;

void appendToArray(std::string_view text, QByteArray& array)
{
    array += array.isEmpty() ? "{\"" : ",\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\')
            array += '\\';
        array += byte;
    }
    array += '"';
}

} // namespace

/// Asks for one sorted list of keys after the other.
class ChangedKeys::Rows final : public RowStream
{
public:
    // By length first, so that numbers come in their order.
    Rows(ChangedKeys& keys, SourceConnection& source, bool isTimed)
        : m_owner(keys), m_source(source), m_isTimed(isTimed),
          m_keys(keys.m_keys.read("SELECT c0, c1 FROM spool ORDER BY length(c0), c0, c1 DESC"))
    {
    }

    bool next(Row& row) override
    {
        while (!m_rows || !m_rows->next(row)) {
            m_rows.reset();
            const QStringList arrays = nextArrays();
            if (arrays.isEmpty())
                return false;
            const QScopedValueRollback keepsKeysOffTheRecord(m_source.onStatement, {});
            m_rows = m_source.stream(m_owner.selectRows(arrays));
        }
        Value& place = row[row.size() - 2];
        if (m_isTimed) {
            place.setInteger(m_commitTimes.at(std::size_t(place.integer() - 1)));
        } else {
            place = row.back();
            row.pop_back();
        }
        return true;
    }

private:
    /// In hexadecimal, so that the keys go back in the very bytes in which they came, whatever the encoding is.
    /// The name of the encoding would lend them its own collation, and the key's index could then not be used.
    QStringList nextArrays()
    {
        std::vector<QByteArray> arrays(m_owner.m_types.size());
        m_commitTimes.clear();
        for (std::size_t bytes = 0; m_keys && m_commitTimes.size() < keysInQuery && bytes < bytesInQuery;) {
            if (!m_keys->next(m_key)) {
                m_keys.reset();
                break;
            }
            std::string_view rest = m_key[0].bytes();
            if (rest == m_previous)
                continue;
            m_previous = rest;
            bytes += rest.size();
            m_commitTimes.push_back(m_key[1].integer());
            for (QByteArray& array : arrays) {
                const std::size_t end = rest.find('\0');
                appendToArray(rest.substr(0, end), array);
                rest.remove_prefix(end + 1);
            }
        }
        QStringList constants;
        for (const QByteArray& array : m_commitTimes.empty() ? std::vector<QByteArray>() : arrays)
            constants << QString(
                             R"((convert_from(decode('%1', 'hex'), pg_client_encoding()) COLLATE "default")::text[])")
                             .arg(QLatin1String((array + '}').toHex()));
        return constants;
    }

    ChangedKeys& m_owner;
    SourceConnection& m_source;
    bool m_isTimed;
    std::vector<Position> m_commitTimes; ///< Of the keys that are being looked up, in their order.
    std::unique_ptr<RowStream> m_keys;
    Row m_key;
    std::string m_previous;
    std::unique_ptr<RowStream> m_rows;
};

ChangedKeys::ChangedKeys(const SourceTable& table, const LoggedTable& logged) : m_table(table)
{
    for (const Column& column : table.key)
        m_types << logged.types.value(column.name);
}

void ChangedKeys::add(const KeyBatch& batch)
{
    std::string_view keys(batch.keys.constData(), std::size_t(batch.keys.size()));
    for (const Position commitTime : batch.commitTimes) {
        std::size_t size = 0;
        for (qsizetype part = 0; part < m_types.size(); ++part)
            size = keys.find('\0', size) + 1;
        add(keys.substr(0, size), commitTime);
        keys.remove_prefix(size);
    }
}

void ChangedKeys::add(std::string_view key, Position commitTime)
{
    m_entry[0].setBytes(Value::Kind::Blob, key);
    m_entry[1].setInteger(commitTime);
    m_keys.add(m_entry);
}

std::unique_ptr<RowStream> ChangedKeys::readRows(SourceConnection& source)
{
    return isEmpty() ? streamOf({}) : std::make_unique<Rows>(*this, source, false);
}

std::unique_ptr<RowStream> ChangedKeys::readTimedRows(SourceConnection& source)
{
    return isEmpty() ? streamOf({}) : std::make_unique<Rows>(*this, source, true);
}

/// OFFSET 0 has each key looked up in the index, where the planner might read the whole table for every list. Keys that
/// are equal but printed differently, such as 1.0 and 1.00, are different keys to a warehouse.
QString ChangedKeys::selectRows(const QStringList& arrays) const
{
    const SourceDialect& sql = *m_table.sql;
    QStringList casts;
    QStringList matches;
    for (std::size_t i = 0; i < m_table.key.size(); ++i) {
        const Column& column = m_table.key[i];
        const QString ours = sql.column("etl_key", column.name);
        const QString theirs = sql.column("b", column.name);
        casts << QString("%1::%2 AS %1").arg(sql.quote(column.name), m_types.at(qsizetype(i)));
        matches << theirs + " = " + ours;
        if (column.type.family != ColumnType::Family::Integer)
            matches << QString(R"(concat(%1) COLLATE "C" = concat(%2) COLLATE "C")").arg(theirs, ours);
    }
    QStringList items;
    for (const Column& column : m_table.selected)
        items << m_table.selectList({column}, hasExactly(m_table.key, column.name) ? "etl_key" : "b");
    return fillSql("SELECT {items}, etl_key.{place}, {isWanted} FROM (SELECT {casts}, {place} FROM unnest({arrays}) "
                   "WITH ORDINALITY etl_text ({key}, {place})) etl_key "
                   "LEFT JOIN LATERAL (SELECT * FROM {rows} WHERE {matches} OFFSET 0) b ON true",
                   {{"items", items.join(", ")},
                    {"isWanted", m_table.isWanted("b")},
                    {"casts", casts.join(", ")},
                    {"place", unusedName(m_table.key, "etl_place")},
                    {"arrays", arrays.join(", ")},
                    {"key", sql.list(m_table.key)},
                    {"rows", m_table.marked("b")},
                    {"matches", matches.join(" AND ")}});
}

} // namespace dd
