// The part of PostgresConnection that streams rows in and out with COPY.

#include "models/db/postgres/PostgresConnection.h"
#include "models/db/postgres/PostgresDialect.h"
#include "models/db/postgres/PostgresText.h"

#include <libpq-fe.h>

namespace dd {
namespace {

class HeldRows final : public RowStream
{
public:
    explicit HeldRows(std::vector<Row> rows) : m_rows(std::move(rows)) {}
    bool next(Row& row) override
    {
        if (m_next == m_rows.size())
            return false;
        row = std::move(m_rows[m_next++]);
        return true;
    }

private:
    std::vector<Row> m_rows;
    std::size_t m_next = 0;
};

/// The binary form saves both servers the work of text, but only these have one that every release shares.
bool travelInBinary(const Columns& columns)
{
    return std::ranges::all_of(columns, [](const Column& column) {
        return column.type.isBuiltIn && column.type.family != ColumnType::Family::Other;
    });
}

} // namespace

class PostgresConnection::CopyOut final : public RowStream
{
public:
    /// Without a `format`, its rows are for next().
    CopyOut(PostgresConnection& connection, QString select, QString format = {})
        : m_connection(connection), m_handle(connection.m_handle.get())
    {
        const Result shape = connection.ask({.sql = select, .isStreamed = true});
        for (int i = 0; i < PQnfields(shape.get()); ++i)
            m_types.push_back(PQftype(shape.get(), i));
        m_isBinary = format.isEmpty() && hasBytea(m_types);
        if (m_isBinary) {
            select = withTextBesideBytea(select, m_types);
            format = "FORMAT binary";
        }
        connection.startCopy("COPY (" + select + ") TO STDOUT" + (format.isEmpty() ? "" : " (" + format + ')'));
    }

    ~CopyOut() override
    {
        if (m_ended)
            return;
        const Watchdog::Call call(m_connection.m_watchdog, Watchdog::Call::Purpose::Abandon);
        for (char* line = nullptr; PQgetCopyData(m_handle, &line, 0) > 0;)
            PQfreemem(line);
        m_connection.dropResults();
    }
    Q_DISABLE_COPY_MOVE(CopyOut)

    bool next(Row& row) override
    {
        bool isRow = true;
        const auto decode = [&](std::span<char> line) {
            if (m_isBinary)
                isRow = decodeBinaryCopyRow(line, m_types, row);
            else
                decodeCopyRow(line, m_types, row);
        };
        while (nextLine(decode)) {
            if (isRow) {
                m_connection.m_encoding.decode(row);
                return true;
            }
        }
        return false;
    }

    template <typename Take>
    bool nextLine(Take take)
    {
        if (m_ended)
            return false;
        char* line = nullptr;
        int size = PQgetCopyData(m_handle, &line, 1);
        if (size == 0) {
            const Watchdog::Call call(m_connection.m_watchdog);
            size = PQgetCopyData(m_handle, &line, 0);
        }
        if (m_ended = size < 0; m_ended) {
            const Watchdog::Call call(m_connection.m_watchdog, Watchdog::Call::Purpose::Tidy);
            m_connection.endCopy();
            return false;
        }
        const std::unique_ptr<char, void (*)(void*)> owned(line, PQfreemem);
        take(std::span(line, std::size_t(size)));
        return true;
    }

private:
    PostgresConnection& m_connection;
    PGconn* m_handle;
    std::vector<unsigned> m_types;
    bool m_isBinary = false;
    bool m_ended = false;
};

class PostgresConnection::CopyIn final : public BulkWriter
{
public:
    CopyIn(PostgresConnection& connection, const QString& statement) : m_connection(connection)
    {
        connection.note(statement);
        connection.startCopy(statement);
    }

    ~CopyIn() override
    {
        if (m_ended)
            return;
        const Watchdog::Call call(m_connection.m_watchdog, Watchdog::Call::Purpose::Tidy);
        PQputCopyEnd(m_connection.m_handle.get(), "abandoned");
        m_connection.dropResults();
    }
    Q_DISABLE_COPY_MOVE(CopyIn)

    void write(const Row& row) override
    {
        appendCopyRow(row, m_pending, [this] { flush(); });
        if (m_pending.size() > chunk)
            flush();
    }

    void writeLine(std::span<const char> line)
    {
        for (std::size_t start = 0; start < line.size(); start += chunk) {
            if (m_pending.append(&line[start], std::min(chunk, line.size() - start)).size() > chunk)
                flush();
        }
    }

    void finish() override
    {
        flush();
        const Watchdog::Call call(m_connection.m_watchdog);
        m_ended = true;
        PQputCopyEnd(m_connection.m_handle.get(), nullptr);
        m_connection.endCopy();
    }

private:
    static constexpr std::size_t chunk = 1 << 16;

    void flush()
    {
        const Watchdog::Call call(m_connection.m_watchdog);
        if (PQputCopyData(m_connection.m_handle.get(), m_pending.data(), int(m_pending.size())) != 1)
            m_connection.raise(nullptr);
        m_pending.clear();
    }

    PostgresConnection& m_connection;
    std::string m_pending;
    bool m_ended = false;
};

/// A COPY takes round trips of its own, which a few rows are not worth.
class PostgresConnection::FewRows final : public BulkWriter
{
public:
    FewRows(PostgresConnection& connection, QString into, std::size_t width)
        : m_connection(connection), m_into(std::move(into)), m_width(width)
    {
    }

    void write(const Row& row) override
    {
        constexpr std::size_t mostRows = 1000;
        constexpr std::size_t mostValues = 30'000;
        constexpr std::size_t mostBytes = 1 << 20;
        if (!m_copy
            && (m_rows.size() == mostRows || m_rows.size() * m_width > mostValues
                || (m_bytes += sizeOf(row)) > mostBytes)) {
            m_copy.emplace(m_connection, "COPY " + m_into + " FROM STDIN");
            for (const Row& earlier : std::exchange(m_rows, {}))
                m_copy->write(earlier);
        }
        if (m_copy)
            m_copy->write(row);
        else
            m_rows.push_back(row);
    }

    void finish() override
    {
        if (m_copy)
            m_copy->finish();
        if (m_rows.empty())
            return;
        const QString insert = "INSERT INTO " + m_into + " VALUES ";
        const QString tuple = '(' + QStringList(qsizetype(m_width), "?").join(", ") + ')';
        Row values;
        for (Row& row : m_rows)
            std::ranges::move(row, std::back_inserter(values));
        m_connection.note(insert + tuple);
        m_connection.holdBack({insert + QStringList(std::ssize(m_rows), tuple).join(", "), std::move(values)});
    }

private:
    PostgresConnection& m_connection;
    QString m_into; ///< The table and its columns.
    std::size_t m_width;
    std::vector<Row> m_rows;
    std::size_t m_bytes = 0;
    std::optional<CopyIn> m_copy;
};

void PostgresConnection::dropResults() noexcept
{
    while (PGresult* result = PQgetResult(m_handle.get())) {
        const ExecStatusType status = PQresultStatus(result);
        PQclear(result);
        if (status == PGRES_COPY_IN || status == PGRES_COPY_OUT)
            return; // The connection broke in the middle, as the next statement will find.
    }
}

void PostgresConnection::endCopy()
{
    Result last;
    while (PGresult* result = PQgetResult(m_handle.get())) {
        const ExecStatusType status = PQresultStatus(result);
        if (last && PQresultStatus(last.get()) == PGRES_FATAL_ERROR)
            PQclear(result);
        else
            last.reset(result, PQclear);
        if (status == PGRES_COPY_IN || status == PGRES_COPY_OUT) // The connection broke in the middle.
            raise(nullptr);
    }
    if (!last || PQresultStatus(last.get()) == PGRES_FATAL_ERROR)
        raise(last.get());
}

std::unique_ptr<RowStream> PostgresConnection::open(const QString& sql, const Row& values)
{
    if (values.empty())
        return std::make_unique<CopyOut>(*this, sql);
    // COPY binds nothing. Only lookups do, and their answers are short.
    return std::make_unique<HeldRows>(fetch(sql, values));
}

std::unique_ptr<BulkWriter> PostgresConnection::writer(const TableName& table, const Columns& columns)
{
    const QString into = QString("%1 (%2)").arg(dialect().table(table), dialect().list(columns));
    if (onlyStagesSoFar())
        return std::make_unique<FewRows>(*this, into, columns.size());
    return std::make_unique<CopyIn>(*this, "COPY " + into + " FROM STDIN");
}

CopyRoute PostgresConnection::routeFrom(Connection& source, const Columns& columns)
{
    const auto isBytea = [](const Column& column) { return column.type.family == ColumnType::Family::Binary; };
    const bool wouldDoubleBytea = !travelInBinary(columns) && std::ranges::any_of(columns, isBytea);
    return dynamic_cast<PostgresConnection*>(&source) && !wouldDoubleBytea ? CopyRoute::ThroughSource : CopyRoute::None;
}

qint64 PostgresConnection::copyWhole(Connection& source, const WholeCopy& copy)
{
    auto& other = dynamic_cast<PostgresConnection&>(source);
    const Dialect& sql = dialect();
    const bool binary = travelInBinary(copy.columns);
    const QString format = binary ? "FORMAT binary" : "FORMAT text";
    const QString select = QString("SELECT %1 FROM %2 b WHERE %3")
                               .arg(copy.values(sql.readableList(copy.columns)), sql.table(copy.from), copy.condition);
    other.note(select);
    CopyOut rows(other, select, format);
    // Frozen rows need not be written again by their first reader, or by a vacuum.
    CopyIn writer(*this, QString("COPY %1 (%2) FROM STDIN (%3%4)")
                             .arg(sql.table(copy.into), sql.list(copy.filledColumns()), format,
                                  copy.constantColumn.isEmpty() ? "" : ", FREEZE"));
    qint64 lines = 0;
    while (rows.nextLine([&](std::span<char> line) { writer.writeLine(line); })) {
        if (++lines % 4096 == 0)
            copy.progress(lines);
    }
    writer.finish();
    return lines - int(binary); // Its trailer is a line too.
}

} // namespace dd
