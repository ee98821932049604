#include "models/db/Connection.h"

#include "models/db/ErrorRedaction.h"

#include <QScopedValueRollback>

namespace dd {

Error Connection::withoutValues(Error error) const
{
    if (!m_hidesValues || error.quotes != Error::Quotes::Anything || error.kind != Error::Kind::Failed)
        return error;
    const Message words = error.cause;
    error.cause = words.withValues([this](const QString& own) { return withoutRowValues(own, m_allowedInErrors); });
    if (error.cause != words && error.advice.isEmpty())
        error.advice = msg("Words that may be a private value are left out. The database's own client shows them.");
    return error;
}

std::vector<Row> Connection::rows(const QString& sql, const Row& values)
{
    const QScopedValueRollback quiet(onStatement, {});
    std::vector<Row> all;
    const auto result = stream(sql, values);
    for (Row row; result->next(row);)
        all.push_back(row);
    return all;
}

std::optional<TableInfo> Connection::describe(const QString& table)
{
    auto found = find({{}, table});
    for (qsizetype dot = table.indexOf('.', 1); !found && dot > 0; dot = table.indexOf('.', dot + 1))
        found = find({table.left(dot), table.mid(dot + 1)});
    return found;
}

Queries Connection::queriesToDescribe(const QString& table) const
{
    return queriesToFind({{}, table}) + (table.contains('.') ? queriesToFind(TableName::parse(table)) : Queries());
}

std::optional<Row> Connection::firstRow(const QString& sql, const Row& values)
{
    const std::vector<Row> all = rows(sql, values);
    return all.empty() ? std::nullopt : std::optional(all.front());
}

Value Connection::scalar(const QString& sql, const Row& values)
{
    const auto row = firstRow(sql, values);
    return row ? row->front() : Value();
}

Snapshot::Snapshot(Connection& connection, const QString& from, const Queries& first)
{
    const auto lockTables = [&] {
        if (!from.isEmpty())
            connection.postQuery(connection.dialect().selectNothing(from));
    };
    lockTables(); // Only to wait for a change of schema that is under way.
    do {
        m_transaction.reset();
        m_transaction.emplace(connection, TransactionKind::Snapshot);
        lockTables();
        m_prefetch.emplace(connection, first);
    } while (connection.snapshotIsStale());
}

Transaction::~Transaction()
{
    if (m_open)
        m_connection.rollback();
}

void Transaction::commit()
{
    if (m_connection.shouldStop())
        throw Cancelled();
    // An interrupted commit would leave its outcome unknown.
    const Connection::Uninterrupted shield(m_connection);
    m_connection.commit();
    m_open = false;
}

} // namespace dd
