#pragma once

#include "models/db/RowSpool.h"
#include "models/source/SourceTable.h"
#include "models/source/log/LogSetup.h"

namespace dd {

/// The keys of a table that the log has named. However many they are, they take little memory.
class ChangedKeys
{
public:
    /// `table` must outlive it.
    ChangedKeys(const SourceTable& table, const LoggedTable& logged);

    /// Any number of keys, in the form of a KeyBatch.
    void add(std::string_view keys);
    bool isEmpty() const { return m_keys.size() == 0; }

    /// A row for each key, once: the table's `selected` columns, and then 1 if the filter accepts it, or 0 if it does
    /// not. Where the table has no such row, all but the key is NULL. Nothing may be added afterwards.
    std::unique_ptr<RowStream> readRows(SourceConnection& source);

private:
    class Rows;
    /// `arrays` has the keys' values, for each of its columns.
    QString selectRows(const QStringList& arrays) const;

    const SourceTable& m_table;
    QStringList m_types; ///< Of the key's columns.
    RowSpool m_keys{1};
};

} // namespace dd
