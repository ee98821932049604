#pragma once

#include "models/diff/RowsChecksum.h"

#include <QtGlobal>
#include <vector>

namespace dd {

/// Sums the hashes of one table's rows in a fixed number of buckets. A row's `place` is the hash that its bucket goes
/// by.
class alignas(64) BucketSums // Two threads that fill one each then share no cache line.
{
public:
    /// A power of two. Only tests set it, so that the rows of a small table share buckets too.
    static inline qint64 most = 1 << 18;

    void add(quint64 place, quint64 hash)
    {
        // Nearly every bucket is outside the cache, and the processor can wait for many of them at once.
        constexpr std::size_t batch = 256;
        m_waiting.push_back({place, hash});
        m_checksum.add(hash);
        if (m_waiting.size() >= (m_buckets.empty() ? fewRows : batch))
            addWaiting(std::size_t(most));
    }

    const RowsChecksum& checksum() const { return m_checksum; }

private:
    friend class Buckets;
    struct Entry {
        quint64 place;
        quint64 hash;
    };

    /// Until there are so many, rows only wait, which spares a small table the large array.
    static constexpr std::size_t fewRows = 4096;

    /// `buckets` is their number, if there are none yet.
    void addWaiting(std::size_t buckets);

    std::vector<RowsChecksum> m_buckets; ///< A power of two.
    std::vector<Entry> m_waiting;
    RowsChecksum m_places; ///< Of all rows.
    RowsChecksum m_checksum;
};

/// Where a source's sums differ from its target's. Only the rows in those buckets need a closer look.
class Buckets
{
public:
    Buckets(BucketSums source, BucketSums target);

    bool isSuspect(quint64 place) const { return m_suspects[place & (m_suspects.size() - 1)]; }
    bool isClear() const { return m_isClear; }
    /// Whether each row has one of the same `place` on the other side.
    bool agreeOnPlaces() const { return m_agreeOnPlaces; }
    /// The target's rows in the other buckets, and in the suspect ones.
    qint64 cleared() const { return m_cleared; }
    qint64 suspectsInTarget() const { return m_suspectsInTarget; }

private:
    std::vector<bool> m_suspects;
    bool m_isClear = true;
    bool m_agreeOnPlaces = false;
    qint64 m_cleared = 0;
    qint64 m_suspectsInTarget = 0;
};

} // namespace dd
