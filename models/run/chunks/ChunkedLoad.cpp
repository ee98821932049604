#include "models/run/chunks/ChunkedLoad.h"

#include "models/core/Result.h"
#include "models/run/chunks/ChunkCorrection.h"
#include "models/run/chunks/ParallelCopy.h"
#include "models/run/chunks/RangeCutter.h"
#include "models/target/TargetSchema.h"
#include "models/target/transactional/DirectLoad.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace dd {
namespace {

bool canLoadInChunks(const Transfer& transfer)
{
    const TablePlan& plan = transfer.plan;
    const Endpoint& source = transfer.project.sourceOf(plan.definition());
    const bool isOneFile = !source.isServer() && QFileInfo(source.path) == QFileInfo(transfer.project.warehouse.path);
    const bool hasBeenLoaded = plan.checkpoint && (plan.checkpoint->lastFullRun > 0 || plan.checkpoint->refresh);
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
                      plan.images.seenToken().value_or(QString()),
                      QString::number(plan.checkpoint ? plan.checkpoint->lastFullRun : 0)};
    for (const Column& column : plan.source.loaded)
        parts << column.type.declared << column.mark.value_or(QString()) << QString::number(int(column.type.timeForm));
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex();
}

/// Why the rows that were gathered so far cannot be trusted; empty if they can.
QString obstacleToResuming(const Transfer& transfer, const ChunkLedger& load, LoadStart start)
{
    const TablePlan& plan = transfer.plan;
    // The way in which deletes are found has no bearing on the gathered rows.
    const auto isSameLoad = [&](DeleteDetection deletes) { return start.fingerprint == fingerprintOf(plan, deletes); };
    if (std::ranges::none_of(std::array{DeleteDetection::Trigger, DeleteDetection::Compare, DeleteDetection::Ignore},
                             isSameLoad))
        return tr("its settings, its columns or its image tables have changed");
    if (!isSameDatabase(start.origin, plan.origin) || start.origin.table.rowPolicies != plan.origin.table.rowPolicies)
        return tr("its source is another database, or shows other rows");
    qint64& logPosition = start.origin.table.logPosition;
    logPosition = std::max(logPosition, load.outcome().logPosition);
    const SourceDrift drift =
        SourceDrift::between(Checkpoint{.origin = start.origin}, plan.origin, transfer.project, plan.definition());
    if (!drift.doubt.isEmpty())
        return drift.doubt;
    if (start.origin.triggerStamps != plan.origin.triggerStamps)
        return tr("its triggers were disabled or made anew since the last run");
    return load.isIntact() ? QString() : tr("%1 has been changed").arg(load.rowsPlace().text());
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

LoadStart startOf(const Transfer& transfer)
{
    const TablePlan& plan = transfer.plan;
    return {.run = transfer.run,
            .origin = plan.origin,
            .expectedRows = rowsToExpect(plan, transfer.source()),
            .fingerprint = fingerprintOf(plan, plan.settings.deletes)};
}

} // namespace

std::unique_ptr<ChangeSource> ChunkedLoad::orWhole(Transfer& transfer, std::unique_ptr<ChangeSource> whole)
{
    const TablePlan& plan = transfer.plan;
    if (!plan.window.isFull() || plan.definition().hasExternalLoader() || transfer.warehouse().lake())
        return whole;
    const ChunkLedger load(transfer.warehouse(), plan.definition());
    const bool suits = canLoadInChunks(transfer);
    if (const auto earlier = suits ? load.start() : std::nullopt) {
        const QString obstacle = obstacleToResuming(transfer, load, *earlier);
        if (obstacle.isEmpty())
            return std::make_unique<ChunkedLoad>(transfer, std::move(whole), *earlier, true);
        transfer.progress.note(
            tr("the load that run %1 began starts again, because %2.").arg(QString::number(earlier->run), obstacle));
    }
    load.discard();
    if (!suits)
        return whole;
    const LoadStart start = startOf(transfer);
    if (start.expectedRows.count <= transfer.progress.resources.rowsInChunk)
        return whole;
    return std::make_unique<ChunkedLoad>(transfer, std::move(whole), start, false);
}

ChunkedLoad::ChunkedLoad(Transfer& transfer, std::unique_ptr<ChangeSource> whole, LoadStart start, bool isResumed)
    : m_transfer(transfer), m_whole(std::move(whole)), m_load(transfer.warehouse(), transfer.plan.definition()),
      m_start(std::move(start)), m_isResumed(isResumed)
{
    if (!isResumed)
        return;
    m_rowsBefore = m_load.outcome().rows;
    m_transfer.progress.note(tr("resumes the load that run %1 began, which has %2 so far.")
                                 .arg(QString::number(m_start.run), rowsText(m_rowsBefore)));
}

void ChunkedLoad::begin() const
{
    const TargetSchema schema(m_transfer.plan.target);
    m_load.begin(m_start, schema.creationOfWorkTable(m_load.rowsPlace()));
    // One connection brings the rows in the order of their keys, and then an index costs least as they come.
    if (!m_transfer.project.warehouse.isServer() && DirectLoad::suits(m_transfer) && m_whole->comesInKeyOrder())
        schema.indexOfWorkTable(m_load.rowsPlace()).create(m_transfer.warehouse(), {});
}

void ChunkedLoad::gather()
{
    if (m_isResumed)
        TargetSchema(m_transfer.plan.target).undoCompletion(m_transfer.warehouse(), m_load.rowsPlace());
    else
        begin();
    m_rowsRead = ParallelCopy(m_transfer, m_load, m_rowsBefore, m_start.expectedRows).run();
    try {
        correct();
    } catch (const Error& error) {
        if (error.sign == Error::Sign::IndistinctRows) // Only loading them again can put those right.
            m_load.discard();
        throw;
    }
    m_whole->checkIntact();
}

void ChunkedLoad::correct()
{
    m_transfer.progress.note(tr("compares the loaded rows with the source before the target appears."));
    const ChunkCorrection result = correctChunks(m_transfer, m_load);
    m_transfer.progress.warn(result.warnings);
    if (result.changedRows > 0)
        m_transfer.progress.note(
            tr("corrected %1 that had changed during the load.").arg(rowsText(result.changedRows)));
    m_transfer.workTable = {.place = m_load.rowsPlace(), .rows = result.rows};
    const bool becomesTargetAsItIs = result.changedRows == 0 && DirectLoad::suits(m_transfer);
    m_transfer.fullRead = {.checksum = result.checksum, .wasFoundInTarget = becomesTargetAsItIs};
}

ChangeSource::Counts ChunkedLoad::read(const ChangeSink& sink)
{
    sink.takeGathered();
    return {m_transfer.workTable.value().rows};
}

void ChunkedLoad::acknowledge()
{
    const Connection::Uninterrupted shield(m_transfer.warehouse());
    if (const auto error = errorOf([this] { m_load.discard(); }))
        m_transfer.progress.note(tr("its working tables stay until its next full load. %1").arg(error->text()));
    m_whole->acknowledge();
}

/// A row that is to blame gets mended in the source, and then has to be read again.
void ChunkedLoad::noteRefusal(const Error& error)
{
    if (error.kind == Error::Kind::Failed && error.quotes == Error::Quotes::Anything)
        errorOf([this] { m_load.discard(); });
}

} // namespace dd
