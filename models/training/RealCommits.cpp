#include "models/training/RealCommits.h"

#include "models/plan/TablePlan.h"
#include "models/preview/CommitLags.h"

namespace dd {
namespace {

constexpr std::size_t mostStrokes = 8;

/// The preview's entry for this row; null if it came later.
const PreviewEntry* entryOf(const Preview& preview, const CommittedRow& row, const Cancellation& cancellation)
{
    for (const Segment& segment : preview.segments(preview.window)) {
        for (const PreviewEntry& entry : segment.between(row.stamp, row.stamp + 1)) {
            cancellation.check();
            if (preview.plan->source.keyOf(preview.row(entry).values) == row.key)
                return &entry;
        }
    }
    return nullptr;
}

stage::Stroke::State stateOf(const PreviewEntry* entry, const Window& window)
{
    using State = stage::Stroke::State;
    const Verdict verdict = entry ? verdictOf(entry->facts, entry->position, window) : Verdict::New;
    if (verdict == Verdict::Missed)
        return State::Lost;
    if (verdict == Verdict::Late)
        return State::Rescued;
    return verdict == Verdict::Unchanged || verdict == Verdict::Outside ? State::Loaded : State::Waiting;
}

/// The log keeps no keys of these rows, so each is named by its lag.
stage::Frame frameOfAudit(const CommitAudit& audit, const DeltaScale& scale)
{
    stage::Frame frame{.now = scale.ofInstant(std::max(audit.lastCommit, systemTime())),
                       .window = {.inputs = {.scale = scale}}};
    for (const CommitAudit::SlowRow& row : audit.slowest) {
        const Position lag = minus(row.commit, row.stamp);
        frame.strokes.push_back(
            {.key = Limit{floorTo(lag, lag < oneHour ? oneSecond : oneMinute)}.label(DeltaKind::Timestamp),
             .stamp = row.stamp,
             .commit = row.commit,
             .state = stage::Stroke::State::Loaded});
    }
    std::ranges::sort(frame.strokes, {}, &stage::Stroke::stamp);
    return frame;
}

} // namespace

stage::Frame frameOfCommits(const Project& project, const Preview& preview, const Window& window,
                            const Cancellation& cancellation)
{
    if (preview.audit)
        return frameOfAudit(*preview.audit, preview.plan->source.scale);
    const auto source = project.openSource(project.sourceOf(preview.table), Access::Read, cancellation);
    SourceTable table = SourceTable::resolve(*source, preview.table);
    table.hasher = preview.plan->source.hasher;
    stage::Frame frame{.now = window.inputs.present.value_or(0), .window = window};
    for (const CommittedRow& row : slowestCommits(*source, table, {.after = preview.searchedAfter}, mostStrokes))
        frame.strokes.push_back({.key = textsOfKey(row.key).join(", ").left(40),
                                 .stamp = row.stamp,
                                 .commit = row.commit,
                                 .state = stateOf(entryOf(preview, row, cancellation), window)});
    const Position first = frame.strokes.empty() ? frame.now : frame.strokes.front().stamp;
    for (const EarlierRun& run : preview.earlierRuns) {
        if (run.refresh >= first)
            frame.runs.insert(frame.runs.begin(), {run.run, run.refresh});
    }
    return frame;
}

} // namespace dd
