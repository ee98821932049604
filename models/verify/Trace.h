#pragma once

#include "models/project/Project.h"
#include "models/state/Findings.h"
#include "models/verify/RowSearch.h"

namespace dd {

enum class Fate { Loaded, Pending, Held, Missed, FilteredOut, Deleted, TableFailed, NeverExisted };
inline constexpr Names<Fate, 8> fateNames{
    {"loaded", "pending", "held", "missed", "filtered-out", "deleted", "table-failed", "never-existed"}};
QString fateLabel(Fate fate);

/// Some columns of one row.
struct NamedRow {
    QStringList columns;
    Row values;

    /// Null if it has no such column.
    const Value* find(const QString& column) const;
};

/// A run whose window covered a row's stamp.
struct CoveringRun {
    qint64 run = 0;
    QDateTime started;
    std::optional<QString> from;
    std::optional<QString> to;
};

/// What one of a capture method's tables in the source has of a row.
struct CapturedRow {
    QString code; ///< What JSON calls that table.
    QString title;
    bool notesDeletes = false;
    NamedRow row;
};

struct CellChange {
    QString column;
    Value before;
    Value after;
};

/// A row as the warehouse had it from one run on.
struct RowVersion {
    /// "Deleted", "First loaded", and so on. Empty if its changes say it all.
    QString note() const;

    qint64 run = 0; ///< 0 if it is not on record.
    QDateTime time; ///< Likewise invalid.
    bool isDeleted = false;
    NamedRow values;
    std::vector<CellChange> changes; ///< Since the version before it.
    bool isFirst = false;            ///< No earlier one is on record.
};

/// One row, wherever it is found.
struct TracedRow {
    /// The tables that have it, each with its heading.
    std::vector<std::pair<QString, const NamedRow*>> places() const;
    /// The columns of all its places.
    QStringList columns() const;
    bool isNotedAsDeleted() const { return std::ranges::any_of(captured, &CapturedRow::notesDeletes); }

    QStringList key;
    std::optional<QString> delta;
    Fate fate = Fate::NeverExisted;
    QString story;            ///< One paragraph.
    bool needsRepair = false; ///< It is wrong in the warehouse, and no window will put it right.
    std::optional<NamedRow> source;
    std::optional<NamedRow> warehouse; ///< With ETL_PROC_WID and any DELETE_FLG.
    std::vector<CapturedRow> captured;
    QStringList differsIn;            ///< The columns in which the two differ.
    std::vector<CoveringRun> runs;    ///< Newest first.
    std::vector<RowVersion> versions; ///< Newest first. None unless the table has a history or a change log.
    qint64 writtenBy = 0;             ///< The run that last wrote it.
    bool canBeLoaded = false;         ///< By itself, with loadRow().
};

/// Where the rows with some values are, and why.
struct Trace {
    static constexpr qint64 mostRows = RowSearch::mostRows;

    /// It writes nothing. `asOf` stands in for the source's clock, unless it is empty.
    static Trace find(const Project& project, const QString& table, const std::vector<TraceTerm>& terms,
                      const QString& asOf = {}, const Cancellation& cancellation = {});

    QString table;
    std::vector<TracedRow> rows; ///< If none matches, one that says so.
    bool hasMore = false;
};

} // namespace dd
