#pragma once

#include "models/project/Project.h"

namespace dd {

/// A table that was loaded without finding deletes, and that has no stored choice of how to find them.
struct UndecidedTable {
    QString name;
    qint64 deletedRows = 0; ///< Those that a comparison has found and left in its target.
};

/// Reads only the warehouse.
std::vector<UndecidedTable> undecidedTables(const Project& project, const Cancellation& cancellation = {});

} // namespace dd
