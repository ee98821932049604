#pragma once

#include "models/core/Verdict.h"
#include "models/project/Project.h"
#include "models/state/ChangeFigures.h"
#include "models/state/RunReport.h"

namespace dd {

/// The rows that one past run wrote to one target. It reads the warehouse alone.
struct RunRows {
    /// Lists up to `most`, with any verdict or `only` one. Throws if the run is not on record, or did not have this
    /// table.
    static RunRows read(const Project& project, qint64 run, const QString& table, qint64 most,
                        const Cancellation& cancellation = {}, std::optional<Verdict> only = {});

    enum class State { AsWritten, Flagged, Removed, Overwritten, RemovedSince, Held, Restored };
    static constexpr Names<State, 7> stateNames{
        {"as-written", "flagged-deleted", "removed", "overwritten", "removed-since", "held", "restored"}};

    struct Entry {
        /// "Overwritten by run 9".
        QString stateText() const;
        /// Whether `values` are those of a row that the run left live.
        bool hasAfter() const { return hasValues && verdict != Verdict::Deleted; }

        State state = State::AsWritten;
        qint64 laterRun = 0; ///< That overwrote or removed it.
        QStringList key;
        Row values; ///< Of `columns`. Of a row that has been overwritten since, only the key may be known.
        bool hasValues = false;
        bool isFromHistory = false;
        std::optional<Verdict> verdict; ///< New, Changed, Late or Deleted. Nothing if the run's changes are not kept.
        std::optional<Row> before;      ///< Nothing for a row that was new, or if the changes are not kept.
    };

    /// What is shown for one column of an entry.
    struct Cell {
        std::optional<Value> earlier; ///< Set if the run has changed it.
        std::optional<Value> value; ///< Nothing if it is not known. For a deleted row, it is the last that the row had.
    };
    Cell cellOf(const Entry& entry, qsizetype column) const;

    /// How many it wrote, and how many of those the target still has.
    QString summary() const;
    /// How many rows it has to show, before `most` limits them.
    qint64 total() const;

    qint64 run = 0;
    TableReport load; ///< With its window.
    QStringList columns;
    QStringList notInHistory;   ///< The columns that are not known of an entry that `isFromHistory`.
    std::vector<Entry> entries; ///< Late rows come first, and then the changed, the deleted and the new ones.
    ColumnChangeCounts changedColumns;
    bool hasKeptChanges = false;
    bool canListOverwritten = false; ///< At least some of them.
    qint64 surviving = 0;            ///< They still bear its number.
    qint64 overwritten = 0;          ///< Or removed since.
    qint64 fromHistory = 0;          ///< The overwritten rows whose values the table's history has.
    qint64 removed = 0;              ///< By the run itself.
};

} // namespace dd
