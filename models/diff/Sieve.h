#pragma once

#include "models/diff/Buckets.h"
#include "models/diff/Snapshots.h"

namespace dd {

/// Called every few thousand rows with the number read so far.
using RowCounter = std::function<void(qint64 rows)>;

struct SieveOptions {
    RowCounter progress;
    std::function<void(const Row&)> onSourceRow; ///< Gets the `loaded` columns, as the source has them.
};

struct SievedRows {
    Buckets buckets;
    qint64 altered = 0; ///< Those of the cleared rows that have a value which the warehouse cannot hold exactly.
};

/// Reads both sides once. A row's bucket goes by its key, or without one by all its values.
SievedRows sieveRows(const Snapshots& snapshots, const SieveOptions& options);

} // namespace dd
