#include "models/run/RescuedFindings.h"

#include "models/core/Result.h"

namespace dd {

bool closeRescuedFindings(const Repository& repository, const TablePlan& plan, const OverwrittenKeys& overwritten)
{
    const QSet<QStringList> overwrittenKeys(overwritten.begin(), overwritten.end());
    const auto isInOverlap = [&](const WrongRow& row) {
        Position stamp = 0;
        return row.cause == Cause::BeforeWindow && row.delta
               && !errorOf([&] { stamp = plan.source.scale.parse(*row.delta); })
               && plan.window.place(stamp) == Window::Place::Overlap;
    };

    std::vector<WrongRow> rescued;
    for (WrongRow& row : repository.recordedRows(plan.definition().checkpointKey())) {
        if (row.isOpen && (isInOverlap(row) || overwrittenKeys.contains(row.key))) {
            row.isOpen = false;
            rescued.push_back(row);
        }
    }
    if (!rescued.empty())
        repository.recordFindings(plan.definition().checkpointKey(), rescued);
    return !rescued.empty();
}

} // namespace dd
