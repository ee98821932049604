#include "models/transfer/Gathering.h"

#include "models/core/Result.h"
#include "models/core/WorkerThread.h"
#include "models/transfer/RangeCutter.h"
#include "models/transfer/RowReader.h"

#include <QScopedValueRollback>

namespace dd {

Gathering::Gathering(Transfer& transfer, qint64 expectedRows)
    : m_transfer(transfer), m_plan(transfer.plan), m_expectedRows(expectedRows)
{
    const PartialLoad load(transfer.warehouse(), m_plan.definition());
    m_into = load.rowsPlace();
    std::ranges::move(load.piecesLeft(), std::back_inserter(m_pieces));
    m_rowsKept = m_rowsBefore = load.outcome().rows;
    // Under a cap the run waits between pieces, where it holds nothing. A second's worth keeps the pace even.
    const Allowance& allowance = transfer.progress.allowance;
    m_rowsInPiece = std::min<qint64>(allowance.rowsInPiece, allowance.rowsPerSecond.value_or(INT_MAX));
}

qint64 Gathering::run()
{
    m_timer.start();
    count(0);
    QSemaphore& spare = m_transfer.progress.allowance.spareConnections;
    std::vector<std::unique_ptr<WorkerThread>> helpers;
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
    readPieces(m_transfer.plan, m_transfer.databases, callHelpers);
    helpers.clear();
    if (!m_ending)
        return m_rowsRead;
    if (m_rowsKept > 0)
        m_transfer.progress.note(
            tr("keeps the %1 that it has so far, and its next run goes on from there.").arg(rowsText(m_rowsKept)));
    std::rethrow_exception(m_ending);
}

bool Gathering::wantsHelp()
{
    const std::scoped_lock lock(m_mutex);
    return !m_pieces.empty() && !m_ending && !m_helpersFail;
}

void Gathering::help()
{
    const Project& project = m_transfer.project;
    const Cancellation& cancellation = m_transfer.warehouse().cancellation();
    const TablePlan plan = m_plan;
    Databases databases;
    try {
        databases.source = SourcePool::forRun(project, cancellation).open(plan.definition().source);
        databases.warehouse = project.warehouse.openWarehouse(Access::Write, cancellation);
        checkSource(plan, *databases.source);
    } catch (const Error& error) {
        if (!m_helpersFail.exchange(true))
            m_transfer.progress.note(tr("goes on with fewer connections. %1").arg(error.text()));
        return;
    } catch (const Cancelled&) {
        return; // The others notice too.
    }
    readPieces(plan, databases);
}

/// The first exception of any connection ends the work, once the pieces under way are done.
void Gathering::readPieces(const TablePlan& plan, const Databases& databases,
                           const std::function<void()>& betweenPieces)
{
    WarehouseConnection& warehouse = *databases.warehouse;
    // One piece's statements stand for those of all.
    const QScopedValueRollback sourceJournal(databases.source->onStatement);
    const QScopedValueRollback warehouseJournal(warehouse.onStatement);
    try {
        const RangeCutter cutter(plan.source, *databases.source, m_rowsInPiece);
        const PartialLoad load(warehouse, plan.definition());
        while (const std::optional<Piece> piece = takePiece(cutter, load)) {
            if (betweenPieces)
                betweenPieces();
            Allowance& allowance = m_transfer.progress.allowance;
            allowance.payFor(m_rowsInPiece, warehouse.cancellation()); // Beforehand, or all would start at once.
            Transaction transaction(warehouse, TransactionKind::Write);
            const PieceOutcome outcome = copy(plan, databases, cutter.condition(piece->range));
            load.markDone(*piece, outcome);
            transaction.commit();
            m_rowsKept += outcome.rows;
            if (outcome.rows > 0)
                databases.source->onStatement = warehouse.onStatement = nullptr;
            allowance.refund(m_rowsInPiece - outcome.rows);
        }
    } catch (...) {
        const std::scoped_lock lock(m_mutex);
        m_ending = m_ending ? m_ending : std::current_exception();
    }
}

/// A piece is measured just before it is read, since it may have grown.
std::optional<Piece> Gathering::takePiece(const RangeCutter& cutter, const PartialLoad& load)
{
    const std::scoped_lock lock(m_mutex);
    if (m_pieces.empty() || m_ending)
        return std::nullopt;
    for (bool isSmall = false; !isSmall;) {
        const std::vector<KeyRange> parts = cutter.cut(m_pieces.front().range);
        if (parts.empty())
            break;
        // The rows without a value come first, and have not been counted.
        isSmall = parts.front().fixed.size() == m_pieces.front().range.fixed.size();
        const std::vector<Piece> pieces = load.divide(m_pieces.front(), parts);
        m_pieces.insert(m_pieces.erase(m_pieces.begin()), pieces.begin(), pieces.end());
    }
    Piece piece = std::move(m_pieces.front());
    m_pieces.pop_front();
    return piece;
}

/// Another connection may have reached a standby, which lacks rows that are older than the refresh value.
TableCondition Gathering::checkSource(const TablePlan& plan, SourceConnection& source) const
{
    const TableCondition now = plan.checkSourceUnchanged(source);
    const TableCondition& then = plan.origin.table;
    const bool isBehind =
        now.logPosition > 0 ? now.logPosition < then.logPosition : now.isOnStandby != then.isOnStandby;
    if (isBehind)
        throw Error::passing(tr("The source is behind the state in which this load began."), tr("Run again."));
    return now;
}

PieceOutcome Gathering::copy(const TablePlan& plan, const Databases& databases, const QString& condition)
{
    SourceConnection& source = *databases.source;
    WarehouseConnection& warehouse = *databases.warehouse;
    const Columns& columns = plan.target.loaded;
    std::optional<Snapshot> snapshot(std::in_place, source, plan.source.everythingRead(),
                                     plan.queriesToCheckSource(source));
    PieceOutcome outcome{.logPosition = checkSource(plan, source).logPosition};
    qint64 counted = 0;
    const auto countUpTo = [&](qint64 rows) { count(rows - std::exchange(counted, rows)); };

    if (const CopyRoute route = warehouse.routeFrom(source, columns);
        route != CopyRoute::None && plan.takesRowsAsTheyAre()) {
        if (route == CopyRoute::Direct) // A writer that waits for it would keep the warehouse's own reader out.
            snapshot.reset();
        outcome.rows = warehouse.copyWhole(source, {.from = plan.source.info.place,
                                                    .into = m_into,
                                                    .columns = columns,
                                                    .condition = condition,
                                                    .progress = countUpTo});
        countUpTo(outcome.rows);
        return outcome;
    }
    RowReader reader(plan, std::nullopt, warehouse.valueLimit(), countUpTo);
    const auto writer = warehouse.writer(m_into, columns);
    reader.read(source, plan.source.selectRows(reader.range()) + " AND " + condition, [&](Row& row, Lateness) {
        row.resize(columns.size());
        writer->write(row);
    });
    writer->finish();
    outcome.rows = reader.count();
    outcome.alterations = reader.fitter.alterations();
    return outcome;
}

void Gathering::count(qint64 more)
{
    const qint64 read = m_rowsRead += more;
    Headway headway{.rows = m_rowsBefore + read, .total = std::max(m_expectedRows, m_rowsBefore + read)};
    // The first moments say little of the pace.
    if (const qint64 elapsed = m_timer.elapsed(); read > 0 && elapsed >= 500) {
        const double seconds = double(*headway.total - headway.rows) * double(elapsed) / 1000 / double(read);
        headway.left = std::chrono::seconds(qint64(seconds) + 1);
    }
    m_transfer.progress.extracted(headway);
}

} // namespace dd
