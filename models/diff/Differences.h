#pragma once

#include "models/db/RowSpool.h"
#include "models/diff/ChecksumDiff.h"
#include "models/diff/Snapshots.h"
#include "models/state/Findings.h"

namespace dd {

/// What a repair has to do, in the warehouse's forms.
struct Corrections {
    RowSpool load; ///< Rows of the `loaded` columns.
    /// Keys, for a merge. For an append, whole rows: every copy of each goes, and `load` has those that stay.
    RowSpool drop;
    qint64 droppedCopies = 0; ///< How many of an append's rows `drop` stands for.
    qint64 wrongRows = 0;     ///< How many they put right.
};

/// What a comparison is for.
enum class Purpose {
    Verify,
    Repair,
    Sweep,  ///< As a repair, but it takes no row out of an append.
    Reload, ///< The full load of an append that keeps its rows. It replaces those that differ, and removes none.
};

/// Collects the result of a comparison.
class Differences
{
public:
    /// Both must outlive it.
    Differences(const TablePlan& plan, Verification& result, Purpose purpose);

    VerifyCounts& counts() { return m_result.counts; }
    void note(const QString& text) { m_result.notes << text; }
    /// `row` has the table's `selected` columns. Whoever says that it `isCorrected` calls load() or drop() for it.
    void add(Flaw flaw, Cause cause, const Row& row, const QStringList& columns = {}, bool isCorrected = true);
    /// For a row of a merge of which only the key is known. It is dropped, unless its cause is Undecided.
    void addExtra(Cause cause, const Row& key);
    void load(const Row& row);
    void drop(const Row& row, qint64 copies = 1);

    const Purpose purpose;
    std::optional<Corrections> corrections;

private:
    /// Counts it, and returns its place in the list, if there is room.
    WrongRow* enter(Flaw flaw, Cause cause, const Row& key, bool isCorrected);

    const SourceTable& m_table;
    std::optional<Position> m_refresh;
    Verification& m_result;
};

/// How a row is named in findings: by its key, or by its first values.
QStringList nameOfRow(const SourceTable& table, const Row& row);

struct ComparisonOptions {
    RowCounter progress;
    std::function<void(const Row&)> onSourceRow; ///< Gets the `loaded` columns, as the source has them.
};

/// Compares the rows in the snapshots' range. The target must exist, and a merge's must be comparable.
void compareRows(const Snapshots& snapshots, const ComparisonOptions& options, Differences& differences);

// The closer look at the suspects of a ChecksumDiff.
/// By key, with the warehouse judging equality as a merge does.
void compareMerged(const Snapshots& snapshots, const ChecksumDiff& diff, Differences& differences);
/// By whole rows, counting the copies of each.
void compareAppended(const Snapshots& snapshots, const ChecksumDiff& diff, Differences& differences);

} // namespace dd
