// The part of PostgresConnection that sends statements, several to a round trip where it can.

#include "models/db/postgres/PostgresConnection.h"

#include <libpq-fe.h>

namespace dd {
namespace {

bool hasFailed(const std::shared_ptr<PGresult>& result)
{
    return PQresultStatus(result.get()) == PGRES_FATAL_ERROR || PQresultStatus(result.get()) == PGRES_PIPELINE_ABORTED;
}

} // namespace

bool PostgresConnection::serverHasTransaction() const
{
    return PQtransactionStatus(m_handle.get()) != PQTRANS_IDLE;
}

void PostgresConnection::holdBack(const Query& statement)
{
    constexpr std::size_t most = 250;
    // Else it would commit only with what follows it.
    if (!isInTransaction() && !serverHasTransaction() && !std::exchange(m_held.needCommit, true))
        m_held.statements.emplace_back(Query{"BEGIN"}, m_encoding);
    m_held.statements.emplace_back(statement, m_encoding);
    if (m_held.statements.size() > most)
        sendPosted();
}

void PostgresConnection::closeHeld()
{
    if (std::exchange(m_held.needCommit, false))
        m_held.statements.emplace_back(Query{"COMMIT"}, m_encoding);
}

void PostgresConnection::sendPosted()
{
    if (!m_held.statements.empty())
        exchange({}, {});
}

void PostgresConnection::post(const QString& sql, const Row& values)
{
    if (!hasOwnSession() || side() == Side::Source) // A source's statement may need another time zone.
        return ServerWarehouse::post(sql, values);
    note(sql);
    holdBack({sql, values});
}

void PostgresConnection::postQuery(const QString& select)
{
    if (hasOwnSession())
        holdBack({select});
    else
        ServerWarehouse::postQuery(select);
}

void PostgresConnection::prefetchQueries(const Queries& queries)
{
    if (hasOwnSession())
        m_prefetched.expect(queries);
}

PostgresConnection::Result PostgresConnection::ask(const Query& query)
{
    if (Result known = m_prefetched.take(query))
        return known;
    return exchange(query, m_prefetched.takeUnsent());
}

PostgresConnection::Result PostgresConnection::send(const Query& statement)
{
    m_prefetched.forgetAnswers();
    return exchange(statement, {});
}

PostgresConnection::Result PostgresConnection::startCopy(const QString& statement)
{
    sendPosted(); // A pipeline takes no COPY.
    const Watchdog::Call call(m_watchdog);
    return checked(PQexecParams(m_handle.get(), m_encoding.encode(statement).constData(), 0, nullptr, nullptr, nullptr,
                                nullptr, 0));
}

/// The results up to the next sync, one for each of `statements`.
std::vector<PostgresConnection::Result> PostgresConnection::receive(const std::vector<PostgresStatement>& statements)
{
    PGconn* handle = m_handle.get();
    Result firstFailure;
    const auto next = [&] {
        Result result(PQgetResult(handle), PQclear);
        if (result && hasFailed(result) && !firstFailure)
            firstFailure = result;
        while (result && PQresultStatus(result.get()) != PGRES_PIPELINE_SYNC && PQstatus(handle) == CONNECTION_OK
               && Result(PQgetResult(handle), PQclear)) {
        }
        if (!result || PQstatus(handle) != CONNECTION_OK)
            raise(firstFailure.get());
        return result;
    };
    std::vector<Result> results;
    for (const PostgresStatement& statement : statements) {
        results.push_back(next());
        if (Result shape = statement.isStreamed() ? next() : nullptr; shape && !hasFailed(results.back()))
            results.back() = shape;
    }
    // Outside a transaction the sync commits, and that can fail.
    for (Result end = next(); PQresultStatus(end.get()) != PGRES_PIPELINE_SYNC; end = next())
        results.front() = end;
    return results;
}

/// One round trip: what was held back, then `own`, then `prefetched`. After a failure the server passes over the rest.
PostgresConnection::Result PostgresConnection::exchange(const std::optional<Query>& own, const Queries& prefetched)
{
    std::vector<PostgresStatement> asked;
    if (own)
        asked.emplace_back(*own, m_encoding);
    for (const Query& query : prefetched)
        asked.emplace_back(query, m_encoding);
    PGconn* handle = m_handle.get();
    const Watchdog::Call call(m_watchdog);
    closeHeld();
    std::vector<PostgresStatement> statements = std::exchange(m_held, {}).statements;
    const bool carriesOthers = !statements.empty();
    std::ranges::move(asked, std::back_inserter(statements));

    const auto isSent = [&](const PostgresStatement& statement) { return statement.sendTo(handle); };
    if (!PQenterPipelineMode(handle) || !std::ranges::all_of(statements, isSent) || !PQpipelineSync(handle))
        raise(nullptr);
    const std::vector<Result> all = receive(statements);
    PQexitPipelineMode(handle);

    const auto needed = std::span(all).first(all.size() - prefetched.size());
    if (const auto failure = std::ranges::find_if(needed, hasFailed); failure != needed.end()) {
        if (carriesOthers && !isInTransaction() && serverHasTransaction())
            PQclear(PQexec(handle, "ROLLBACK"));
        raise(failure->get());
    }
    for (std::size_t i = 0; i < prefetched.size(); ++i) {
        const Result& answer = all[needed.size() + i];
        if (hasFailed(answer)) {
            m_unheardFailure = isInTransaction() ? answer : nullptr;
            break;
        }
        m_prefetched.keep(prefetched[i], answer);
    }
    return needed.back();
}

void PostgresConnection::beginWith(TransactionKind kind, const QStringList& setup)
{
    m_prefetched.forgetAnswers();
    m_unheardFailure.reset();
    QStringList statements{kind == TransactionKind::Snapshot ? "BEGIN ISOLATION LEVEL REPEATABLE READ" : "BEGIN"};
    if (hasOwnSession()) {
        closeHeld();
        m_held.begin = m_held.statements.size();
        m_held.kind = kind;
        m_held.statements.emplace_back(Query{statements.first()}, m_encoding);
        return;
    }
    statements += setup;
    if (m_lentProcess != 0)
        statements << "SELECT pg_backend_pid()";
    const Result last = sendAll(statements.join("; "));
    if (m_lentProcess != 0 && QByteArray(PQgetvalue(last.get(), 0, 0)).toLongLong() != m_lentProcess)
        throw sharedWarehouseError();
}

void PostgresConnection::sendCommit()
{
    if (onlyStagesSoFar()) {
        m_held.begin.reset();
        m_held.statements.emplace_back(Query{"COMMIT"}, m_encoding);
        return;
    }
    // After a failed statement, COMMIT rolls back and reports no error.
    if (QByteArray(PQcmdStatus(send({"COMMIT"}).get())) != "COMMIT")
        fail(tr("the transaction was rolled back"), Fault::Plain);
}

void PostgresConnection::sendRollback()
{
    const auto begin = std::exchange(m_held.begin, std::nullopt);
    m_held.statements.erase(m_held.statements.begin() + std::ptrdiff_t(begin.value_or(0)), m_held.statements.end());
    m_prefetched.forgetAnswers();
    if (!begin)
        send({"ROLLBACK"});
}

} // namespace dd
