#pragma once

#include "models/source/SourceTable.h"
#include "models/state/Databases.h"

namespace dd {

struct TraceTerm {
    /// COLUMN=VALUE. Throws otherwise.
    static TraceTerm parse(const QString& text);

    QString column;
    QString value; ///< Empty finds NULL.

    bool operator==(const TraceTerm&) const = default;
};

/// Columns that must hold these values. A search returns up to one row more than `mostRows`.
struct RowSearch {
    static constexpr qint64 mostRows = 20;

    /// A hashed column takes its clear value or its hash. Throws if a term does not fit the table.
    static RowSearch of(const SourceTable& table, const std::vector<TraceTerm>& terms);
    static RowSearch byKey(const SourceTable& table, const Row& row) { return {table.key, table.keyOf(row)}; }

    /// For the alias `alias`. The values to bind go to `bound`.
    QString condition(const Dialect& sql, const QString& alias, Row& bound) const;
    /// `rows` is a FROM item with the alias `t`, and `among` a condition on it.
    std::vector<Row> in(Connection& database, const QString& list, const QString& rows,
                        const QString& among = "1 = 1") const;
    /// Searches the source, for a `list` that begins with the table's `selected` columns. The source knows no
    /// hashes, so the rows that have the other values are read and hashed until enough are found.
    std::vector<Row> inSource(SourceConnection& source, const SourceTable& table, const QString& list,
                              const QString& rows) const;

    bool fits(const Columns& available) const
    {
        return std::ranges::all_of(columns, [&](const Column& column) { return findColumn(available, column.name); });
    }

    Columns columns;
    Row values;
};

/// The `selected` columns of `t`. The source abridges only what no warehouse would alter, which is binary.
QString sourceList(const SourceTable& table);

/// With its hasher. Unlike a plan, it also serves for a table that cannot run.
SourceTable resolveForSearch(const Project& project, const TableDefinition& table, SourceConnection& source,
                             const Repository& repository);

} // namespace dd
