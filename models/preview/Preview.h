#pragma once

#include "models/compare/RowFacts.h"
#include "models/preview/RowStore.h"
#include "models/run/chunks/FirstLoadProgress.h"
#include "models/state/CommitAudit.h"
#include "models/state/Evidence.h"

#include <span>

namespace dd {

struct TablePlan;

/// One source row of a preview, or one that only the warehouse has.
struct PreviewEntry {
    Position position = 0; ///< 0 unless `facts.dated`.
    qint64 offset = 0;     ///< With `size`, where its values are in the store.
    quint32 size = 0;
    RowFacts facts;
};

/// Entries with the same facts and the same verdict, in order of position.
struct Segment {
    Verdict verdict;
    std::span<const PreviewEntry> entries;

    const RowFacts& facts() const { return entries.front().facts; }
    /// Those in [from, to).
    std::span<const PreviewEntry> between(Position from, Position to) const;
};

struct PreviewRow {
    Row values;                         ///< The table's `selected` columns.
    std::vector<std::size_t> differsIn; ///< Those of them in which the warehouse's row differs.
    Value warehouseVersion;
};

struct EarlierRun {
    qint64 run = 0;
    Position refresh = 0;
    std::optional<Position> from;
    qint64 loaded = 0;
};

/// The rows in and behind a table's window, with all that decides their verdicts. It never changes once it is built, so
/// threads may share it. Whatever takes a Window answers for any limits in time logarithmic in the rows.
struct Preview {
    static constexpr qint64 maxRows = 10'000'000;

    /// A preview of this plan that has no rows yet.
    static Preview of(const TablePlan& plan);

    /// Throws beyond `maxRows`.
    void add(const PreviewEntry& entry);
    /// Call it once, after the last entry has been added.
    void arrange();

    std::vector<Segment> segments(const Window& window) const;
    VerdictCounts counts(const Window& window) const;
    /// The source rows in the overlap.
    qint64 reread(const Window& window) const;
    /// The lowest and highest position of any dated row.
    std::optional<std::pair<Position, Position>> extent() const;
    /// Whether every row of `window` is here.
    bool covers(const Window& window) const;
    /// The plan's window with other limits.
    Window whatIf(Limit lower, Limit upper) const;

    PreviewRow row(const PreviewEntry& entry) const;

    // The table and its next run, as plain values.
    TableDefinition table;
    QString sourceName;
    QString targetName;
    Columns columns;               ///< Those of a row's values.
    std::size_t loadedColumns = 0; ///< So many of them, from the first on, go to the target.
    std::vector<std::size_t> keyIndexes;
    Window window;
    std::optional<QString> refreshText; ///< The stored refresh value, even if the next run is full.
    bool skipsLoadedRows = false;       ///< The source compares the overlap with the rows that it remembers as loaded.
    std::shared_ptr<const TablePlan> plan; ///< For the engine alone.
    std::optional<Position> searchedAfter; ///< Older rows were not read. None if all were.
    bool judged = false;                   ///< False while only the positions are known, and no values.
    QStringList warnings;
    std::vector<EarlierRun> earlierRuns;
    Position time = 0; ///< When it was made, or is pretended to be.
    Evidence evidence;
    std::optional<FirstLoadProgress> firstLoad;
    std::optional<CommitAudit> audit; ///< What the log has shown, for a table that uses it.
    bool hasCommitTimes = false;
    std::optional<Limit> recommendedOverlap; ///< Only buildAdvisedPreview() sets it.
    std::vector<Position> foundByVerify;     ///< The wrong rows that are older than `searchedAfter`, in order.
    std::vector<PreviewEntry> entries;       ///< By facts, then by position.
    std::unique_ptr<RowStore> store;
};

using PreviewPtr = std::shared_ptr<const Preview>;

} // namespace dd
