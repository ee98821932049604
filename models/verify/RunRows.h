#pragma once

#include "models/project/Project.h"
#include "models/state/RunReport.h"

namespace dd {

/// The rows that one past run wrote to one target. It reads the warehouse alone.
struct RunRows {
    /// Lists up to `most`. Throws if the run is not on record, or did not have this table.
    static RunRows read(const Project& project, qint64 run, const QString& table, qint64 most,
                        const Cancellation& cancellation = {});

    enum class State { AsWritten, Flagged, Removed, Overwritten, RemovedSince };
    static constexpr Names<State, 5> stateNames{
        {"as-written", "flagged-deleted", "removed", "overwritten", "removed-since"}};

    struct Entry {
        /// "Overwritten by run 9".
        QString stateText() const;
        bool hasValues() const { return state == State::AsWritten || state == State::Flagged || isFromHistory; }

        State state = State::AsWritten;
        qint64 laterRun = 0; ///< That overwrote or removed it.
        QStringList key;
        Row values; ///< Of `columns`. Of a row that has been overwritten since, only the key may be known.
        bool isFromHistory = false;
    };

    /// How many it wrote, and how many of those the target still has.
    QString summary() const;

    qint64 run = 0;
    TableReport load; ///< With its window.
    QStringList columns;
    QStringList notInHistory;   ///< The columns that are not known of an entry that `isFromHistory`.
    std::vector<Entry> entries; ///< Those that have been overwritten come first.
    qint64 surviving = 0;       ///< They still bear its number.
    qint64 overwritten = 0;     ///< Or removed since.
    qint64 overwrittenByName = 0;
    qint64 fromHistory = 0; ///< The overwritten rows whose values the table's history has.
    qint64 removed = 0;     ///< By the run itself.
};

} // namespace dd
