#include "models/db/TemporaryTable.h"

#include "models/core/Result.h"

#include <QRandomGenerator>

namespace dd {

// A name that no other table has: ours would hide it, and dropping ours after a lost connection would drop it instead.
TemporaryTable::TemporaryTable(WarehouseConnection& connection, const QString& name, Columns columns)
    : m_connection(connection), m_place{{},
                                        connection.dialect().ownName(
                                            name + '_'
                                            + QString::number(QRandomGenerator::global()->generate64(), 36))},
      m_columns(std::move(columns))
{
    const WarehouseDialect& sql = connection.dialect();
    connection.post(sql.createTable(m_place, sql.definitions(m_columns), true));
    connection.noteTemporary(m_place, true);
}

TemporaryTable::~TemporaryTable()
{
    const Connection::Uninterrupted shield(m_connection);
    m_connection.noteTemporary(m_place, false);
    // A failure leaves it to the end of the connection.
    errorOf([this] { m_connection.post("DROP TABLE IF EXISTS " + quoted()); });
}

void TemporaryTable::index(const QStringList& columns) const
{
    const WarehouseDialect& sql = m_connection.dialect();
    if (!sql.traits.indexesKeys)
        return;
    Columns key;
    for (const QString& name : columns)
        key.push_back({name, sql.stored(findColumn(m_columns, name)->type)});
    m_connection.post(sql.createIndex(m_place.name + sql.ownName("_M1"), m_place, key, false));
}

void TemporaryTable::analyse(const QStringList& columns) const
{
    if (const QString statement = m_connection.dialect().analyse(m_place, columns); !statement.isEmpty())
        m_connection.post(statement);
}

} // namespace dd
