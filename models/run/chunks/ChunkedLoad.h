#pragma once

#include "models/run/Extraction.h"
#include "models/run/RunResources.h"
#include "models/run/chunks/ChunkLedger.h"

namespace dd {

/// A large first load. Its rows collect in a work table beside the target, in chunks that outlast a run. The run that
/// reads the last chunk hands the table to its load.
///
/// No snapshot spans the chunks, so that run first compares the work table with one snapshot and corrects it. From then
/// on the load is like any other full load of that run.
class ChunkedLoad
{
public:
    /// Null if the table is better read in one go. An unfinished load that cannot be resumed is dropped.
    static std::unique_ptr<ChunkedLoad> ifSuitable(const LoadJob& job, RunResources& resources);

    /// The first two must outlive it.
    ChunkedLoad(const LoadJob& job, RunResources& resources, LoadStart start, bool isResumed);

    const TableName& workTable() const { return m_ledger.rowsPlace(); }
    /// Reads the chunks that the work table lacks, and corrects it.
    Extracted fillWorkTable();
    /// The load has committed. It throws no Error.
    void finish();
    /// The load has failed. It throws no Error.
    void noteFailure(const Error& error);

private:
    void begin() const;

    const LoadJob& m_job;
    RunResources& m_resources;
    ChunkLedger m_ledger;
    LoadStart m_start;
    bool m_isResumed;
    qint64 m_rowsBefore = 0; ///< Those of earlier runs.
};

} // namespace dd
