#include "models/db/server/DriverConnection.h"

namespace dd {

class DriverConnection::Rows final : public RowStream
{
public:
    Rows(DriverConnection& connection, std::function<std::unique_ptr<DriverStatement>()> execute)
        : m_connection(connection)
    {
        connection.call([cursor = m_cursor, execute = std::move(execute)] {
            cursor->statement = execute();
            cursor->fetch();
        });
    }

    ~Rows() override { m_connection.release(std::move(m_cursor)); }
    Q_DISABLE_COPY_MOVE(Rows)

    bool next(Row& row) override
    {
        if (m_cursor->taken == m_cursor->rows.size() && m_cursor->statement)
            m_connection.call([cursor = m_cursor] { cursor->fetch(); });
        if (m_cursor->taken == m_cursor->rows.size())
            return false;
        row = std::move(m_cursor->rows[m_cursor->taken++]);
        return true;
    }

private:
    struct Cursor {
        void fetch()
        {
            rows = statement->fetchSome();
            taken = 0;
            if (statement->hasEnded())
                statement.reset();
        }

        std::unique_ptr<DriverStatement> statement;
        std::vector<Row> rows;
        std::size_t taken = 0;
    };

    DriverConnection& m_connection;
    std::shared_ptr<Cursor> m_cursor = std::make_shared<Cursor>();
};

void DriverConnection::call(std::function<void()> work)
{
    try {
        const Watchdog::Call watched(m_watchdog);
        if (m_watchdog.cut() == Watchdog::Cut::No && m_watchdog.runAside(std::move(work)))
            return;
    } catch (const DriverFailure& failure) {
        fail(failure.words, faultOf(failure));
    }
    fail(tr("the connection was abandoned"), Fault::Lost);
}

void DriverConnection::release(std::shared_ptr<void> handle) noexcept
{
    if (!handle)
        return;
    const Watchdog::Call watched(m_watchdog, Watchdog::Call::Purpose::Tidy);
    m_watchdog.runAside([last = std::move(handle)]() mutable { last.reset(); });
}

std::unique_ptr<RowStream> DriverConnection::rowsOf(std::function<std::unique_ptr<DriverStatement>()> execute)
{
    return std::make_unique<Rows>(*this, std::move(execute));
}

} // namespace dd
