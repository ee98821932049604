#pragma once

#include "models/audit/Snapshots.h"
#include "models/compare/Buckets.h"

namespace dd {

/// Called every few thousand rows with the number read so far.
using Progress = std::function<void(qint64 rows)>;

struct SieveOptions {
    Progress progress;
    std::function<void(const Row&)> onSourceRow; ///< Gets the `loaded` columns, as the source has them.
    std::optional<qint64> expectedRows;          ///< Few rows need few buckets.
};

/// Reads both sides once. A merged row's bucket goes by its key, an appended row's by all its values.
Buckets sieveRows(const Snapshots& snapshots, const SieveOptions& options);

} // namespace dd
