#pragma once

#include "models/state/Findings.h"

#include <span>

namespace dd {

// What Verify found in several tables, as one list.

/// "6 tables: 3 rows are wrong, in 2 tables: 2 missing, 1 different. ..."
QString summaryOfAll(std::span<const Verification> results);
/// Writes every listed row as CSV.
void exportFindings(const QString& path, std::span<const Verification> results);

} // namespace dd
