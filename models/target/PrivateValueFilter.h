#pragma once

#include "models/db/Dialect.h"
#include "models/project/Project.h"
#include "models/state/Repository.h"

namespace dd {

/// For those who read a target as it is, not as its table loads it. Until a purge, it has what was loaded of a column
/// before that became private.
class PrivateValueFilter
{
public:
    /// `inTarget` are the columns that the target has.
    PrivateValueFilter(const Project& project, const TableDefinition& table, const Repository& repository,
                       const Columns& inTarget);

    /// The target's columns that may be read: all but the ones that each of its tables excludes.
    const Columns& columns() const { return m_columns; }
    /// A select list of those with the alias `t`, in which a large value is abridged.
    QString selectList(const Dialect& sql) const;
    /// Makes the private values NULL in a row of those columns. Hashes stay.
    void apply(Row& row) const { replace(row, Value()); }
    /// The same for a row that people read. A clear value in a hashed column becomes "…", since NULL would suggest that
    /// it is gone.
    void conceal(Row& row) const { replace(row, Value(QStringLiteral("…"))); }

private:
    /// The indexes of the private columns in the rows of one table.
    struct Part {
        std::vector<std::size_t> excluded;
        std::vector<std::size_t> hashed;
    };

    void replace(Row& row, const Value& forClearValue) const;

    Columns m_columns;
    std::optional<std::size_t> m_datasourceIndex;
    std::map<qint64, Part> m_parts; ///< By DATASOURCE_NUM_ID. Under 0 is all that is private in any of them.
};

} // namespace dd
