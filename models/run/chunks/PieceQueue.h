#pragma once

#include "models/run/chunks/PartialLoad.h"

#include <deque>
#include <mutex>

namespace dd {

class RangeCutter;

/// The pieces that an unfinished load lacks, for any number of threads to share. A piece is cut to size as it is taken.
/// The ledger hears of that with the next piece that is done, and so a cut costs the warehouse no commit of its own.
class PieceQueue
{
public:
    explicit PieceQueue(const std::vector<Piece>& pieces) : m_pieces(pieces.begin(), pieces.end()) {}

    bool isEmpty();
    std::optional<Piece> take(const RangeCutter& cutter);
    /// Marks `piece` as done in `transaction`, which has written its rows, and commits that.
    void commit(Transaction& transaction, const PartialLoad& load, const Piece& piece, const PieceOutcome& outcome);

private:
    struct Cut {
        Piece whole;
        std::vector<Piece> parts;
    };

    std::mutex m_piecesMutex; ///< It is held while the source is asked.
    std::deque<Piece> m_pieces;
    std::mutex m_cutsMutex;
    std::vector<Cut> m_unrecordedCuts; ///< Oldest first.
    /// It is held up to the commit, since only then do other connections find the new pieces in the ledger.
    std::mutex m_ledgerMutex;
};

} // namespace dd
