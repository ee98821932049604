#pragma once

#include "models/core/Error.h"
#include "models/core/Value.h"
#include "models/db/duckdb/DuckLibrary.h"

#include <bitset>
#include <functional>
#include <memory_resource>

namespace dd {

/// Rows that wait in memory, for a statement to read them as a table.
///
/// The library's own appender takes a call for each value, copies the rows once more, and spins while it writes them.
class DuckRows
{
public:
    /// What a statement selects from.
    static constexpr const char* function = "deltadesk_rows";
    /// Once for each database that is opened.
    static void addFunction(duck::Session* session);

    /// `side` is the one that errors name.
    DuckRows(const QStringList& columns, Side side);

    /// Values beyond the last column are ignored. Throws for a text that is no UTF-8.
    void add(const Row& row);
    void clear();
    bool isEmpty() const { return m_rows == 0; }
    /// Of the memory that they take.
    std::size_t bytes() const { return m_bytes; }

    /// The function gives these rows to the statements that `run` runs on this thread, and to no others.
    void offer(const std::function<void()>& run) const;

private:
    /// One chunk's worth of a column. The cell of a number has its bytes at the front.
    struct Strip {
        std::vector<duck::String> cells;
        std::vector<Value::Kind> kinds;
    };

    /// A column has the type that holds all its values. The statement casts them from there.
    struct Lane {
        bool has(Value::Kind kind) const { return kinds[std::size_t(kind)]; }
        duck::TypeId type() const;
        void fill(duck::Vector* vector, const Strip& strip) const;

        QByteArray name;
        std::vector<Strip> strips;
        std::bitset<8> kinds;
    };

    std::string_view kept(std::string_view bytes);

    // The library calls these, in this order.
    static void describe(duck::Call* call);
    static void start(duck::Call* call);
    static void giveChunk(duck::Call* call, duck::Chunk* output);

    const std::size_t m_rowsInChunk = duck::Library::get().rowsInChunk();
    Side m_side;
    std::vector<Lane> m_lanes;
    std::size_t m_rows = 0;
    std::pmr::monotonic_buffer_resource m_longValues;
    std::size_t m_bytes = 0;
};

} // namespace dd
