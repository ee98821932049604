#include "models/db/duckdb/DuckConnection.h"

#include "models/core/Result.h"
#include "models/core/Wording.h"
#include "models/db/duckdb/DuckCells.h"
#include "models/db/duckdb/DuckRows.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QThread>
#include <condition_variable>

namespace dd {

/// Spans a call into the library that may take long, and so can be interrupted.
class DuckConnection::Call
{
public:
    Call(DuckConnection& connection, duck::Session* session) : m_connection(connection)
    {
        if (connection.shouldStop())
            throw Cancelled();
        const std::scoped_lock lock(connection.m_callMutex);
        connection.m_calling = session;
    }
    ~Call()
    {
        const std::scoped_lock lock(m_connection.m_callMutex);
        m_connection.m_calling = nullptr;
    }
    Q_DISABLE_COPY_MOVE(Call)

private:
    DuckConnection& m_connection;
};

class DuckConnection::Result final : public RowStream
{
public:
    explicit Result(DuckConnection& connection)
        : m_connection(connection), m_library(connection.m_library), m_use(connection.m_sharedFile)
    {
    }
    ~Result() override
    {
        m_chunk.reset();
        m_library.destroyResult(&m_result);
    }
    Q_DISABLE_COPY_MOVE(Result)

    duck::Session* session() const { return m_use.session(); }

    /// Returns the number of rows that the statement changed.
    qint64 run()
    {
        using duck::Progress;
        const Call call(m_connection, session());
        duck::Owned<duck::Pending, &duck::Library::destroyPending> pending;
        Progress progress =
            m_library.start(statement.handle, &pending.handle) == 0 ? Progress::Going : Progress::Failed;
        while (progress != Progress::Done && progress != Progress::Failed) {
            if (progress == Progress::WithOtherThreads) // Left to itself, the library would wait by spinning.
                QThread::usleep(100);
            progress = m_library.step(pending.handle);
        }
        if (progress == Progress::Failed)
            m_connection.fail(m_library.pendingError(pending.handle));
        if (m_library.finish(pending.handle, &m_result) != 0)
            m_connection.fail(m_library.resultError(&m_result));
        return qint64(m_library.rowsChanged(&m_result));
    }

    void open()
    {
        const Call call(m_connection, session());
        if (m_library.stream(statement.handle, &m_result) != 0)
            m_connection.fail(m_library.resultError(&m_result));
        for (duck::Index column = 0; column < m_library.columnCount(&m_result); ++column)
            m_columns.emplace_back(m_result, column);
    }

    bool next(Row& row) override
    {
        if (m_row == m_rows && !fetch())
            return false;
        row.resize(m_columns.size());
        for (std::size_t i = 0; i < row.size(); ++i)
            m_columns[i].read(m_row, row[i]);
        ++m_row;
        return true;
    }

private:
    bool fetch()
    {
        if (m_hasEnded)
            return false;
        const Call call(m_connection, session());
        duck::Chunk* chunk = m_chunk.emplace(m_library.fetch(m_result)).handle;
        if (const char* words = m_library.resultError(&m_result))
            m_connection.fail(words);
        m_row = 0;
        m_rows = chunk ? m_library.chunkSize(chunk) : 0;
        m_hasEnded = m_rows == 0;
        for (DuckCells& column : m_hasEnded ? std::span<DuckCells>() : m_columns)
            column.moveTo(chunk);
        return !m_hasEnded;
    }

    DuckConnection& m_connection;
    const duck::Library& m_library;
    SharedDuckDbFile::Use m_use;

public:
    Statement statement; ///< To be prepared by the caller. It has to go before the file can close.

private:
    duck::Result m_result{};
    std::vector<DuckCells> m_columns;
    std::optional<duck::Owned<duck::Chunk, &duck::Library::destroyChunk>> m_chunk;
    duck::Index m_row = 0;
    duck::Index m_rows = 0;
    bool m_hasEnded = false;
};

class DuckConnection::Writer final : public BulkWriter
{
public:
    Writer(DuckConnection& connection, QString insert, const Columns& columns, std::function<void()> begin)
        : m_connection(connection), m_insert(std::move(insert)), m_rows(namesOf(columns), connection.side()),
          m_begin(std::move(begin))
    {
    }

    void write(const Row& row) override
    {
        if (m_connection.shouldStop())
            throw Cancelled();
        m_rows.add(row);
        constexpr std::size_t mostBytes = 64 << 20;
        if (m_rows.bytes() > mostBytes)
            finish();
    }

    void finish() override
    {
        if (const std::function<void()> begin = std::exchange(m_begin, nullptr))
            begin();
        const QScopedValueRollback notedAlready(m_connection.onStatement, {});
        if (!m_rows.isEmpty())
            m_rows.offer([this] { m_connection.execute(m_insert); });
        m_rows.clear();
    }

private:
    DuckConnection& m_connection;
    QString m_insert;
    DuckRows m_rows;
    std::function<void()> m_begin; ///< Null once the transaction has begun.
};

DuckConnection::DuckConnection(const Session& session)
    : Connection(session.side, session.cancellation), m_path(session.address.path), m_locks(m_path, session.side),
      m_sharedFile(session,
                   [this] {
                       if (shouldStop())
                           throw Cancelled();
                       if (cancellation().isOverdue())
                           fail("Interrupted");
                   }),
      m_interrupter([this](const std::stop_token& ending) { interruptWhenAsked(ending); })
{
    const SharedDuckDbFile::Use opening(m_sharedFile);
}

void DuckConnection::interruptWhenAsked(const std::stop_token& ending)
{
    std::condition_variable_any pause;
    std::unique_lock lock(m_callMutex);
    while (!pause.wait_for(lock, ending, std::chrono::milliseconds(50), [&] { return ending.stop_requested(); })) {
        if (m_calling && (shouldStop() || cancellation().isOverdue()))
            m_library.interrupt(m_calling);
    }
}

void DuckConnection::fail(const char* words) const
{
    if (shouldStop())
        throw Cancelled();
    const QString cause = QString::fromUtf8(words).section("\n\nLINE ", 0, 0).simplified();
    Error error = Error::failed(cause, {}, side());
    if (cause.contains("No space left"))
        error.advice = msg("Free some space beside %1 and in the temporary folder.").names(m_path);
    if (cause.startsWith("Catalog Error") || cause.startsWith("IO Error"))
        error.quotes = Error::Quotes::NoRows;
    throw Error(error);
}

void DuckConnection::prepare(Statement& statement, duck::Session* session, const QString& sql, const Row& values) const
{
    note(sql);
    if (m_library.prepare(session, qUtf8Printable(sql), &statement.handle) != 0)
        fail(m_library.prepareError(statement.handle));
    const auto bind = [&](duck::Index index, const Value& value) {
        const std::string_view bytes = value.bytes();
        switch (value.kind()) {
        case Value::Kind::Integer:
            return m_library.bindInteger(statement.handle, index, value.integer());
        case Value::Kind::Real:
            return m_library.bindReal(statement.handle, index, value.real());
        case Value::Kind::Text:
            return m_library.bindText(statement.handle, index, bytes.data(), bytes.size());
        case Value::Kind::Blob:
            return m_library.bindBlob(statement.handle, index, bytes.data(), bytes.size());
        default:
            return m_library.bindNull(statement.handle, index);
        }
    };
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (bind(i + 1, values[i]) != 0)
            throw Error::failed(msg("DuckDB does not accept the value \"%1\".").arg(values[i].excerpt(60)), {}, side());
    }
}

QString DuckConnection::version()
{
    return "DuckDB " + QString(m_library.version()).remove('v');
}

bool DuckConnection::isWritable()
{
    return QFileInfo(m_path).isWritable();
}

qint64 DuckConnection::execute(const QString& sql, const Row& values)
{
    Result result(*this);
    prepare(result.statement, result.session(), sql, values);
    return result.run();
}

std::unique_ptr<RowStream> DuckConnection::stream(const QString& sql, const Row& values)
{
    auto result = std::make_unique<Result>(*this);
    prepare(result->statement, result->session(), sql, values);
    result->open();
    return result;
}

void DuckConnection::executeScript(const QString& sql)
{
    static const QRegularExpression undoing(R"((^|;)\s*(ROLLBACK|ABORT)\b)", QRegularExpression::CaseInsensitiveOption
                                                                                 | QRegularExpression::MultilineOption);
    const SharedDuckDbFile::Use use(m_sharedFile);
    duck::Owned<duck::Script, &duck::Library::destroyScript> script;
    const duck::Index count = m_library.splitScript(use.session(), qUtf8Printable(sql), &script.handle);
    if (const char* words = m_library.scriptError(script.handle))
        fail(words);
    for (duck::Index i = 0; i < count; ++i) {
        Result result(*this);
        if (m_library.prepareFromScript(use.session(), script.handle, i, &result.statement.handle) != 0)
            fail(m_library.prepareError(result.statement.handle));
        // The caller's transaction must outlast the script, so its own BEGIN and COMMIT do nothing.
        if (m_library.statementType(result.statement.handle) != duck::transactionStatement)
            result.run();
        else if (sql.contains(undoing))
            throw Error::failed(msg("A step cannot roll back."), {}, side());
    }
}

std::unique_ptr<BulkWriter> DuckConnection::writer(const TableName& table, const Columns& columns)
{
    return lateWriter(table, columns, nullptr);
}

std::unique_ptr<BulkWriter> DuckConnection::lateWriter(const TableName& table, const Columns& columns,
                                                       const std::function<void()>& begin)
{
    const QString insert = QString("INSERT INTO %1 (%2) SELECT * FROM %3()")
                               .arg(dialect().table(table), dialect().list(columns), DuckRows::function);
    note(insert);
    return std::make_unique<Writer>(*this, insert, columns, begin);
}

void DuckConnection::noteTemporary(const TableName&, bool exists)
{
    if (exists)
        m_temporaries.emplace_back(m_sharedFile);
    else
        m_temporaries.pop_back();
}

/// An index on any column is one. The run sees to those that are DeltaDesk's.
QStringList DuckConnection::obstaclesToRetyping(const TableName& table, const QString&)
{
    QStringList indexes;
    for (const Row& row : rows(dialect().indexesQuery(), {table.schema, table.name})) {
        if (!row[0].text().startsWith("W_ETL_"))
            indexes << "index " + row[0].text();
    }
    return indexes;
}

/// Its free blocks keep what they held, so a copy of the whole database takes the file's place.
std::vector<Error> DuckConnection::eraseRemnants(const std::vector<TableName>&)
{
    const QString copy =
        QFileInfo(m_path).canonicalFilePath() + ".copy-" + QString::number(QCoreApplication::applicationPid());
    const auto error = errorOf([&] {
        const SharedDuckDbFile::Turn turn(m_sharedFile);
        execute("CHECKPOINT");
        execute("ATTACH " + dialect().literal(copy) + " AS w_etl_copy (TYPE duckdb)");
        // To DuckDB's parser this is two statements.
        executeScript(QString("COPY FROM DATABASE %1 TO w_etl_copy")
                          .arg(dialect().quote(scalar("SELECT current_database()").text())));
        execute("CHECKPOINT w_etl_copy");
        m_sharedFile.replaceFile(copy);
    });
    if (!error)
        return {};
    errorOf([this] { execute("DETACH DATABASE IF EXISTS w_etl_copy"); });
    QFile::remove(copy);
    QFile::remove(copy + ".wal");
    return {*error};
}

void DuckConnection::begin(TransactionKind kind)
{
    auto undo = qScopeGuard([this] { rollback(); });
    m_transaction.emplace(m_sharedFile);
    if (kind == TransactionKind::Write)
        m_turn.emplace(m_sharedFile);
    execute("BEGIN");
    undo.dismiss();
}

void DuckConnection::commit()
{
    execute("COMMIT");
    m_turn.reset();
    m_transaction.reset();
}

void DuckConnection::rollback() noexcept
{
    if (m_transaction) // This fails only where a failed commit has already rolled back.
        m_library.query(m_transaction->session(), "ROLLBACK", nullptr);
    m_turn.reset();
    m_transaction.reset();
}

std::vector<CatalogueEntry> DuckConnection::catalogue()
{
    std::vector<CatalogueEntry> entries;
    for (const Row& row : rows(
             "SELECT table_schema <> current_schema() AS elsewhere, table_schema, table_name, table_type = 'VIEW' FROM "
             "information_schema.tables WHERE table_catalog = current_database() ORDER BY ALL")) {
        const bool isElsewhere = row[0].integer() != 0;
        entries.push_back({TableName{isElsewhere ? row[1].text() : QString(), row[2].text()}.text(),
                           row[3].integer() != 0, isElsewhere});
    }
    return entries;
}

std::optional<TableInfo> DuckConnection::find(const TableName& table)
{
    // Its names ignore the case of ASCII letters only.
    const QString folded = "translate(%1, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')";
    const QString inSchema = "database_name = current_database() AND lower(schema_name) = "
                             "lower(COALESCE(NULLIF(CAST($1 AS VARCHAR), ''), current_schema()))";
    const auto found = firstRow(QString("SELECT name, is_view FROM (SELECT table_name AS name, false AS is_view FROM "
                                        "duckdb_tables() WHERE %1 UNION ALL "
                                        "SELECT view_name, true FROM duckdb_views() WHERE %1) WHERE %2 = %3")
                                    .arg(inSchema, folded.arg("name"), folded.arg("CAST($2 AS VARCHAR)")),
                                {table.schema, table.name});
    if (!found)
        return std::nullopt;
    const TableName place = table.sibling(found->front().text());
    TableInfo info{.name = place.text(), .place = place, .isView = found->back().integer() != 0, .knowsIndexes = false};
    for (const Row& row : rows("DESCRIBE " + dialect().table(place)))
        info.columns.push_back({row[0].text(), dialect().typeNamed(row[1].text())});
    return info;
}

bool DuckConnection::hasSchema(const QString& schema)
{
    return firstRow("SELECT 1 FROM duckdb_schemas() WHERE database_name = current_database() AND lower(schema_name) = "
                    "lower(?)",
                    {schema})
        .has_value();
}

DatabaseKind duckDatabase()
{
    static const Driver driver{.schemes = {"duckdb"},
                               .reach = Driver::Reach::File,
                               .fileSuffix = "duckdb",
                               .title = [] { return QString("DuckDB"); },
                               .openWarehouse = [](const Session& session) -> std::unique_ptr<WarehouseConnection> {
                                   return std::make_unique<DuckConnection>(session);
                               },
                               .warehouseDialect = &duckDialect(),
                               .isExclusive = true,
                               .buffersRows = true};
    return {.driver = &driver, .otherEngines = {duckEngine}};
}

} // namespace dd
