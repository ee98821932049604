#pragma once

// What purge and forget share: the way through the register, and the scrubbing of messages.

#include "models/admin/ValueRegister.h"
#include "models/state/RunReport.h"
#include "models/state/upgrades/Overwrites.h"

namespace dd {

/// What was erased, and what was not.
struct Erasure {
    struct Item {
        ValuePlace::Kind kind;
        QString name;     ///< Of a table or a file.
        qint64 count = 0; ///< Rows, or lines of a file.
    };

    void add(ValuePlace::Kind kind, const QString& name, qint64 count);

    std::vector<Item> items;
    QStringList warnings;
};

/// Tells what has to go from the records of a table's past runs.
struct Scrubbing {
    std::function<bool(const QString& message, bool isError)> quotes;
    std::function<QString(const QString& sql)> cleanSql;
    std::function<bool(const Overwrite& overwrite)> dropsKey;
    Message replacement; ///< For an error that has gone.
    /// A warning that names exactly this column is removed too. Any other stays, unless it has a value and `quotes`.
    QString purgedColumn;
};

/// The column that a warning asks the user to purge. It is empty for any other warning.
QString columnToPurgeIn(const Warning& warning);

/// Erases something from all places of a table's values, under the locks of its targets.
class Eraser
{
public:
    /// Throws if the warehouse keeps snapshots. `project` must outlive it.
    Eraser(const Project& project, const QString& table, const Cancellation& cancellation);

    /// Null if the warehouse's file does not exist yet.
    WarehouseConnection* warehouse() const { return m_warehouse.get(); }
    /// The one that the table loads, then the former ones. There are none without a warehouse.
    std::vector<ValueHolder>& holders() { return m_holders; }

    /// Calls `erase` for each of the holder's places, within one transaction for those that are transactional.
    void eraseFrom(const ValueHolder& holder, const std::function<void(const ValuePlace&)>& erase);
    // For the places of these kinds.
    void dropWorkTables(const ValueHolder& holder);
    void dropQueuedKeys(const ValueHolder& holder);
    void scrubLog(const ValuePlace& place, const Scrubbing& scrubbing);
    void scrubRunRecords(const ValueHolder& holder, const ValuePlace& place, const Scrubbing& scrubbing);

    /// Has the database rewrite the tables that were visited, so that the old bytes go too.
    Erasure finish();

    Erasure result;

private:
    const Project& m_project;
    const TableDefinition& m_table;
    std::unique_ptr<WarehouseConnection> m_warehouse;
    std::vector<std::unique_ptr<Lock>> m_locks;
    std::vector<ValueHolder> m_holders;
    std::vector<TableName> m_visited;
};

} // namespace dd
