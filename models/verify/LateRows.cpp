#include "models/verify/LateRows.h"

#include "models/core/Result.h"
#include "models/plan/TablePlan.h"
#include "models/preview/MissedRows.h"
#include "models/state/Repository.h"

#include <set>

namespace dd {
namespace {

class Gatherer
{
public:
    Gatherer(Advice& advice, WarehouseConnection& warehouse, const Preview& preview)
        : m_advice(advice), m_warehouse(warehouse), m_preview(preview), m_plan(*preview.plan),
          m_scale(m_plan.source.scale)
    {
    }

    std::vector<LateGroup> gather()
    {
        takeRescued();
        takeRecorded();
        takePreviewed();
        return m_groups;
    }

private:
    void takeRescued()
    {
        std::set<Position> times;
        const Position opensAfter = m_scale.kind == DeltaKind::Day ? 0 : 1;
        for (const RunReport& run :
             RunHistory(&m_warehouse, m_plan.origin.project).runsOf(m_plan.target.checkpointKey())) {
            const TableReport& load = run.tables.front();
            if (!load.from
                || errorOf([&] { m_openings[run.run] = m_scale.parse(*load.from); })) // Of another delta kind.
                continue;
            ++m_advice.runs;
            times.insert(m_scale.kind == DeltaKind::Pointer ? instantOf(run.started)
                                                            : m_scale.parse(load.refresh.value_or(*load.from)));
            for (const LateGroup& group : load.lateness) {
                m_groups.push_back(group);
                if (const auto refresh = load.since ? std::optional(m_scale.parse(*load.since)) : std::nullopt;
                    refresh
                    && minus(*refresh, group.lateness)
                           < m_openings[run.run] + opensAfter) { // It was found by comparing keys.
                    m_advice.missed += group.rows;
                    continue;
                }
                m_advice.rescued += group.rows;
                m_advice.worstRescued = std::max(m_advice.worstRescued.value_or(Limit()), Limit{group.lateness});
            }
        }
        m_advice.days = times.empty() ? 0 : (*times.rbegin() - *times.begin()) / oneDay;
    }

    void takeRecorded()
    {
        for (const WrongRow& row : Repository(&m_warehouse).recordedRows(m_plan.target.checkpointKey())) {
            Position position = 0;
            if (!row.lateness || !row.delta || errorOf([&] { position = m_scale.parse(*row.delta); }))
                continue;
            // A longer window has rescued it since, and that run counted it.
            if (row.repairedBy == 0
                && std::any_of(m_openings.upper_bound(row.foundAfterRun), m_openings.end(),
                               [&](const auto& run) { return run.second < position; }))
                continue;
            m_groups.push_back({*row.lateness, 1});
            ++m_advice.missed;
            if (row.isOpen)
                ++m_openAt[position];
        }
    }

    void takePreviewed()
    {
        const Window& window = m_plan.window;
        if (!window.inputs.refresh)
            return;
        for (const Segment& segment : m_preview.segments(window)) {
            // An older one comes by the trigger, with a changed key, and says nothing about late commits.
            const bool isWaiting = segment.verdict == Verdict::Late
                                   && window.place(segment.entries.front().position) == Window::Place::Overlap;
            const Absence absence = segment.facts().absence;
            const bool isFoundByKeys = (absence == Absence::FoundByKeys || absence == Absence::FoundLater)
                                       && segment.facts().dated && !segment.facts().inDeletes
                                       && window.place(segment.entries.front().position) == Window::Place::Before;
            if (!isWaiting && !isFoundByKeys && !MissedRows::canBeCaught(segment))
                continue;
            for (const PreviewEntry& entry : segment.entries) {
                if (const auto open = m_openAt.find(entry.position); open != m_openAt.end() && open->second-- > 0)
                    continue;
                m_groups.push_back({minus(*window.inputs.refresh, entry.position), 1});
                ++(isWaiting ? m_advice.waiting : m_advice.missed);
            }
        }
    }

    Advice& m_advice;
    WarehouseConnection& m_warehouse;
    const Preview& m_preview;
    const TablePlan& m_plan;
    const DeltaScale& m_scale;
    std::map<qint64, Position> m_openings; ///< Of the runs' windows.
    std::map<Position, qint64> m_openAt;   ///< How many recorded rows are still wrong, by stamp.
    std::vector<LateGroup> m_groups;
};

} // namespace

std::vector<LateGroup> gatherLateRows(Advice& advice, WarehouseConnection& warehouse, const Preview& preview)
{
    return Gatherer(advice, warehouse, preview).gather();
}

} // namespace dd
