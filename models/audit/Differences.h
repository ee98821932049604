#pragma once

#include "models/audit/Sieve.h"
#include "models/db/RowSpool.h"
#include "models/state/Findings.h"

namespace dd {

/// What a repair has to do, in the warehouse's forms.
struct Corrections {
    RowSpool load; ///< Rows of the `loaded` columns.
    /// Keys, for a merge. For an append, whole rows: every copy of each goes, and `load` has those that stay.
    RowSpool drop;
};

/// What a comparison is for.
enum class Purpose {
    Verify,
    Repair,
    Sweep, ///< As a repair; but a table that keepsGoneRows() loses no row, and those are not wrong.
};

/// Collects the result of a comparison.
class Differences
{
public:
    /// Both must outlive it.
    Differences(const TablePlan& plan, Verification& result, Purpose purpose);

    /// Whether the corrections may take rows out of the target.
    bool mayRemove() const { return m_mayRemove; }

    VerifyCounts& counts() { return m_result.counts; }
    /// `row` has the table's `selected` columns.
    void add(Flaw flaw, Cause cause, const Row& row, const QStringList& columns = {});
    /// For a row of which only the key is known.
    void addExtra(Cause cause, const Row& key);
    void load(const Row& row);
    void drop(const Row& row);

    std::optional<Corrections> corrections;

private:
    /// Counts it, and returns its place in the list, if there is room.
    WrongRow* enter(Flaw flaw, Cause cause, const Row& key);

    const SourceTable& m_table;
    std::optional<Position> m_refresh;
    Verification& m_result;
    bool m_mayRemove;
};

/// How a row is named in findings: by its key, or by its first values.
QStringList nameOfRow(const SourceTable& table, const Row& row);

/// Compares the rows in the snapshots' range. The target must exist, and a merge's must be comparable.
void compareRows(const Snapshots& snapshots, const SieveOptions& options, Differences& differences);

// The closer look at a sieve's suspects.

/// By key, with the warehouse judging equality as a merge does.
void compareMerged(const Snapshots& snapshots, const Buckets& sieve, Differences& differences);
/// By whole rows, counting the copies of each.
void compareAppended(const Snapshots& snapshots, const Buckets& sieve, Differences& differences);

} // namespace dd
