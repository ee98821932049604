#include "models/run/chunks/ChunkQueue.h"

#include "models/run/chunks/RangeCutter.h"
#include "models/state/Checkpoint.h"

namespace dd {

bool ChunkQueue::isEmpty()
{
    const std::scoped_lock lock(m_chunksMutex);
    return m_chunks.empty();
}

/// A chunk is measured just before it is read, since it may have grown.
std::optional<Chunk> ChunkQueue::take(const RangeCutter& cutter)
{
    const std::scoped_lock lock(m_chunksMutex);
    if (m_chunks.empty())
        return std::nullopt;
    for (bool isSmall = false; !isSmall;) {
        Cut cut{m_chunks.front()};
        for (const KeyRange& part : cutter.cut(cut.whole.range))
            cut.parts.push_back({part, randomToken()});
        if (cut.parts.empty())
            break;
        // The rows without a value come first, and have not been counted.
        isSmall = cut.parts.front().range.fixed.size() == cut.whole.range.fixed.size();
        m_chunks.insert(m_chunks.erase(m_chunks.begin()), cut.parts.begin(), cut.parts.end());
        const std::scoped_lock cutsLock(m_cutsMutex);
        m_unrecordedCuts.push_back(std::move(cut));
    }
    Chunk chunk = std::move(m_chunks.front());
    m_chunks.pop_front();
    return chunk;
}

void ChunkQueue::commit(Transaction& transaction, const ChunkLedger& load, const Chunk& chunk,
                        const ChunkOutcome& outcome)
{
    const std::scoped_lock lock(m_ledgerMutex);
    std::unique_lock cutsLock(m_cutsMutex);
    const std::vector<Cut> cuts = m_unrecordedCuts; // They stay there, should this transaction fail.
    cutsLock.unlock();

    for (const Cut& cut : cuts)
        load.divide(cut.whole, cut.parts);
    load.markDone(chunk, outcome);
    transaction.commit();

    cutsLock.lock();
    m_unrecordedCuts.erase(m_unrecordedCuts.begin(), m_unrecordedCuts.begin() + std::ssize(cuts));
}

} // namespace dd
