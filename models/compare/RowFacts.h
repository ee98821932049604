#pragma once

#include "models/core/Verdict.h"
#include "models/window/Window.h"

#include <compare>

namespace dd {

/// How a row compares with the warehouse.
enum class Match : quint8 {
    Same,
    Absent,
    Different,
    Gone, ///< Only the warehouse has it, and its delete will be found.
    Left, ///< The warehouse has it and the filter rejects it, which capture notices inside the window.
};

/// What becomes of a row that the warehouse lacks, if no window reaches it.
enum class Absence : quint8 {
    Unnoticed,
    FoundByKeys, ///< The next run compares keys, and loads it.
    FoundLater,  ///< A later run does.
    BeforeStart, ///< It is not wanted, since it lies before a starting value that the user set.
};

/// All that decides a row's verdict, apart from its position and the window. None of it depends on the limits, so a
/// what-if needs no new query.
struct RowFacts {
    Match match = Match::Same;
    bool dated = true;
    bool isSkipped = false; ///< The source remembers it as loaded, so no run reads it.
    bool inDeletes = false; ///< The source has noted its key as deleted or changed.

    Absence absence = Absence::Unnoticed; ///< It matters only if the row is Absent.
    bool replacesOnly = false;            ///< The next run reloads an append, and replaces only the rows that differ.

    auto operator<=>(const RowFacts&) const = default;
};

Verdict verdictOf(const RowFacts& facts, Position position, const Window& window);

} // namespace dd
