#pragma once

#include "models/db/Query.h"
#include "models/state/Evidence.h"
#include "models/state/Findings.h"

namespace dd {

struct VerifyOptions {
    bool records = true; ///< In the warehouse, if the account may write there.
    bool repairs = false;
    bool allowMassDelete = false;
    QString asOf; ///< As typed; empty for the source's clock.
    RowCounter progress;
};

/// Compares every row of a table with its target.
Verification verifyTable(const Project& project, const QString& table, const VerifyOptions& options = {},
                         const Cancellation& cancellation = {});

/// What Verify and the sweep have put on record for one table.
struct TableFindings {
    std::optional<Verification> verification; ///< The last, without rows.
    std::vector<WrongRow> rows;               ///< All that were ever found.
    Evidence evidence;
};
TableFindings recordedFindings(const Project& project, const QString& table, const Cancellation& cancellation = {});

} // namespace dd
