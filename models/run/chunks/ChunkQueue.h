#pragma once

#include "models/run/chunks/ChunkLedger.h"

#include <deque>
#include <mutex>

namespace dd {

class RangeCutter;

/// The chunks that an unfinished load lacks, for any number of threads to share. A chunk is cut to size as it is taken.
/// The ledger hears of that with the next chunk that is done, and so a cut costs the warehouse no commit of its own.
class ChunkQueue
{
public:
    explicit ChunkQueue(const std::vector<Chunk>& chunks) : m_chunks(chunks.begin(), chunks.end()) {}

    bool isEmpty();
    std::optional<Chunk> take(const RangeCutter& cutter);
    /// Marks `chunk` as done in `transaction`, which has written its rows, and commits that.
    void commit(Transaction& transaction, const ChunkLedger& load, const Chunk& chunk, const ChunkOutcome& outcome);

private:
    struct Cut {
        Chunk whole;
        std::vector<Chunk> parts;
    };

    std::mutex m_chunksMutex; ///< It is held while the source is asked.
    std::deque<Chunk> m_chunks;
    std::mutex m_cutsMutex;
    std::vector<Cut> m_unrecordedCuts; ///< Oldest first.
    /// It is held up to the commit, since only then do other connections find the new chunks in the ledger.
    std::mutex m_ledgerMutex;
};

} // namespace dd
