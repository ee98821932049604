#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/project/TableDefinition.h"
#include "models/state/Checkpoint.h"
#include "models/transfer/Headway.h"

namespace dd {

/// A first load in pieces that is under way, or waits for a run to go on with it.
struct FirstLoadProgress {
    /// Asks the warehouse only if `checkpoint` knows of no full load.
    static std::optional<FirstLoadProgress> of(const TableDefinition& table, WarehouseConnection* warehouse,
                                               const std::optional<Checkpoint>& checkpoint);

    QString sentence() const;

    Headway headway;
};

} // namespace dd
