#include "models/compare/RowFacts.h"

namespace dd {

Verdict verdictOf(const RowFacts& facts, Position position, const Window& window)
{
    using Place = Window::Place;
    if (facts.match == Match::Gone)
        return Verdict::Deleted;

    const Place undated = window.range.undated ? Place::Fresh : Place::Before;
    const Place place = facts.dated ? window.place(position) : undated;
    const bool inWindow = place == Place::Overlap || place == Place::Fresh;
    const Absence absence = facts.match == Match::Absent ? facts.absence : Absence::Unnoticed;
    const bool isFoundByKeys = absence == Absence::FoundByKeys && place != Place::After;
    if (!facts.inDeletes && !isFoundByKeys && (!inWindow || facts.isSkipped)) {
        if (place == Place::After || absence == Absence::FoundLater)
            return Verdict::Held;
        if (absence == Absence::BeforeStart && !inWindow)
            return Verdict::Outside;
        if (facts.match != Match::Same)
            return Verdict::Missed;
        return inWindow ? Verdict::Unchanged : Verdict::Outside;
    }

    if (window.inputs.append && !facts.replacesOnly)
        return Verdict::New;
    if (facts.match == Match::Left)
        return Verdict::Deleted;
    if (facts.match == Match::Same)
        return Verdict::Unchanged;
    if (facts.dated && window.inputs.refresh && position <= *window.inputs.refresh)
        return Verdict::Late;
    return facts.match == Match::Absent ? Verdict::New : Verdict::Changed;
}

} // namespace dd
