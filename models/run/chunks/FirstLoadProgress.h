#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/project/TableDefinition.h"
#include "models/run/Progress.h"

namespace dd {

/// A first load in chunks that is under way, or waits for a run to go on with it.
struct FirstLoadProgress {
    /// `warehouse` is null where it does not exist yet.
    static std::optional<FirstLoadProgress> of(const TableDefinition& table, WarehouseConnection* warehouse);

    QString sentence() const;

    Progress progress;
};

} // namespace dd
