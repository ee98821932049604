#pragma once

#include "models/load/PartialLoad.h"
#include "models/transfer/Transfer.h"

#include <deque>
#include <mutex>

namespace dd {

class RangeCutter;

/// Reads the pieces that an unfinished load lacks into its table, on as many connections as the run can spare. Each
/// piece has a snapshot of its own, and commits by itself.
class Gathering
{
public:
    /// `transfer` must outlive it.
    Gathering(Transfer& transfer, qint64 expectedRows);

    /// Returns the number of rows that it has read. If it throws, the pieces that were done stay done.
    qint64 run();

private:
    void help();
    void readPieces(const TablePlan& plan, const Databases& databases, const std::function<void()>& betweenPieces = {});
    std::optional<Piece> takePiece(const RangeCutter& cutter, const PartialLoad& load);
    PieceOutcome copy(const TablePlan& plan, const Databases& databases, const QString& condition);
    TableCondition checkSource(const TablePlan& plan, SourceConnection& source) const;
    void count(qint64 more);
    bool wantsHelp();

    Transfer& m_transfer;
    const TablePlan m_plan; ///< For helpers to copy.
    TableName m_into;
    qint64 m_rowsInPiece;
    qint64 m_expectedRows;
    qint64 m_rowsBefore;
    QElapsedTimer m_timer;
    std::atomic<qint64> m_rowsRead = 0;
    std::atomic<qint64> m_rowsKept = 0;
    std::atomic_bool m_helpersFail = false;

    std::mutex m_mutex; ///< For these two.
    std::deque<Piece> m_pieces;
    std::exception_ptr m_ending;
};

} // namespace dd
