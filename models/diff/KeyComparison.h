#pragma once

#include "models/diff/ChecksumDiff.h"
#include "models/diff/SuspectRows.h"
#include "models/plan/TablePlan.h"

#include <unordered_set>

namespace dd {

/// Compares the keys of a merge's source with those of its target's live rows, in both directions. It only reads, so
/// the run, the preview and `check` share it. The target must be comparable.
class KeyComparison
{
public:
    /// All must outlive it.
    KeyComparison(const TablePlan& plan, SourceConnection& source, WarehouseConnection& warehouse);

    /// The query with which it begins to read the source.
    static QString firstQuery(const TablePlan& plan);

    /// Call it before compare() for each key that the run loads anyway, in the warehouse's form. Such a key never
    /// counts as missing.
    void expect(const Row& key);
    void compare();

    /// The keys that only the target has, in the warehouse's form.
    RowSpool& goneKeys() { return m_gone; }
    /// The delta values among which the rows lie that the target lacks and should have. Nothing if there is none.
    const std::optional<DeltaRange>& rangeOfMissing() const { return m_rangeOfMissing; }
    /// Whether a row of the source, with its `selected` columns, is one of those.
    bool isMissing(const Row& row);

private:
    bool isExpected(quint64 hash) const;
    std::unique_ptr<RowStream> readTargetKeys() const;
    void gatherSuspects(const ChecksumDiff& diff);
    void confirm(RowSpool& gone, RowSpool& absent);
    void noteMissing(quint64 hash, const Value& position);

    const TablePlan& m_plan;
    const SourceTable& m_table;
    SourceConnection& m_source;
    WarehouseConnection& m_warehouse;
    RowHasher m_hasher;
    ValueConverter m_converter;
    std::unordered_set<quint64> m_expected; ///< Quick to search.
    std::vector<quint64> m_furtherExpected; ///< Slower to search, but a fifth of the size.
    SuspectRows m_suspects;
    RowSpool m_gone;
    std::vector<quint64> m_missing; ///< Sorted.
    std::optional<DeltaRange> m_rangeOfMissing;
};

/// A read without a snapshot can miss a row that is moved meanwhile. For such a source, this looks each of `keys` up
/// again and returns those that are really gone. For any other it returns them all. They are in the warehouse's form.
RowSpool confirmGone(RowSpool keys, const TablePlan& plan, SourceConnection& source);
/// Looks them up in any source.
RowSpool keysNotInSource(RowSpool keys, const TablePlan& plan, SourceConnection& source);

} // namespace dd
