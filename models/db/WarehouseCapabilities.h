#pragma once

namespace dd {

/// What a warehouse can do, where some cannot. Code outside a database's folder asks these, and never for an engine.
struct WarehouseCapabilities {
    /// Several statements can commit together. Without that, the W_ETL_ tables are kept in another database.
    bool hasTransactions = true;
    /// Rules and the calendar need them, and so does the trial of a schema change.
    bool hasTemporaryTables = true;
    bool hasIndexes = true;
    bool hasColumnDefaults = true;
    /// A table's earlier states stay readable until they expire. So values cannot be erased, and tables need upkeep.
    bool keepsSnapshots = false;
    /// It spreads each statement over many machines, so further connections gain nothing.
    bool isCluster = false;
};

} // namespace dd
