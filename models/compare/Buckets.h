#pragma once

#include <QtGlobal>
#include <vector>

namespace dd {

/// Sums the hashes of a source's rows, and of its target's, in a fixed number of buckets. Only the rows in a bucket
/// whose sums differ need a closer look. A row's `place` is the hash that its bucket goes by.
///
/// Each side may be filled by a thread of its own.
class Buckets
{
public:
    static constexpr qint64 most = 1 << 18;

    /// About so many.
    explicit Buckets(qint64 count);

    void addToSource(quint64 place, quint64 hash) { m_source[bucketOf(place)].add(hash); }
    void addToTarget(quint64 place, quint64 hash) { m_target[bucketOf(place)].add(hash); }

    bool isSuspect(quint64 place) const { return m_source[bucketOf(place)] != m_target[bucketOf(place)]; }
    bool isClear() const { return m_source == m_target; }
    /// The target's rows in the other buckets, and in the suspect ones.
    qint64 cleared() const { return rowsInTarget(false); }
    qint64 suspectsInTarget() const { return rowsInTarget(true); }

private:
    struct Bucket {
        void add(quint64 hash)
        {
            sum += hash;
            ++rows;
        }
        bool operator==(const Bucket&) const = default;

        quint64 sum = 0;
        qint64 rows = 0;
    };

    std::size_t bucketOf(quint64 place) const { return place & (m_source.size() - 1); }
    qint64 rowsInTarget(bool suspect) const;

    std::vector<Bucket> m_source;
    std::vector<Bucket> m_target;
};

} // namespace dd
