#pragma once

#include "models/core/Names.h"
#include "models/db/WarehouseConnection.h"
#include "models/state/LoadCounts.h"

#include <QDateTime>

namespace dd {

// What Verify and the sweep found.

enum class Flaw { Missing, Different, Extra };
inline constexpr Names<Flaw, 3> flawNames{{"missing", "different", "extra"}};
/// With a symbol.
QString flawLabel(Flaw flaw);

enum class Cause {
    BeforeWindow,
    NoStamp,
    Undated,
    RemovedFromTarget,
    NoTrigger,
    DeletesIgnored,
    LeftFilter,
    Appended,
    Doubled,
    Undecided,
    MassDelete,
    NoKey,
    Unloadable,
    NotLogged
};
inline constexpr Names<Cause, 14> causeNames{{"before-window", "no-stamp", "undated", "removed-from-warehouse",
                                              "no-trigger", "deletes-ignored", "left-filter", "appended", "doubled",
                                              "undecided", "mass-delete", "no-key", "unloadable", "not-logged"}};
QString causeText(Cause cause);

/// A row without a key is named by so many of its first values.
inline constexpr std::size_t namingValuesWithoutKey = 4;

/// A row that is wrong in the warehouse, and that no window will put right.
struct WrongRow {
    Flaw flaw = Flaw::Missing;
    Cause cause = Cause::BeforeWindow;
    QStringList key;              ///< Without a key, the row's first values.
    std::optional<QString> delta; ///< In the command line's form.
    QStringList columns;          ///< Those that differ.
    /// The refresh value when it was first found, less its delta value. Only for a row stamped before the window.
    std::optional<Position> lateness;

    bool isCorrectable = false; ///< The comparison that found it has a correction for it.

    // Set in the record.
    QDateTime found;
    qint64 foundAfterRun = 0;
    bool isOpen = true;
    qint64 repairedBy = 0; ///< The run; 0 if it is open, or was mended otherwise.
};

struct VerifyCounts {
    qint64 equal = 0;
    qint64 missing = 0;
    qint64 different = 0;
    qint64 extra = 0;
    qint64 pending = 0; ///< They differ only because the next run has yet to take them.
    qint64 repaired = 0;
    qint64 kept = 0;        ///< Deleted in the source, and kept in the target on purpose.
    qint64 altered = 0;     ///< Loaded as well as the warehouse can, which is not exactly. They are not among `equal`.
    qint64 beforeStart = 0; ///< Left out because they lie before a starting value that the user set.
    qint64 undecided = 0;   ///< Those of `extra` that wait for the user to choose how deletes are found.

    VerifyCounts& operator+=(const VerifyCounts& other);

    qint64 wrong() const { return missing + different + extra; }
    qint64 open() const { return std::max<qint64>(wrong() - repaired, 0); }
    /// About how many live rows the target has.
    /// Whether a repair would delete so many of the compared rows that it has to be allowed.
    bool needsMassDelete() const { return isMassDelete(extra, equal + different + extra); }
    qint64 inTarget() const { return equal + altered + kept + different + extra; }
    /// "2 missing, 1 extra".
    Message wrongMessage() const;
    QString wrongText() const { return wrongMessage().text(); }
};

/// One comparison of a table with its target.
struct Verification {
    /// Counts cover every row; so many are listed and recorded.
    static constexpr qint64 mostRows = 10'000;

    QString table;
    QString target;
    QDateTime time;
    qint64 afterRun = 0; ///< The last run that had begun.
    VerifyCounts counts;
    std::vector<WrongRow> rows;
    qint64 repairedBy = 0;
    QStringList notes;
    bool skipped = false; ///< The notes say why.
    /// How much of the table the account sees.
    enum class View {
        Whole,
        Accepted,   ///< The part that the target was loaded with, which a user has accepted.
        Unaccepted, ///< The same, but nobody has accepted it.
        Narrowed,   ///< Another part.
    };
    View view = View::Whole;
    /// Rows are pending, but only for a full load, or for a run that cannot start. That proves nothing about them.
    bool isInconclusive = false;
    /// The Proof::sealFor() its settings, if it is on record as a proof.
    QString provenFor;

    /// Whether every row that the account sees is right, or is in the window of the next run.
    bool isProof() const { return !skipped && !hidesRows() && !isInconclusive && counts.open() == 0; }
    bool hidesRows() const { return view == View::Unaccepted || view == View::Narrowed; }
    QString summary() const;
    /// For a comparison that follows a repair: what is said of the columns in which rows still differ. It may be empty.
    QString stillDifferentText() const;
};

} // namespace dd
