#pragma once

// The register of every table and file in which DeltaDesk may hold a table's row values or keys. Purge, forget, the
// removal of a table and the renaming of a target each switch over its kinds, so the compiler asks all four what to do
// with a new one. The canary test fails on a table or a file that is not listed here.
//
// Three kinds of places need no entry. Staging tables and spools end with their connection. The files that a killed
// DuckDB leaves are removed when its database is next opened. Exports belong to the user.

#include "models/db/WarehouseConnection.h"
#include "models/project/Project.h"
#include "models/state/Checkpoint.h"

namespace dd {

/// A target, or one table's part of a shared target.
struct ValueHolder {
    /// The one that the table loads now.
    static ValueHolder of(const TableDefinition& table, WarehouseConnection& warehouse);
    /// Those that no table of the project loads any longer: earlier targets of the same source table, and the parts
    /// that others have left in its shared target.
    static std::vector<ValueHolder> formerOf(const Project& project, const TableDefinition& table,
                                             WarehouseConnection& warehouse);

    /// True for its rows of the target, or of a table beside that. It takes no alias.
    QString isOurs(const TableInfo& rows) const;

    TableDefinition table; ///< With the target and the DATASOURCE_NUM_ID that it had.
    std::optional<Checkpoint> checkpoint;
    bool isFormer = false;
};

struct ValuePlace {
    enum class Kind {
        WorkTables,    ///< The rows and the chunk boundaries of an unfinished load.
        Log,           ///< Its messages may quote values.
        RunRecords,    ///< Messages, overwritten keys, and SQL with the boundaries of chunks and slices.
        Findings,      ///< Keys and delta values.
        Rows,          ///< The target, its change log, its history or its versions.
        KeptChanges,   ///< The earlier values of the rows that recent runs have changed.
        QueuedKeys,    ///< The keys that the source's log has named, until their rows are loaded.
        Checkpoint,    ///< The boundaries of the sweep's slices.
        CaptureTables, ///< Keys, timestamps and versions, in the source.
    };

    /// Whether it changes in one transaction with the target.
    bool isTransactional() const { return kind >= Kind::RunRecords && kind <= Kind::Checkpoint; }
    bool holdsRows() const { return holdsRows(kind); }
    static bool holdsRows(Kind kind) { return kind == Kind::Rows || kind == Kind::KeptChanges; }
    QString name() const { return path.isEmpty() ? table.text() : path; }

    Kind kind;
    TableName table; ///< It need not exist.
    QString path;    ///< Of a file that exists.
    QString ending;  ///< What follows the target's name in that of a table of Rows.
};

/// In the order of their kinds, which is a safe one in which to erase them.
std::vector<ValuePlace> valuePlacesOf(const Project& project, const ValueHolder& holder,
                                      WarehouseConnection& warehouse);

} // namespace dd
