#include "models/db/mariadb/MariaStatement.h"

#include <QHash>

namespace dd {
namespace {

constexpr unsigned binaryCharset = 63;

/// DATETIME(6) pads its fraction with zeros, which would make one time look different in each database.
std::string_view withoutTrailingZeros(std::string_view time)
{
    if (time.find('.') == std::string_view::npos)
        return time;
    time = time.substr(0, time.find_last_not_of('0') + 1);
    return time.ends_with('.') ? time.substr(0, time.size() - 1) : time;
}

/// The library's own conversion goes through printf, which is slow.
std::string_view writeDateTime(const MYSQL_TIME& time, std::string& text)
{
    text = "0000-00-00 00:00:00.000000";
    const auto put = [&](std::size_t start, std::size_t digits, unsigned long number) {
        for (; digits > 0; number /= 10)
            text[start + --digits] = char('0' + number % 10);
    };
    put(0, 4, time.year);
    put(5, 2, time.month);
    put(8, 2, time.day);
    put(11, 2, time.hour);
    put(14, 2, time.minute);
    put(17, 2, time.second);
    put(20, 6, time.second_part);
    return withoutTrailingZeros(text);
}

void setUnsigned(quint64 number, Value& value)
{
    if (number <= quint64(std::numeric_limits<qint64>::max()))
        value.setInteger(qint64(number));
    else
        value.setBytes(Value::Kind::Text, std::to_string(number));
}

Row describeField(const MYSQL_FIELD& field)
{
    static const QHash<int, std::pair<QString, qint64>> plainTypes{{MYSQL_TYPE_TINY, {"tinyint", 3}},
                                                                   {MYSQL_TYPE_SHORT, {"smallint", 5}},
                                                                   {MYSQL_TYPE_INT24, {"mediumint", 7}},
                                                                   {MYSQL_TYPE_LONG, {"int", 10}},
                                                                   {MYSQL_TYPE_LONGLONG, {"bigint", 19}},
                                                                   {MYSQL_TYPE_YEAR, {"year", 0}},
                                                                   {MYSQL_TYPE_FLOAT, {"float", 0}},
                                                                   {MYSQL_TYPE_DOUBLE, {"double", 0}},
                                                                   {MYSQL_TYPE_DATE, {"date", 0}},
                                                                   {MYSQL_TYPE_DATETIME, {"datetime", 0}},
                                                                   {MYSQL_TYPE_TIMESTAMP, {"timestamp", 0}},
                                                                   {MYSQL_TYPE_TIME, {"time", 0}},
                                                                   {MYSQL_TYPE_JSON, {"json", 0}}};
    const bool isUnsigned = (field.flags & UNSIGNED_FLAG) != 0;
    const bool isText = field.charsetnr != binaryCharset;
    const auto length = qint64(field.length);
    auto [name, size] = plainTypes.value(field.type);
    qint64 scale = 0;
    QString declared = name;
    if (field.type == MYSQL_TYPE_NEWDECIMAL) { // Its length counts the point and the sign.
        scale = field.decimals;
        size = std::min<qint64>(length - qint64(scale > 0) - qint64(!isUnsigned), 65);
        name = "decimal";
        declared = QString("decimal(%1,%2)").arg(size).arg(scale);
    } else if (name.isEmpty()) {
        size = isText ? length / 4 : length; // The session's utf8mb4 has up to four bytes for a character.
        name = field.type == MYSQL_TYPE_BIT ? "bit" : isText ? "varchar" : "varbinary";
        declared = QString("%1(%2)").arg(name).arg(size);
    } else if (name.contains("time")) {
        scale = std::min<qint64>(field.decimals, 6);
        declared += QString("(%1)").arg(scale);
    } else if (isUnsigned && name.endsWith("int")) {
        declared += " unsigned";
    }
    return {QString(field.name), declared, name, size, scale, isText ? Value(QString("unknown")) : Value(), 1};
}

} // namespace

std::vector<Row> MariaStatement::describeResult()
{
    const std::unique_ptr<MYSQL_RES, void (*)(MYSQL_RES*)> shape(mysql_stmt_result_metadata(m_handle.get()),
                                                                 mysql_free_result);
    std::vector<Row> columns;
    for (unsigned i = 0; i < mysql_stmt_field_count(m_handle.get()); ++i)
        columns.push_back(describeField(*mysql_fetch_field_direct(shape.get(), i)));
    return columns;
}

MariaStatement::MariaStatement(MariaConnection& connection, const QString& sql)
    : m_connection(connection), m_handle(mysql_stmt_init(connection.m_handle.get()), mysql_stmt_close)
{
    const QByteArray text = sql.toUtf8();
    const Watchdog::Call call(connection.m_watchdog);
    if (mysql_stmt_prepare(m_handle.get(), text.constData(), text.size()) != 0)
        raise();
}

MariaStatement::~MariaStatement()
{
    // Closing reads whatever the server still sends.
    using Purpose = Watchdog::Call::Purpose;
    const Watchdog::Call call(m_connection.m_watchdog, m_streaming ? Purpose::Abandon : Purpose::Tidy);
    m_handle.reset();
}

void MariaStatement::raise()
{
    m_streaming = false;
    // A fetch that loses the connection leaves its error there, not in the statement.
    if (MYSQL* connection = m_connection.m_handle.get(); mysql_stmt_errno(m_handle.get()) == 0)
        m_connection.raise(mysql_errno(connection), mysql_error(connection));
    m_connection.raise(mysql_stmt_errno(m_handle.get()), mysql_stmt_error(m_handle.get()));
}

qint64 MariaStatement::execute(std::span<const Value> values)
{
    if (values.size() != mysql_stmt_param_count(m_handle.get()))
        throw Error::failed(msg("a question mark outside quotes is not valid SQL here"), {}, m_connection.side());
    std::vector<MYSQL_BIND> binds(values.size());
    std::vector<std::pair<qint64, double>> numbers(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Value& value = values[i];
        MYSQL_BIND& bind = binds[i];
        bind.buffer_type =
            std::array{MYSQL_TYPE_NULL, MYSQL_TYPE_LONGLONG, MYSQL_TYPE_DOUBLE, MYSQL_TYPE_STRING, MYSQL_TYPE_BLOB}.at(
                std::size_t(value.kind()));
        if (value.kind() == Value::Kind::Integer) {
            bind.buffer = &(numbers[i].first = value.integer());
        } else if (value.kind() == Value::Kind::Real) {
            bind.buffer = &(numbers[i].second = value.real());
        } else {
            bind.buffer = const_cast<char*>(value.bytes().data());
            bind.buffer_length = value.bytes().size();
        }
    }
    const Watchdog::Call call(m_connection.m_watchdog);
    if (!binds.empty() && mysql_stmt_bind_param(m_handle.get(), binds.data()))
        raise();
    if (sizeOf(values) > mariaPacketBytes)
        sendInParts(values);
    if (mysql_stmt_execute(m_handle.get()) != 0)
        raise();
    if (mysql_stmt_field_count(m_handle.get()) > 0)
        bindResults();
    return qint64(mysql_stmt_affected_rows(m_handle.get()));
}

/// So each value may be as large as max_allowed_packet, not just all together, and the library copies none.
void MariaStatement::sendInParts(std::span<const Value> values)
{
    constexpr std::size_t worthAMessage = 1000;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::size_t size = values[i].size();
        for (std::size_t start = 0; size > worthAMessage && start < size; start += mariaPacketBytes) {
            const std::string_view chunk = values[i].bytes().substr(start, mariaPacketBytes);
            if (mysql_stmt_send_long_data(m_handle.get(), i, chunk.data(), chunk.size()))
                raise();
        }
    }
}

void MariaStatement::bindResults()
{
    using Reading = Slot::Reading;
    const std::unique_ptr<MYSQL_RES, void (*)(MYSQL_RES*)> shape(mysql_stmt_result_metadata(m_handle.get()),
                                                                 mysql_free_result);
    m_slots.resize(mysql_num_fields(shape.get()));
    std::vector<MYSQL_BIND> binds(m_slots.size());
    for (std::size_t i = 0; i < m_slots.size(); ++i) {
        const MYSQL_FIELD& field = *mysql_fetch_field_direct(shape.get(), i);
        Slot& slot = m_slots[i];
        MYSQL_BIND& bind = binds[i];
        bind.is_null = &slot.isNull;
        bind.length = &slot.length;
        switch (field.type) {
        case MYSQL_TYPE_TINY:
        case MYSQL_TYPE_SHORT:
        case MYSQL_TYPE_INT24:
        case MYSQL_TYPE_LONG:
        case MYSQL_TYPE_LONGLONG:
        case MYSQL_TYPE_YEAR:
            bind.is_unsigned = my_bool((field.flags & UNSIGNED_FLAG) != 0);
            slot.reading = bind.is_unsigned ? Reading::Unsigned : Reading::Integer;
            bind.buffer_type = MYSQL_TYPE_LONGLONG;
            bind.buffer = &slot.integer;
            continue;
        case MYSQL_TYPE_FLOAT:
            slot.reading = Reading::Float;
            bind.buffer_type = MYSQL_TYPE_FLOAT;
            bind.buffer = &slot.single;
            continue;
        case MYSQL_TYPE_DOUBLE:
            slot.reading = Reading::Real;
            bind.buffer_type = MYSQL_TYPE_DOUBLE;
            bind.buffer = &slot.real;
            continue;
        case MYSQL_TYPE_DATETIME:
        case MYSQL_TYPE_TIMESTAMP:
            slot.reading = field.type == MYSQL_TYPE_TIMESTAMP ? Reading::Instant : Reading::DateTime;
            bind.buffer_type = field.type;
            bind.buffer = &slot.time;
            continue;
        case MYSQL_TYPE_BIT:
            slot.reading = Reading::Bits;
            break;
        case MYSQL_TYPE_DATE:
        case MYSQL_TYPE_TIME:
            slot.reading = Reading::Time;
            break;
        default:
            slot.reading =
                field.charsetnr == binaryCharset && field.type != MYSQL_TYPE_NEWDECIMAL && field.type != MYSQL_TYPE_JSON
                    ? Reading::Blob
                    : Reading::Text;
        }
        slot.bytes.resize(512);
        bind.buffer_type = MYSQL_TYPE_STRING;
        bind.buffer = slot.bytes.data();
        bind.buffer_length = slot.bytes.size();
    }
    if (mysql_stmt_bind_result(m_handle.get(), binds.data()))
        raise();
    m_streaming = true;
}

bool MariaStatement::next(Row& row)
{
    if (!m_streaming)
        return false;
    {
        const Watchdog::Call call(m_connection.m_watchdog);
        const int status = mysql_stmt_fetch(m_handle.get());
        if (status == 1)
            raise();
        if (status != 0 && status != MYSQL_NO_DATA && status != MYSQL_DATA_TRUNCATED)
            throw Error::failed(msg("the client library cannot read a column's type (status %1)").arg(status),
                                msg("Leave that column out, or read a view that converts it."), m_connection.side());
        if (m_streaming = status != MYSQL_NO_DATA; !m_streaming)
            return false;
    }
    row.resize(m_slots.size());
    for (std::size_t i = 0; i < row.size(); ++i)
        read(i, row[i]);
    return true;
}

void MariaStatement::readLong(std::size_t column, Value& value)
{
    const Slot& slot = m_slots[column];
    MYSQL_BIND whole{};
    whole.buffer_type = MYSQL_TYPE_STRING;
    whole.buffer =
        value.setSize(slot.reading == Slot::Reading::Blob ? Value::Kind::Blob : Value::Kind::Text, slot.length);
    whole.buffer_length = slot.length;
    if (mysql_stmt_fetch_column(m_handle.get(), &whole, column, 0) != 0)
        raise();
}

void MariaStatement::read(std::size_t column, Value& value)
{
    using Reading = Slot::Reading;
    const Slot& slot = m_slots[column];
    if (slot.isNull)
        return value.setNull();
    if (!slot.bytes.empty() && slot.length > slot.bytes.size())
        return readLong(column, value);
    const std::string_view bytes(slot.bytes.data(), std::min(slot.length, slot.bytes.size()));
    switch (slot.reading) {
    case Reading::Integer:
        return value.setInteger(slot.integer);
    case Reading::Unsigned:
        return setUnsigned(quint64(slot.integer), value);
    case Reading::Float:
        return value.setFloat(slot.single);
    case Reading::Real:
        return value.setReal(slot.real);
    case Reading::Bits:
        return setUnsigned(std::accumulate(bytes.begin(), bytes.end(), quint64(0),
                                           [](quint64 bits, char byte) { return bits << 8 | quint8(byte); }),
                           value);
    case Reading::Time:
        return value.setBytes(Value::Kind::Text, withoutTrailingZeros(bytes));
    case Reading::DateTime:
        return value.setBytes(Value::Kind::Text, writeDateTime(slot.time, m_timeText));
    case Reading::Instant:
        return value.setBytes(Value::Kind::Text,
                              std::string(writeDateTime(slot.time, m_timeText)) + (slot.time.year == 0 ? "" : "+00"));
    default:
        return value.setBytes(slot.reading == Reading::Blob ? Value::Kind::Blob : Value::Kind::Text, bytes);
    }
}

} // namespace dd
