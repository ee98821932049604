#pragma once

#include "models/run/LoadJob.h"
#include "models/run/RunResources.h"
#include "models/run/chunks/ChunkQueue.h"

namespace dd {

/// Reads the chunks that an unfinished load lacks into its table, on as many connections as the run can spare. Each
/// chunk has a snapshot of its own, and commits by itself.
class ParallelCopy
{
public:
    /// The first two must outlive it. `rowsBefore` are those that `load` has already.
    ParallelCopy(const LoadJob& job, RunResources& resources, const ChunkLedger& load, qint64 rowsBefore,
                 ExpectedRows expectedRows);

    /// Returns the number of rows that it has read. If it throws, the chunks that were done stay done.
    qint64 run();

private:
    /// What one connection needs to copy one chunk.
    struct ChunkJob {
        const TablePlan& plan;
        SourceConnection& source;
        WarehouseConnection& warehouse;
        QString condition;
        std::function<void()> beginTransaction; ///< In the warehouse.
    };

    void help();
    void readChunks(const TablePlan& plan, const Databases& databases, const std::function<void()>& betweenChunks = {});
    QSemaphoreReleaser takeTurnToWrite();
    ChunkOutcome copy(const ChunkJob& chunkJob);
    ChunkOutcome copyUndecoded(const ChunkJob& chunkJob, CopyRoute route);
    ChunkOutcome copyThrough(RowPipeline& pipeline, const ChunkJob& chunkJob) const;
    std::function<void(qint64)> counter();
    void count(qint64 more);
    std::size_t mostHelpers() const;
    bool hasEnded();

    const LoadJob& m_job;
    RunResources& m_resources;
    const TablePlan m_plan; ///< For helpers to copy.
    TableName m_into;
    ChunkQueue m_chunks;
    qint64 m_rowsInChunk;
    ExpectedRows m_expectedRows;
    qint64 m_rowsBefore;
    QElapsedTimer m_timer;
    std::atomic<qint64> m_rowsRead = 0;
    std::atomic<qint64> m_rowsKept;
    std::atomic_bool m_helpersFail = false;
    QSemaphore m_turnToWrite{1};

    std::mutex m_endingMutex;
    std::exception_ptr m_ending;
};

} // namespace dd
