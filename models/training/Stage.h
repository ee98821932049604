#pragma once

#include "models/state/RunReport.h"
#include "models/verify/Advice.h"
#include "models/window/Window.h"

#include <variant>

// Plays a script with the real engine, on throwaway databases and a simulated clock.
namespace dd::stage {

enum class Mechanism { DateColumn, Images, PointerAppend, PointerMerge };

/// Starts over with one empty table, whose lower limit is the one that the script is played with. A pointer table has
/// none until UseLimit.
struct Begin {
    Position time;
    Mechanism mechanism = Mechanism::DateColumn;
    RefreshMoment refreshMoment = RefreshMoment::Start;
    bool showsAmounts = false; ///< In the place of the image tables.
};
/// The limit becomes an append's upper limit, or a merge's lower one.
struct UseLimit {
};
/// A time that has passed leaves the clock where it is.
struct WaitUntil {
    Position time;
};
/// Inserts or updates a row, stamped now unless `stamp` says otherwise. A held write stays invisible until Commit.
struct Write {
    QString key;
    bool held = false;
    std::optional<Position> stamp;
};
/// Changes a row's amount, and neither its stamp nor its version.
struct Tamper {
    QString key;
};
/// Turns the weekly sweep on, with slices as small as one row.
struct UseSweep {
};
struct Delete {
    QString key;
    bool held = false;
};
/// The held writes of one key, or all.
struct Commit {
    QString key;
};
struct Run {
    Position lasts = 0;
};
/// Verifies the table, and asks for advice.
struct Audit {
};
using Action = std::variant<Begin, UseLimit, WaitUntil, Write, Tamper, UseSweep, Delete, Commit, Run, Audit>;

/// Of every row when it is first written.
inline constexpr qint64 firstAmount = 100;

/// One write, from its stamp to its commit. For a pointer, the commit is at the greatest number drawn by then.
struct Stroke {
    enum class State { Open, Waiting, Loaded, Rescued, Lost, Healed };

    QString key;
    bool deletes = false;
    Position stamp = 0;
    std::optional<Position> commit;
    State state = State::Open;
    bool isSilent = false; ///< Its stamp is that of an earlier write.
};

/// A table's rows, as the database has them.
struct Sheet {
    QString name;
    QStringList columns;
    std::vector<Row> rows; ///< The key comes first.
};

struct PastRun {
    qint64 number = 0;
    Position position = 0; ///< Its start, or the greatest pointer then.
    TableReport report;
    Position lasts = 0;
};

/// All there is to see at one point of a script.
struct Frame {
    qint64 count(Stroke::State state) const { return std::ranges::count(strokes, state, &Stroke::state); }
    /// Of the key's last write. Throws if it has none.
    Stroke::State stateOf(const QString& key) const;
    const TableReport& lastRun() const { return runs.at(runs.size() - 1).report; }
    /// What an overlap would make of its writes, whichever it was played with.
    Advice::Point outcomeOf(Limit lower) const;

    Mechanism mechanism = Mechanism::DateColumn;
    Limit limit;
    Position now = 0; ///< The time, or the greatest pointer.
    std::vector<Stroke> strokes;
    std::vector<PastRun> runs;
    Window window; ///< Of the run that has just been, or is under way; else of the next.
    bool windowIsNext = true;
    QString parameters; ///< The parameter file for that window.
    Sheet source;
    Sheet warehouse;
    std::vector<Sheet> images; ///< D, I and R.
    qint64 sourceTotal = 0;
    qint64 warehouseTotal = 0;
    qint64 extractedTotal = 0; ///< What a load that only adds would have summed up.
    std::optional<Advice> advice;
};

/// The frame at the script's end or, with `before`, just before that step of its last run. It must start with Begin.
Frame play(const std::vector<Action>& script, Limit limit, std::optional<Step> before = {},
           const Cancellation& cancellation = {});

} // namespace dd::stage
