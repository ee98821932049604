#pragma once

#include "models/source/SourceTable.h"
#include "models/state/LoadCounts.h"
#include "models/window/Outliers.h"

namespace dd {

// How long after their stamps rows were committed, where the source remembers that. It remembers only each row's last
// commit.

/// Whether it does for this table.
bool hasCommitTimes(SourceConnection& source, const SourceTable& table);

/// The lags of the rows that were committed lately.
struct CommitLags {
    static constexpr qint64 mostRows = 1'000'000;

    /// Nothing unless the table hasCommitTimes(), and has such a row. It goes back as far as a row can be late without
    /// being far.
    static std::optional<CommitLags> measure(SourceConnection& source, const SourceTable& table,
                                             const Outliers& outliers);

    qint64 rows = 0;
    Position span = 0;           ///< From the first of their commits to the last.
    std::vector<LateGroup> lags; ///< In order; without those of bulk loads.
    qint64 bulkRows = 0;         ///< Committed together with many far ones, as by a restore.
};

struct CommittedRow {
    Row key;
    Position stamp = 0;
    Position commit = 0; ///< On the same axis.
};

/// Of the rows in `range`, the `most` that waited longest for their commits, in the order of their stamps.
std::vector<CommittedRow> slowestCommits(SourceConnection& source, const SourceTable& table, const DeltaRange& range,
                                         std::size_t most);

} // namespace dd
