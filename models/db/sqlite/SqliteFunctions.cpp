#include "models/db/sqlite/SqliteFunctions.h"

#include "models/core/Decimal.h"
#include "models/core/Result.h"
#include "models/db/LargeValues.h"
#include "models/db/RuleFunctions.h"
#include "models/db/sqlite/SqliteDelta.h"
#include "models/window/Stamp.h"

#include <span>
#include <sqlite3.h>

namespace dd {
namespace {

void positionOfValue(sqlite3_context* context, int count, sqlite3_value** arguments)
{
    const auto& scales = *static_cast<const std::array<DeltaScale, 3>*>(sqlite3_user_data(context));
    thread_local Value value;
    DeltaReading reading;
    for (int i = 1; i < count && reading.state == DeltaReading::State::Null; ++i) {
        copySqliteValue(arguments[i], value);
        reading = scales[unsigned(sqlite3_value_int(arguments[0])) % scales.size()].read(value);
    }
    if (reading.known())
        sqlite3_result_int64(context, reading.position);
}

void dayOfValue(sqlite3_context* context, int, sqlite3_value** arguments)
{
    thread_local Value time;
    thread_local Value zone;
    copySqliteValue(arguments[0], time);
    copySqliteValue(arguments[1], zone);
    if (const auto day = julianDayIn(time, zone.bytes()))
        sqlite3_result_int64(context, *day);
}

void productOfValues(sqlite3_context* context, int count, sqlite3_value** arguments)
{
    QStringList factors;
    for (sqlite3_value* argument : std::span(arguments, count)) {
        Value value;
        copySqliteValue(argument, value);
        factors << value.text();
    }
    std::optional<Decimal> product;
    if (const auto error = errorOf([&] { product = exactProduct(factors); }))
        return sqlite3_result_error(context, qUtf8Printable(error->cause.text()), -1);
    if (!product)
        return;
    const QByteArray text = QByteArray::fromStdString(product->text());
    bool whole = false;
    if (const qint64 integer = text.toLongLong(&whole); whole)
        sqlite3_result_int64(context, integer);
    else if (product->fitsDouble())
        sqlite3_result_double(context, text.toDouble());
    else
        sqlite3_result_text(context, text.constData(), -1, SQLITE_TRANSIENT); // NOLINT(performance-no-int-to-ptr)
}

void digestOfLargeValue(sqlite3_context* context, int, sqlite3_value** arguments)
{
    sqlite3_value* value = arguments[0];
    const int type = sqlite3_value_type(value);
    if ((type != SQLITE_TEXT && type != SQLITE_BLOB) || std::size_t(sqlite3_value_bytes(value)) <= largeValueBytes)
        return sqlite3_result_value(context, value);
    const bool isText = type == SQLITE_TEXT;
    const void* bytes = isText ? sqlite3_value_text(value) : sqlite3_value_blob(value);
    const std::string standIn = standInFor({static_cast<const char*>(bytes), std::size_t(sqlite3_value_bytes(value))});
    const auto copied = SQLITE_TRANSIENT; // NOLINT(performance-no-int-to-ptr)
    if (isText)
        sqlite3_result_text(context, standIn.data(), int(standIn.size()), copied);
    else
        sqlite3_result_blob(context, standIn.data(), int(standIn.size()), copied);
}

} // namespace

void copySqliteValue(sqlite3_value* from, Value& to)
{
    const auto setBytes = [&](Value::Kind kind, const void* data) {
        to.setBytes(kind, {static_cast<const char*>(data), std::size_t(sqlite3_value_bytes(from))});
    };
    switch (sqlite3_value_type(from)) {
    case SQLITE_INTEGER:
        return to.setInteger(sqlite3_value_int64(from));
    case SQLITE_FLOAT:
        return to.setReal(sqlite3_value_double(from));
    case SQLITE_TEXT:
        return setBytes(Value::Kind::Text, sqlite3_value_text(from));
    case SQLITE_BLOB:
        return setBytes(Value::Kind::Blob, sqlite3_value_blob(from));
    default:
        return to.setNull();
    }
}

void addSqliteFunctions(sqlite3* database, std::array<DeltaScale, 3>& scales)
{
    const auto add = [&](const char* name, int arguments, auto function) {
        sqlite3_create_function(database, name, arguments, SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY,
                                &scales, function, nullptr, nullptr);
    };
    add(sqlitePositionFunction, -1, positionOfValue);
    add("deltadesk_abridged", 1, digestOfLargeValue);
    add("deltadesk_day", 2, dayOfValue);
    add("deltadesk_product", 2, productOfValues);
}

} // namespace dd
