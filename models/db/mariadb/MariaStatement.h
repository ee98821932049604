#pragma once

#include "models/db/mariadb/MariaConnection.h"

#include <mysql.h>
#include <span>

namespace dd {

/// Well within any max_allowed_packet.
inline constexpr std::size_t mariaPacketBytes = 1 << 20;

/// A prepared statement, and the rows of its last execution.
class MariaStatement final : public RowStream
{
public:
    MariaStatement(MariaConnection& connection, const QString& sql);
    ~MariaStatement() override;
    Q_DISABLE_COPY_MOVE(MariaStatement)

    /// Returns the number of rows found to change.
    qint64 execute(std::span<const Value> values);
    bool next(Row& row) override;
    /// Its columns, as the catalogue's `columns` query would give them. It need not have been executed.
    std::vector<Row> describeResult();

private:
    struct Slot {
        enum class Reading { Integer, Unsigned, Float, Real, Bits, Time, DateTime, Instant, Text, Blob };
        Reading reading = Reading::Text;
        qint64 integer = 0;
        double real = 0;
        float single = 0;
        MYSQL_TIME time{};
        std::string bytes;
        unsigned long length = 0;
        my_bool isNull = 0;
    };

    [[noreturn]] void raise();
    void sendInParts(std::span<const Value> values);
    void bindResults();
    void readLong(std::size_t column, Value& value);
    void read(std::size_t column, Value& value);

    MariaConnection& m_connection;
    std::unique_ptr<MYSQL_STMT, my_bool (*)(MYSQL_STMT*)> m_handle;
    std::vector<Slot> m_slots;
    std::string m_timeText; ///< It is kept, so that a row allocates nothing.
    bool m_streaming = false;
};

} // namespace dd
