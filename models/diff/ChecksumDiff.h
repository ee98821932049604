#pragma once

#include "models/compare/LargeValueDigest.h"
#include "models/compare/RowHasher.h"
#include "models/db/Connection.h"
#include "models/diff/Buckets.h"

namespace dd {

/// The hashes by which a row is compared.
struct RowFingerprint {
    quint64 identity = 0; ///< Rows that stand for one another have the same, such as the versions of one key.
    quint64 content = 0;
};

/// The one way to find out which rows differ between a source and a target. It reads each side once, and sums the rows'
/// hashes in buckets. Rows in buckets with equal sums are equal. The others are suspects, at which its user takes a
/// closer look: in SuspectRows, or by asking the warehouse.
///
/// Verify, the sweep, the comparison of keys, a full load of an existing target, the reload of an append and the end of
/// a chunked load all begin here. All rows are in the warehouse's forms.
class ChecksumDiff
{
public:
    using TakeRow = std::function<void(Row&)>;

    /// A row's identity is its values at `identityIndexes`, or else all its values. Without `largeValues`, no value is
    /// replaced by its digest.
    explicit ChecksumDiff(RowHasher hasher, std::vector<std::size_t> identityIndexes = {},
                          std::optional<LargeValueDigest> largeValues = {})
        : m_hasher(std::move(hasher)), m_identityIndexes(std::move(identityIndexes)),
          m_largeValues(std::move(largeValues))
    {
    }

    /// For a row whose large values are digests already, as a target gives them.
    RowFingerprint fingerprintOf(const Row& row) const;
    /// For a row that may have its large values whole. It keeps them.
    RowFingerprint fingerprintOfWhole(Row& row) const;

    struct Sides {
        /// Shows each of the source's rows to its argument, which may overwrite it.
        std::function<void(const TakeRow&)> readSource;
        /// Meanwhile another thread reads this stream, and has its connection.
        std::function<std::unique_ptr<RowStream>()> openTarget;
        /// If it is set, both threads ask it about each identity, and leave out the rows that it names.
        std::function<bool(quint64)> isIgnored;
    };
    void compare(const Sides& sides);

    // The result of compare().
    bool isEqual() const { return m_buckets.value().isClear(); }
    bool isSuspect(quint64 identity) const { return m_buckets.value().isSuspect(identity); }
    /// Whether each row has one of the same identity on the other side.
    bool agreesOnIdentities() const { return m_buckets.value().agreeOnPlaces(); }
    qint64 equalRows() const { return m_buckets.value().cleared(); }
    qint64 suspectsInTarget() const { return m_buckets.value().suspectsInTarget(); }
    const RowsChecksum& checksumOfSource() const { return m_checksumOfSource; }

private:
    RowHasher m_hasher;
    std::vector<std::size_t> m_identityIndexes;
    std::optional<LargeValueDigest> m_largeValues;
    std::optional<Buckets> m_buckets;
    RowsChecksum m_checksumOfSource;
};

} // namespace dd
