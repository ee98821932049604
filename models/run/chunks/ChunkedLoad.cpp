#include "models/run/chunks/ChunkedLoad.h"

#include "models/core/Result.h"
#include "models/run/chunks/ChunkCorrection.h"
#include "models/run/chunks/ParallelCopy.h"
#include "models/run/chunks/RangeCutter.h"
#include "models/target/TargetSchema.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace dd {
namespace {

bool canLoadInChunks(const LoadJob& job)
{
    const TablePlan& plan = job.plan;
    const Endpoint& source = job.project.sourceOf(plan.definition());
    const bool isOneFile = !source.isServer() && QFileInfo(source.path) == QFileInfo(job.project.warehouse.path);
    const bool hasBeenLoaded =
        plan.checkpoint && (plan.checkpoint->cursor.lastFullRun > 0 || plan.checkpoint->cursor.refresh);
    const bool isFirst = !plan.target.found.exists || (!hasBeenLoaded && !plan.target.unshared);
    return isFirst && !isOneFile && !RangeCutter::indexOf(plan.source).empty();
}

QString fingerprintOf(const TablePlan& plan, DeleteDetection deletes)
{
    LoadSettings settings = plan.settings;
    settings.deletes = deletes;
    const WindowInputs& inputs = plan.window.inputs;
    QStringList parts{QJsonDocument(settings.toJson()).toJson(),
                      TargetSchema(plan.target).creationOfWorkTable({}),
                      plan.source.sql->list(RangeCutter::indexOf(plan.source)),
                      QString::number(inputs.upper.length),
                      QString::number(int(plan.target.rules.empty())),
                      plan.source.hasher ? plan.source.hasher->keyMark() : QString(),
                      plan.capture.token.value_or(QString()),
                      QString::number(plan.checkpoint ? plan.checkpoint->cursor.lastFullRun : 0)};
    for (const Column& column : plan.source.loaded)
        parts << column.type.declared << column.mark.value_or(QString()) << QString::number(int(column.type.timeForm));
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex();
}

/// Why the rows that were gathered so far cannot be trusted; empty if they can.
Message obstacleToResuming(const LoadJob& job, const ChunkLedger& load, LoadStart start)
{
    const TablePlan& plan = job.plan;
    // The way in which deletes are found has no bearing on the gathered rows.
    const auto isSameLoad = [&](DeleteDetection deletes) { return start.fingerprint == fingerprintOf(plan, deletes); };
    if (std::ranges::none_of(std::array{DeleteDetection::Trigger, DeleteDetection::Compare, DeleteDetection::Ignore,
                                        DeleteDetection::Log},
                             isSameLoad))
        return msg("its settings, its columns or its change capture have changed");
    if (!isSameDatabase(start.origin, plan.origin) || start.origin.table.rowPolicies != plan.origin.table.rowPolicies)
        return msg("its source is another database, or shows other rows");
    qint64& logPosition = start.origin.table.logPosition;
    logPosition = std::max(logPosition, load.outcome().logPosition);
    const SourceDrift drift =
        SourceDrift::between(SourceCursor{.origin = start.origin}, plan.origin, job.project, plan.definition());
    if (!drift.doubt.isEmpty())
        return drift.doubt;
    if (start.origin.triggerStamps != plan.origin.triggerStamps)
        return msg("its triggers were disabled or recreated since the last run");
    return load.isIntact() ? Message() : msg("%1 has been changed").names(load.rowsPlace().text());
}

/// Counting a large table is one more pass over it, in one long snapshot, before the first row moves.
ExpectedRows rowsToExpect(const TablePlan& plan, SourceConnection& source)
{
    constexpr qint64 mostToCount = 500'000;
    const SourceTable& table = plan.source;
    const bool takesWholeTable =
        table.definition.filter.isEmpty() && !plan.window.range.after && plan.origin.table.rowPolicies.isEmpty();
    if (const QString query = table.sql->estimateOfRows(table.info.place); takesWholeTable && !query.isEmpty()) {
        if (const qint64 estimate = source.scalar(query).integer(); estimate > mostToCount)
            return {.count = estimate, .isEstimate = true};
    }
    const QString count =
        QString("SELECT COUNT(*) FROM %1 WHERE %2").arg(table.filtered("b"), table.inRange("b", plan.window.range));
    return {.count = source.scalar(count).integer()};
}

LoadStart startOf(const LoadJob& job)
{
    const TablePlan& plan = job.plan;
    return {.run = job.run,
            .origin = plan.origin,
            .expectedRows = rowsToExpect(plan, job.source()),
            .fingerprint = fingerprintOf(plan, plan.settings.deletes)};
}

} // namespace

std::unique_ptr<ChunkedLoad> ChunkedLoad::ifSuitable(const LoadJob& job, RunResources& resources)
{
    const TablePlan& plan = job.plan;
    if (!plan.window.isFull() || plan.reloadsAppend || !plan.targetKind().capabilities.takesWorkTables)
        return nullptr;
    const ChunkLedger ledger(job.warehouse(), plan.definition());
    const bool suits = canLoadInChunks(job);
    if (const auto earlier = suits ? ledger.start() : std::nullopt) {
        const Message obstacle = obstacleToResuming(job, ledger, *earlier);
        if (obstacle.isEmpty())
            return std::make_unique<ChunkedLoad>(job, resources, *earlier, true);
        job.progress.note(msg("the load that run %1 began starts again, because %2.").arg(earlier->run, obstacle));
    }
    ledger.discard();
    if (!suits)
        return nullptr;
    const LoadStart start = startOf(job);
    if (start.expectedRows.count <= resources.rowsInChunk)
        return nullptr;
    return std::make_unique<ChunkedLoad>(job, resources, start, false);
}

ChunkedLoad::ChunkedLoad(const LoadJob& job, RunResources& resources, LoadStart start, bool isResumed)
    : m_job(job), m_resources(resources), m_ledger(job.warehouse(), job.plan.definition()), m_start(std::move(start)),
      m_isResumed(isResumed)
{
    if (!isResumed)
        return;
    m_rowsBefore = m_ledger.outcome().rows;
    m_job.progress.note(
        msg("resumes the load that run %1 began, which has %2 so far.").arg(m_start.run, rowsMsg(m_rowsBefore)));
}

void ChunkedLoad::begin() const
{
    const TargetSchema schema(m_job.plan.target);
    m_ledger.begin(m_start, schema.creationOfWorkTable(workTable()));
    // One connection brings the rows in the order of their keys, and then an index costs least as they come.
    if (!m_job.project.warehouse.isServer() && m_job.loadsDirectly({}) && m_job.comesInKeyOrder())
        schema.indexOfWorkTable(workTable()).create(m_job.warehouse(), {});
}

Extracted ChunkedLoad::fillWorkTable()
{
    if (m_isResumed)
        TargetSchema(m_job.plan.target).undoCompletion(m_job.warehouse(), workTable());
    else
        begin();
    const qint64 rowsRead = ParallelCopy(m_job, m_resources, m_ledger, m_rowsBefore, m_start.expectedRows).run();

    m_job.progress.note(msg("compares the loaded rows with the source before the target appears."));
    ChunkCorrection corrected;
    try {
        corrected = correctChunks(m_job, m_ledger);
    } catch (const Error& error) {
        if (error.sign == Error::Sign::IndistinctRows) // Only loading them again can repair those.
            m_ledger.discard();
        throw;
    }
    m_job.progress.warn(corrected.warnings);
    if (corrected.changedRows > 0)
        m_job.progress.note(msg("corrected %1 that had changed during the load.").arg(rowsMsg(corrected.changedRows)));

    const bool becomesTargetAsItIs = corrected.changedRows == 0 && m_job.loadsDirectly(workTable());
    return {.changes = {.rows = corrected.rows, .deletes = plannedDeletes(m_job.plan), .isComplete = true},
            .fullRead = {.checksum = corrected.checksum, .wasFoundInTarget = becomesTargetAsItIs},
            .correctCounts = [rowsRead](LoadCounts& counts) { counts.extracted = rowsRead; }};
}

void ChunkedLoad::finish()
{
    const Connection::Uninterrupted shield(m_job.warehouse());
    if (const auto error = errorOf([this] { m_ledger.discard(); }))
        m_job.progress.note(msg("its work tables stay until its next full load. %1").arg(error->message()));
}

/// A row that is to blame gets fixed in the source, and then has to be read again.
void ChunkedLoad::noteFailure(const Error& error)
{
    if (error.kind == Error::Kind::Failed && error.quotes == Error::Quotes::Anything)
        errorOf([this] { m_ledger.discard(); });
}

} // namespace dd
