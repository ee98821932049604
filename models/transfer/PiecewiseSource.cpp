#include "models/transfer/PiecewiseSource.h"

#include "models/core/Result.h"
#include "models/load/TargetSchema.h"
#include "models/transfer/FirstLoad.h"
#include "models/transfer/Gathering.h"
#include "models/transfer/RangeCutter.h"
#include "models/transfer/RowReader.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace dd {
namespace {

bool canGoInPieces(const Transfer& transfer)
{
    const TablePlan& plan = transfer.plan;
    const Endpoint& source = transfer.project.sourceOf(plan.definition());
    const bool isOneFile = !source.isServer() && QFileInfo(source.path) == QFileInfo(transfer.project.warehouse.path);
    const bool hasBeenLoaded = plan.checkpoint && (plan.checkpoint->lastFullRun > 0 || plan.checkpoint->refresh);
    const bool isFirst = !plan.target.found.exists || (!hasBeenLoaded && !plan.target.unshared);
    return isFirst && !isOneFile && !RangeCutter::indexOf(plan.source).empty();
}

QString fingerprintOf(const TablePlan& plan)
{
    const WindowInputs& inputs = plan.window.inputs;
    QStringList parts{QJsonDocument(plan.settings.toJson()).toJson(),
                      TargetSchema(plan.target).creationOfGathered({}),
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
QString obstacleToResuming(const Transfer& transfer, const PartialLoad& load, LoadStart start)
{
    const TablePlan& plan = transfer.plan;
    if (start.fingerprint != fingerprintOf(plan))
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
            .began = transfer.began,
            .refresh = plan.window.nextRefresh,
            .openEdge = plan.window.inputs.openEdge,
            .upTo = plan.window.range.upTo,
            .origin = plan.origin,
            .expectedRows = rowsToExpect(plan, transfer.source()),
            .fingerprint = fingerprintOf(plan)};
}

} // namespace

std::unique_ptr<ChangeSource> PiecewiseSource::orWhole(Transfer& transfer, std::unique_ptr<ChangeSource> whole)
{
    const TablePlan& plan = transfer.plan;
    if (!plan.window.isFull() || plan.definition().isHandedOff() || transfer.warehouse().lake())
        return whole;
    const PartialLoad load(transfer.warehouse(), plan.definition());
    const bool suits = canGoInPieces(transfer);
    if (const auto earlier = suits ? load.start() : std::nullopt) {
        const QString obstacle = obstacleToResuming(transfer, load, *earlier);
        if (obstacle.isEmpty())
            return std::make_unique<PiecewiseSource>(transfer, std::move(whole), *earlier, true);
        transfer.progress.note(
            tr("the load that run %1 began starts again, because %2.").arg(QString::number(earlier->run), obstacle));
    }
    load.discard();
    if (!suits)
        return whole;
    const LoadStart start = startOf(transfer);
    if (start.expectedRows.count <= transfer.progress.allowance.rowsInPiece)
        return whole;
    return std::make_unique<PiecewiseSource>(transfer, std::move(whole), start, false);
}

PiecewiseSource::PiecewiseSource(Transfer& transfer, std::unique_ptr<ChangeSource> whole, LoadStart start,
                                 bool isResumed)
    : m_transfer(transfer), m_whole(std::move(whole)), m_load(transfer.warehouse(), transfer.plan.definition()),
      m_start(std::move(start)), m_isResumed(isResumed)
{
    if (isResumed)
        takeUpStart();
}

void PiecewiseSource::takeUpStart()
{
    Window& window = m_transfer.plan.window;
    window.nextRefresh = m_start.refresh;
    window.inputs.openEdge = m_start.openEdge;
    window.range.upTo = m_start.upTo;
    m_transfer.plan.origin = m_start.origin;
    m_transfer.began = m_start.began;
    m_transfer.progress.report.to = window.toText();
    m_rowsBefore = m_load.outcome().rows;
    m_transfer.progress.note(
        tr("goes on with the load that run %1 began, which has %2 so far. What has changed in those "
           "comes with the next run.")
            .arg(QString::number(m_start.run), rowsText(m_rowsBefore)));
}

/// A later capture would vouch for rows as they are now, and claim deletes, that earlier pieces know nothing of.
void PiecewiseSource::capture()
{
    if (!m_isResumed)
        m_whole->capture();
}

void PiecewiseSource::begin() const
{
    const TargetSchema schema(m_transfer.plan.target);
    m_load.begin(m_start, schema.creationOfGathered(m_load.rowsPlace()));
    // One connection brings the rows in the order of their keys, and then an index costs least as they come.
    if (!m_transfer.project.warehouse.isServer() && FirstLoad::suits(m_transfer) && m_whole->comesInKeyOrder())
        schema.indexOfGathered(m_load.rowsPlace()).create(m_transfer.warehouse(), {});
}

void PiecewiseSource::gather()
{
    TablePlan& plan = m_transfer.plan;
    if (!m_isResumed)
        begin();
    const qint64 read = Gathering(m_transfer, m_load, m_rowsBefore, m_start.expectedRows).run();
    if (!m_isResumed)
        m_whole->checkIntact();

    const PieceOutcome outcome = m_load.outcome();
    warnOfValues(outcome);
    // So that the next run notices a restore to any moment of the load.
    plan.origin.table.logPosition = std::max(plan.origin.table.logPosition, outcome.logPosition);
    m_transfer.gathered = {.place = m_load.rowsPlace(), .rows = outcome.rows, .readByThisRun = read};
}

void PiecewiseSource::warnOfValues(const PieceOutcome& outcome) const
{
    RowReader reader(m_transfer.plan, RowReader::horizonOf(m_transfer), {}, {});
    reader.audit.scan(m_transfer.source());
    reader.fitter.add(outcome.alterations);
    m_transfer.progress.warn(reader.warnings());
}

ChangeSource::Counts PiecewiseSource::read(const ChangeSink& sink)
{
    sink.takeGathered();
    return {m_transfer.gathered.value().rows};
}

void PiecewiseSource::advance(Checkpoint& checkpoint) const
{
    m_whole->advance(checkpoint);
    if (m_isResumed) // The next run then takes all that the triggers have noted, and ignores the reference image.
        checkpoint.captureToken.reset();
}

void PiecewiseSource::acknowledge()
{
    const Connection::Uninterrupted shield(m_transfer.warehouse());
    if (const auto error = errorOf([this] { m_load.discard(); }))
        m_transfer.progress.note(tr("its working tables stay until its next full load. %1").arg(error->text()));
    if (!m_isResumed)
        m_whole->acknowledge();
}

/// A row that is to blame gets mended in the source, and then has to be read again.
void PiecewiseSource::noteRefusal(const Error& error)
{
    if (error.kind == Error::Kind::Failed && error.quotes == Error::Quotes::Anything)
        errorOf([this] { m_load.discard(); });
}

} // namespace dd
