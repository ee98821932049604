#pragma once

#include "models/run/Transfer.h"
#include "models/run/chunks/PieceQueue.h"

namespace dd {

/// Reads the pieces that an unfinished load lacks into its table, on as many connections as the run can spare. Each
/// piece has a snapshot of its own, and commits by itself.
class Gathering
{
public:
    /// `transfer` must outlive it. `rowsBefore` are those that `load` has already.
    Gathering(Transfer& transfer, const PartialLoad& load, qint64 rowsBefore, ExpectedRows expectedRows);

    /// Returns the number of rows that it has read. If it throws, the pieces that were done stay done.
    qint64 run();

private:
    /// What one connection needs to copy one piece.
    struct Errand {
        const TablePlan& plan;
        SourceConnection& source;
        WarehouseConnection& warehouse;
        QString condition;
        std::function<void()> beginTransaction; ///< In the warehouse.
    };

    void help();
    void readPieces(const TablePlan& plan, const Databases& databases, const std::function<void()>& betweenPieces = {});
    QSemaphoreReleaser takeTurnToWrite();
    PieceOutcome copy(const Errand& errand);
    PieceOutcome copyUndecoded(const Errand& errand, CopyRoute route);
    PieceOutcome copyRowByRow(const Errand& errand);
    std::function<void(qint64)> counter();
    void count(qint64 more);
    std::size_t mostHelpers() const;
    bool hasEnded();

    Transfer& m_transfer;
    const TablePlan m_plan; ///< For helpers to copy.
    TableName m_into;
    PieceQueue m_pieces;
    qint64 m_rowsInPiece;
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
