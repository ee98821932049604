#include "models/diff/RowFacts.h"

#include "models/plan/TablePlan.h"

namespace dd {

Absence absenceOf(const TablePlan& plan, const DeltaReading& delta)
{
    if (delta.known() && plan.startingValue && delta.position <= *plan.startingValue)
        return Absence::BeforeStart;
    if (plan.deleteSearch == DeleteSearch::Keys)
        return Absence::FoundByKeys;
    return plan.deleteSearch == DeleteSearch::KeysLater ? Absence::FoundLater : Absence::Unnoticed;
}

RowFacts factsOf(const PendingChanges& pending, const Row& row, const DeltaReading& delta)
{
    const bool isWanted = pending.has(row, PendingChanges::Wanted);
    return {.match = isWanted ? Match::Same : Match::Left,
            .dated = delta.known(),
            .isSkipped = isWanted && pending.has(row, PendingChanges::Skipped),
            .inDeletes = pending.has(row, PendingChanges::InDeletes)};
}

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
