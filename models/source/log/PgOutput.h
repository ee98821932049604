#pragma once

#include "models/state/LogRecords.h"

#include <QStringList>
#include <functional>
#include <span>
#include <unordered_map>

namespace dd {

/// Finds the keys of changed rows in the messages of PostgreSQL's pgoutput, version 1.
class PgOutput
{
public:
    /// A table whose changes are wanted.
    struct Wanted {
        quint32 relation = 0;
        QStringList key;
    };
    struct Commit {
        quint32 transaction = 0;
        Position time = 0;
    };
    /// Each function gets the index of one of the wanted tables.
    struct Listener {
        /// Each part of `key` is in PostgreSQL's text form, and is followed by a zero byte.
        std::function<void(std::size_t table, const Commit& commit, std::string_view key)> onKey;
        /// Rows have changed, and the message does not say which.
        std::function<void(std::size_t table, LogDoubt doubt)> onDoubt;
    };
    /// Turns a column's name, as the server sends it, into text.
    using DecodeName = std::function<QString(std::string_view)>;

    PgOutput(std::vector<Wanted> tables, Listener listener, DecodeName decodeName);

    /// Throws if it is no message of that protocol.
    void read(std::string_view message);
    /// Where the last transaction that it has read ends in the log. It is 0 before the first.
    qint64 endOfLastCommit() const { return m_endOfLastCommit; }

private:
    class Bytes;
    struct Cell {
        char kind = 0; ///< 'n' is NULL, 'u' is a large value that did not change, and 't' is text.
        std::string_view text;
    };
    using Tuple = std::vector<Cell>;
    /// Where a wanted table has its key in the rows of its relation.
    struct Layout {
        std::size_t table = 0;
        std::vector<std::size_t> key; ///< Empty if the log does not name rows by all of its columns.
    };

    void readRelation(Bytes& bytes);
    void readTruncation(Bytes& bytes);
    void readChange(char kind, Bytes& bytes);
    static void readTuple(Bytes& bytes, Tuple& tuple);
    void reportKey(const Layout& layout, const Tuple& tuple);

    std::vector<Wanted> m_tables;
    Listener m_listener;
    DecodeName m_decodeName;
    std::unordered_map<quint32, std::vector<Layout>> m_layouts;
    Commit m_commit;
    qint64 m_endOfLastCommit = 0;
    Tuple m_old;
    Tuple m_new;
    std::string m_key;
};

} // namespace dd
