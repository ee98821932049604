#pragma once

#include "models/diff/Differences.h"

namespace dd {

/// One comparison of all of a table's rows with its target, from one snapshot of each.
struct TableComparison {
    /// It only reads.
    static TableComparison make(const Project& project, const TableDefinition& table, const Databases& databases,
                                const PlanOptions& planning, Purpose purpose, const RowCounter& progress = {});

    qint64 correctableRows() const { return corrections ? corrections->wrongRows : 0; }

    TablePlan plan;
    Verification result;
    std::optional<Corrections> corrections;
};

} // namespace dd
