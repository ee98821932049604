#pragma once

#include "models/project/Project.h"
#include "models/state/StoredCheckpoint.h"
#include "models/state/TableLog.h"
#include "models/target/ChangeGuard.h"
#include "models/target/TargetTable.h"
#include "models/window/Window.h"

namespace dd {

/// What a load needs to know before its rows arrive. Whoever makes it holds the target's lock.
struct LoadContext {
    /// Whether the table has no rows in the warehouse yet, so that there is nothing to keep or to return to.
    bool isFirstLoad() const
    {
        const SourceCursor cursor = checkpoint.getOrNew().cursor;
        return !target.found.exists || (cursor.lastFullRun == 0 && !cursor.refresh);
    }

    const Project& project;
    const TableDefinition& table;
    const TargetTable& target;
    const Window& window;
    WarehouseConnection& warehouse;
    StoredCheckpoint& checkpoint;
    TableLog& log;
    ChangeGuard changeGuard;
    qint64 run = 0;
    std::size_t task = 0; ///< The table's position in the record of that run.
    Position began = 0;   ///< By the source's clock, before any row was read.

    // About the rows.
    bool haveUniqueKey = false; ///< The source guarantees that.
    bool arriveQuickly = false; ///< They come from a table in a local file.
    /// Whether they are sure to be unique, and come so that an index grows at its end. Finding out takes a query.
    std::function<bool()> comeInKeyOrder;
    /// A table in the warehouse that has them all already, with the loaded columns alone.
    std::optional<TableName> workTable;
};

} // namespace dd
