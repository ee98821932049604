#pragma once

#include "models/admin/Erasure.h"
#include "models/verify/RowSearch.h"

namespace dd {

/// The removal of one row from everything that DeltaDesk keeps. It cannot be undone.
struct Forgetting : Erasure {
    /// Erases every version of the row that the terms find, in the table's earlier targets too. Throws, and changes
    /// nothing, if they find several rows, or if the source still has the row.
    static Forgetting run(const Project& project, const QString& table, const std::vector<TraceTerm>& terms,
                          const Cancellation& cancellation = {});

    /// What was erased, and what is out of reach. It quotes no value.
    QString text() const;

    QStringList outOfReach;
    bool wasFound = false; ///< In a target or a table beside it.
};

} // namespace dd
