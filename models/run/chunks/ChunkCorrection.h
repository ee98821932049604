#pragma once

#include "models/diff/RowsChecksum.h"
#include "models/run/LoadJob.h"
#include "models/run/chunks/ChunkLedger.h"

namespace dd {

struct ChunkCorrection {
    qint64 rows = 0;                      ///< In the work table.
    qint64 changedRows = 0;               ///< How many of its rows were replaced, added or removed.
    std::optional<RowsChecksum> checksum; ///< Of the source's rows, unless the load leaves some of them out.
    Warnings warnings;                    ///< About the source's values.
};

/// Compares the rows that a chunked first load has gathered with one snapshot of the source, and corrects them. They
/// are then what a load from that snapshot would have brought, wherever the chunks were cut and whenever they were
/// read.
ChunkCorrection correctChunks(const LoadJob& job, const ChunkLedger& load);

} // namespace dd
