#include "models/run/chunks/PieceQueue.h"

#include "models/run/chunks/RangeCutter.h"
#include "models/state/Checkpoint.h"

namespace dd {

bool PieceQueue::isEmpty()
{
    const std::scoped_lock lock(m_piecesMutex);
    return m_pieces.empty();
}

/// A piece is measured just before it is read, since it may have grown.
std::optional<Piece> PieceQueue::take(const RangeCutter& cutter)
{
    const std::scoped_lock lock(m_piecesMutex);
    if (m_pieces.empty())
        return std::nullopt;
    for (bool isSmall = false; !isSmall;) {
        Cut cut{m_pieces.front()};
        for (const KeyRange& part : cutter.cut(cut.whole.range))
            cut.parts.push_back({part, randomToken()});
        if (cut.parts.empty())
            break;
        // The rows without a value come first, and have not been counted.
        isSmall = cut.parts.front().range.fixed.size() == cut.whole.range.fixed.size();
        m_pieces.insert(m_pieces.erase(m_pieces.begin()), cut.parts.begin(), cut.parts.end());
        const std::scoped_lock cutsLock(m_cutsMutex);
        m_unrecordedCuts.push_back(std::move(cut));
    }
    Piece piece = std::move(m_pieces.front());
    m_pieces.pop_front();
    return piece;
}

void PieceQueue::commit(Transaction& transaction, const PartialLoad& load, const Piece& piece,
                        const PieceOutcome& outcome)
{
    const std::scoped_lock lock(m_ledgerMutex);
    std::unique_lock cutsLock(m_cutsMutex);
    const std::vector<Cut> cuts = m_unrecordedCuts; // They stay there, should this transaction fail.
    cutsLock.unlock();

    for (const Cut& cut : cuts)
        load.divide(cut.whole, cut.parts);
    load.markDone(piece, outcome);
    transaction.commit();

    cutsLock.lock();
    m_unrecordedCuts.erase(m_unrecordedCuts.begin(), m_unrecordedCuts.begin() + std::ssize(cuts));
}

} // namespace dd
