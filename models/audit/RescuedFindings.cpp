#include "models/audit/RescuedFindings.h"

#include "models/core/Result.h"

namespace dd {

bool closeRescuedFindings(const Repository& repository, const TablePlan& plan)
{
    std::vector<WrongRow> rescued;
    for (WrongRow& row : repository.recordedRows(plan.definition().partName())) {
        Position stamp = 0;
        if (!row.isOpen || row.cause != Cause::BeforeWindow || !row.delta
            || errorOf([&] { stamp = plan.source.scale.parse(*row.delta); }))
            continue;
        row.isOpen = plan.window.place(stamp) != Window::Place::Overlap;
        if (!row.isOpen)
            rescued.push_back(row);
    }
    if (!rescued.empty())
        repository.recordFindings(plan.definition().partName(), rescued);
    return !rescued.empty();
}

} // namespace dd
