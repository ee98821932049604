#include "models/run/chunks/ParallelCopy.h"

#include "models/core/Result.h"
#include "models/core/WorkerThread.h"
#include "models/pipeline/RowPipeline.h"
#include "models/run/chunks/RangeCutter.h"

#include <QScopedValueRollback>

namespace dd {
namespace {

/// Another connection may have reached a standby, which lacks rows that are older than the refresh value.
TableCondition checkSource(const TablePlan& plan, SourceConnection& source)
{
    const TableCondition now = plan.forSource().checkUnchanged(source);
    const TableCondition& then = plan.origin.table;
    const bool isBehind =
        now.logPosition > 0 ? now.logPosition < then.logPosition : now.isOnStandby != then.isOnStandby;
    if (isBehind)
        throw Error::passing(msg("The source is in an earlier state than when this load began."), msg("Run again."));
    return now;
}

/// Calls `read` in a snapshot of its own, and returns how far the source's log had got by then.
qint64 readInSnapshot(const TablePlan& plan, SourceConnection& source, const std::function<void()>& read)
{
    const Snapshot snapshot(source, plan.source.everythingRead(), plan.forSource().queriesToCheck(source));
    const qint64 logPosition = checkSource(plan, source).logPosition;
    read();
    return logPosition;
}

/// Under a cap the run waits between chunks, where it holds nothing. A second's worth keeps the pace even.
qint64 rowsInChunkUnder(const RunResources& resources)
{
    return std::min<qint64>(resources.rowsInChunk, resources.rateLimit.rowsPerSecond.value_or(INT_MAX));
}

} // namespace

ParallelCopy::ParallelCopy(const LoadJob& job, RunResources& resources, const ChunkLedger& load, qint64 rowsBefore,
                           ExpectedRows expectedRows)
    : m_job(job), m_resources(resources), m_plan(job.plan), m_into(load.rowsPlace()), m_chunks(load.chunksLeft()),
      m_rowsInChunk(rowsInChunkUnder(resources)), m_expectedRows(expectedRows), m_rowsBefore(rowsBefore),
      m_rowsKept(rowsBefore)
{
}

qint64 ParallelCopy::run()
{
    m_timer.start();
    count(0);
    QSemaphore& spare = m_resources.spareConnections;
    std::vector<std::unique_ptr<WorkerThread>> helpers;
    const auto wantsHelp = [&] { return helpers.size() < mostHelpers() && !m_helpersFail && !m_chunks.isEmpty(); };
    const auto callHelpers = [&] {
        while (wantsHelp() && spare.tryAcquire()) {
            helpers
                .emplace_back(std::make_unique<WorkerThread>([&] {
                    const QSemaphoreReleaser giveBack(spare);
                    help();
                }))
                ->start();
        }
    };
    readChunks(m_job.plan, m_job.databases, callHelpers);
    helpers.clear();
    if (!m_ending)
        return m_rowsRead;
    if (m_rowsKept > 0)
        m_job.progress.note(
            msg("keeps the %1 that it has so far, and its next run resumes from there.").arg(rowsMsg(m_rowsKept)));
    std::rethrow_exception(m_ending);
}

/// Where both databases share this machine's cores, more connections than cores only get in each other's way.
std::size_t ParallelCopy::mostHelpers() const
{
    const Project& project = m_job.project;
    const bool shareCores =
        project.sourceOf(m_plan.definition()).isOnThisMachine() && project.warehouse.isOnThisMachine();
    return shareCores ? std::size_t(std::max(m_resources.cores - 1, 1)) : SIZE_MAX;
}

bool ParallelCopy::hasEnded()
{
    const std::scoped_lock lock(m_endingMutex);
    return bool(m_ending);
}

void ParallelCopy::help()
{
    const Project& project = m_job.project;
    const Cancellation& cancellation = m_job.warehouse().cancellation();
    const TablePlan plan = m_plan;
    Databases databases;
    try {
        databases.source = SourcePool::forRun(project, cancellation).open(plan.definition().source);
        databases.warehouse = project.warehouse.openWarehouse(Access::Write, cancellation);
        checkSource(plan, *databases.source);
    } catch (const Error& error) {
        if (!m_helpersFail.exchange(true))
            m_job.progress.note(msg("continues with fewer connections. %1").arg(error.message()));
        return;
    } catch (const Cancelled&) {
        return; // The others notice too.
    }
    readChunks(plan, databases);
}

/// The first exception of any connection ends the work, once the chunks under way are done.
void ParallelCopy::readChunks(const TablePlan& plan, const Databases& databases,
                              const std::function<void()>& betweenChunks)
{
    SourceConnection& source = *databases.source;
    WarehouseConnection& warehouse = *databases.warehouse;
    // One chunk's statements stand for those of all.
    const QScopedValueRollback sourceJournal(source.onStatement);
    const QScopedValueRollback warehouseJournal(warehouse.onStatement);
    try {
        const RangeCutter cutter(plan.source, source, m_rowsInChunk);
        const ChunkLedger load(warehouse, plan.definition());
        while (const std::optional<Chunk> chunk = hasEnded() ? std::nullopt : m_chunks.take(cutter)) {
            if (betweenChunks)
                betweenChunks();
            m_resources.rateLimit.payFor(m_rowsInChunk,
                                         warehouse.cancellation()); // Beforehand, or all would start at once.
            QSemaphoreReleaser turn;
            std::optional<Transaction> transaction;
            const auto begin = [&] {
                turn = takeTurnToWrite();
                transaction.emplace(warehouse, TransactionKind::Write);
            };
            const ChunkOutcome outcome = copy({plan, source, warehouse, cutter.condition(chunk->range), begin});
            m_chunks.commit(transaction.value(), load, *chunk, outcome);
            m_rowsKept += outcome.rows;
            if (outcome.rows > 0)
                source.onStatement = warehouse.onStatement = nullptr;
            m_resources.rateLimit.refund(m_rowsInChunk - outcome.rows);
        }
    } catch (...) {
        const std::scoped_lock lock(m_endingMutex);
        if (!m_ending)
            m_ending = std::current_exception();
    }
}

/// A file has one writer at a time. Waiting for another chunk is no reason to give up, as waiting for a lock would be.
QSemaphoreReleaser ParallelCopy::takeTurnToWrite()
{
    if (m_job.project.warehouse.isServer())
        return {};
    constexpr int milliseconds = 25;
    while (!m_turnToWrite.tryAcquire(1, milliseconds))
        m_job.warehouse().cancellation().check();
    return QSemaphoreReleaser(m_turnToWrite);
}

ChunkOutcome ParallelCopy::copy(const ChunkJob& chunkJob)
{
    const CopyRoute route = chunkJob.warehouse.routeFrom(chunkJob.source, chunkJob.plan.target.loaded);
    const TablePlan& plan = chunkJob.plan;
    RowPipeline pipeline(plan.source, plan.window, *plan.target.sql,
                         {.valueLimit = chunkJob.warehouse.valueLimit(), .counter = counter()});
    if (route != CopyRoute::None && pipeline.allowsUndecodedCopy())
        return copyUndecoded(chunkJob, route);
    return copyThrough(pipeline, chunkJob);
}

ChunkOutcome ParallelCopy::copyUndecoded(const ChunkJob& chunkJob, CopyRoute route)
{
    const WholeCopy whole{.from = chunkJob.plan.source.info.place,
                          .into = m_into,
                          .columns = chunkJob.plan.target.loaded,
                          .condition = chunkJob.condition,
                          .progress = counter()};
    ChunkOutcome outcome;
    const auto copyAll = [&] { outcome.rows = chunkJob.warehouse.copyWhole(chunkJob.source, whole); };
    chunkJob.beginTransaction();
    if (route == CopyRoute::Direct) { // A writer that waits for the snapshot would keep the warehouse's own reader out.
        outcome.logPosition = readInSnapshot(chunkJob.plan, chunkJob.source, [] {});
        copyAll();
    } else {
        outcome.logPosition = readInSnapshot(chunkJob.plan, chunkJob.source, copyAll);
    }
    whole.progress(outcome.rows);
    return outcome;
}

ChunkOutcome ParallelCopy::copyThrough(RowPipeline& pipeline, const ChunkJob& chunkJob) const
{
    const TablePlan& plan = chunkJob.plan;
    const auto writer = chunkJob.warehouse.lateWriter(m_into, plan.target.loaded, chunkJob.beginTransaction);
    const auto write = [&](Batch rows) {
        for (Row& row : rows) {
            row.pop_back(); // No row of a first load is late.
            writer->write(row);
        }
    };
    const QString select = plan.source.selectRows(plan.forSource().rangeToRead()) + " AND " + chunkJob.condition;
    const qint64 logPosition =
        readInSnapshot(plan, chunkJob.source, [&] { pipeline.passRows(chunkJob.source.stream(select), write); });
    writer->finish();
    return {.rows = pipeline.count(), .logPosition = logPosition};
}

/// For one chunk. It takes the number of that one's rows so far.
std::function<void(qint64)> ParallelCopy::counter()
{
    return [this, counted = qint64(0)](qint64 rows) mutable { count(rows - std::exchange(counted, rows)); };
}

void ParallelCopy::count(qint64 more)
{
    const qint64 read = m_rowsRead += more;
    Progress progress = Progress::towards(m_expectedRows, m_rowsBefore + read);
    // The first moments say little of the pace.
    if (const qint64 elapsed = m_timer.elapsed(); progress.total && read > 0 && elapsed >= 500) {
        const double seconds = double(*progress.total - progress.rows) * double(elapsed) / 1000 / double(read);
        progress.left = std::chrono::seconds(qint64(seconds) + 1);
    }
    m_job.progress.extracted(progress);
}

} // namespace dd
