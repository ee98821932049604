#include "models/verify/Story.h"

#include "models/compare/RowFacts.h"
#include "models/core/Result.h"
#include "models/plan/CurrentEvidence.h"
#include "models/plan/TablePlan.h"
#include "models/state/Repository.h"
#include "models/state/RunHistory.h"

namespace dd {
namespace {

std::vector<CoveringRun> runsCovering(const std::vector<RunReport>& runs, const DeltaScale& scale, Position position)
{
    std::vector<CoveringRun> covering;
    for (const RunReport& run : runs) {
        const TableReport& load = run.tables.front();
        const std::optional<QString> end = load.to ? load.to : load.refresh;
        if (!load.hasLoaded() || !end)
            continue;
        errorOf([&] { // A run under another delta kind has no place on this axis.
            const Position inclusive = scale.kind == DeltaKind::Day ? 1 : 0;
            if (position <= scale.parse(*end) && (!load.from || position > scale.parse(*load.from) - inclusive))
                covering.push_back({run.run, run.started, load.from, end});
        });
    }
    return covering;
}

QString whyMissed(const TablePlan& plan, const RowSighting& sighting, const TracedRow& row)
{
    const Window& window = plan.window;
    if (window.inputs.followsLog)
        return tr("The log has no change of it.");
    if (sighting.isSkipped)
        return sighting.isLive ? plan.captureMethod().textOf(CaptureRemark::HiddenChange) + '.'
                               : plan.captureMethod().textOf(CaptureRemark::RemovedFromTarget);
    if (!sighting.delta.known() || !window.from)
        return tr("Its change column is empty, and an append table never loads such a row.");
    const QString gap = Limit{minus(*window.from, sighting.delta.position)}.label(window.inputs.scale.kind);
    QString text = tr("The next window opens at %1, which is %2 after its timestamp.")
                       .arg(window.inputs.scale.text(*window.from), gap);
    if (!row.runs.empty())
        text += ' '
                + tr("Run %1 was the last one whose window covered that timestamp. The row must have been committed "
                     "after that run, or changed without a new timestamp.")
                      .arg(row.runs.front().run);
    return text;
}

} // namespace

QString fateLabel(Fate fate)
{
    const std::array labels{tr("Loaded"),       tr("Pending"), tr("Held"),         tr("Missed"),
                            tr("Filtered out"), tr("Deleted"), tr("Table failed"), tr("Never existed")};
    return labels.at(std::size_t(fate));
}

TableStory::TableStory(WarehouseConnection* warehouse, const Project& project, const TableDefinition& table)
{
    if (!Repository(warehouse).id())
        return;
    m_runs = RunHistory(warehouse, project.id).runsOf(table.checkpointKey());
    m_findings = Repository(warehouse).recordedRows(table.checkpointKey());
    if (const auto checkpoint = Repository(warehouse).checkpointOf(table.checkpointKey()))
        m_evidence = currentEvidence(*warehouse, project, table, *checkpoint);
}

QString TableStory::remedy(const TablePlan& plan, bool removes) const
{
    const std::optional<Position> time = m_evidence.repairedBy(plan.instant.value_or(systemTime()));
    if (time && !(removes && plan.definition().isAppend()))
        return tr("No window will find it; the sweep repairs it by %1.").arg(momentText(*time));
    return tr("No ordinary run will fix it, but a repair can.");
}

QString TableStory::runName(qint64 run) const
{
    const auto found = std::ranges::find(m_runs, run, &RunReport::run);
    return found == m_runs.end() ? tr("run %1").arg(run)
                                 : tr("run %1 (%2)").arg(run).arg(momentText(instantOf(found->started)));
}

QString TableStory::failure(const TablePlan& plan) const
{
    if (const auto fault = plan.fault())
        return tr("the table cannot run. %1").arg(fault->text());
    for (const RunReport& run : m_runs) {
        const TableReport& load = run.tables.front();
        if (load.hasLoaded())
            break;
        if (load.hasFailed())
            return tr("the table failed in %1. %2").arg(runName(run.run), load.error.text());
    }
    return {};
}

TableStory::FateAndStory TableStory::tellAbsent(const TablePlan& plan, const RowSighting& sighting,
                                                const TracedRow& row) const
{
    const QString target = plan.target.name;
    if (sighting.isLive) {
        const QString gone = tr("is gone from the source, and still in %1.").arg(target) + ' ';
        if (plan.keepsDeletedRows())
            return {Fate::Deleted, gone + tr("The table keeps deleted rows on purpose.")};
        if (plan.awaitsDeleteChoice)
            return {Fate::Deleted, gone + tr("It stays there until you choose whether this table applies deletes.")};
        if (plan.deleteSearch == DeleteSearch::KeysLater)
            return {Fate::Deleted, gone + tr("The next run that compares keys deletes it there.")};
        if (plan.deleteSearch == DeleteSearch::Noted && !sighting.isNoted) {
            const QString why = plan.definition().usesLog() ? tr("The log has no change of it.")
                                                            : tr("The trigger did not note the delete.");
            return {Fate::Deleted, gone + why + ' ' + remedy(plan, true)};
        }
        return {Fate::Deleted, gone + tr("The next run deletes it there.")};
    }
    if (row.warehouse)
        return {Fate::Deleted, tr("is gone from the source, and %1 flagged it as deleted in %2.")
                                   .arg(runName(sighting.writtenBy), target)};
    if (sighting.writtenBy > 0)
        return {Fate::Deleted, tr("is in neither database now. The change log shows that %1 took it out of %2.")
                                   .arg(runName(sighting.writtenBy), target)};
    if (!row.versions.empty())
        return {Fate::Deleted, tr("is in neither database now, but %1 once had it.").arg(target)};
    if (!row.captured.empty())
        return {Fate::Deleted, plan.captureMethod().textOf(CaptureRemark::OnlyTraceLeft)};
    const bool leavesNoTrace = plan.definition().onDelete == DeleteAction::Remove && !plan.target.logsChanges;
    return {Fate::NeverExisted,
            tr("is in neither the source nor %1.").arg(target) + ' '
                + (leavesNoTrace ? tr("It never existed, or it was deleted: this table keeps no trace of deleted rows.")
                                 : tr("It never existed, is not committed yet, or came and went between two runs."))};
}

TableStory::FateAndStory TableStory::tellPresent(const TablePlan& plan, const RowSighting& sighting,
                                                 const TracedRow& row) const
{
    const QString target = plan.target.name;
    const Window& window = plan.window;
    if (!sighting.wanted)
        return {
            Fate::FilteredOut,
            tr("is in the source, but the table's filter rejects it: %1.").arg(plan.definition().filter.simplified())
                + (sighting.isLive ? ' ' + tr("%1 still has it from before.").arg(target) : QString())};
    const bool behind = sighting.delta.known() && sighting.delta.position <= window.inputs.refresh;
    if (!plan.isTargetReadable() && behind)
        return {Fate::Loaded, tr("is older than the refresh value, so it was offered to the external loader. DeltaDesk "
                                 "cannot see what the loader did with it.")};
    if (sighting.isLive && row.differsIn.isEmpty())
        return {
            Fate::Loaded,
            tr("is in %1, equal to the source. It was last written by %2.").arg(target, runName(sighting.writtenBy))};

    const QString state =
        (sighting.isLive ? tr("is out of date in %1: the source differs in %2.").arg(target, row.differsIn.join(", "))
                         : tr("is in the source, but not in %1.").arg(target))
        + ' ';
    const RowFacts facts{sighting.isLive ? Match::Different : Match::Absent, sighting.delta.known(), sighting.isSkipped,
                         sighting.isNoted, plan.absenceOf(sighting.delta)};
    const Verdict verdict = verdictOf(facts, sighting.delta.position, window);
    if (verdict == Verdict::Missed)
        return {Fate::Missed,
                state + whyMissed(plan, sighting, row) + ' ' + remedy(plan, sighting.isLive && plan.target.append)};
    if (verdict == Verdict::Outside)
        return {Fate::FilteredOut,
                state + tr("It lies before the starting value that was set for the table, so no run loads it.")};
    if (const QString fault = failure(plan); !fault.isEmpty())
        return {Fate::TableFailed, state + tr("A run would load it, but %1").arg(fault)};
    const bool isBeforeWindow =
        sighting.delta.known() && window.place(sighting.delta.position) == Window::Place::Before;
    if (isBeforeWindow && !facts.inDeletes)
        return {verdict == Verdict::Held ? Fate::Held : Fate::Pending,
                state + tr("No window reaches it, but the next run that compares keys loads it.")};
    if (verdict == Verdict::Held)
        return {Fate::Held, state
                                + tr("The next window closes at %1, so a later run loads it.")
                                      .arg(window.toText().value_or(QString()))};
    if (window.isFull())
        return {Fate::Pending, state + tr("The next run, which is a full load, loads it.")};
    if (verdict == Verdict::Late)
        return {Fate::Pending, state + tr("It was committed late, and the next run's overlap catches it.")};
    return {Fate::Pending, state + tr("The next run loads it.")};
}

void TableStory::tell(const TablePlan& plan, const RowSighting& sighting, TracedRow& row) const
{
    const DeltaScale& scale = plan.source.scale;
    QString subject = tr("The row of %1 with %2").arg(plan.definition().name, sighting.name);
    if (sighting.delta.known()) {
        row.delta = scale.text(sighting.delta.position);
        row.runs = runsCovering(m_runs, scale, sighting.delta.position);
        if (!sighting.movedBy.isEmpty())
            subject = tr("%1, with the timestamp %2 from %3,").arg(subject, *row.delta, sighting.movedBy);
        else if (scale.kind != DeltaKind::Pointer)
            subject = tr("%1, whose change column has %2,").arg(subject, *row.delta);
    }
    std::tie(row.fate, row.story) = row.source ? tellPresent(plan, sighting, row) : tellAbsent(plan, sighting, row);
    row.story.prepend(subject + ' ');
    row.writtenBy = sighting.writtenBy;
    for (RowVersion& version : row.versions) {
        if (const auto run = std::ranges::find(m_runs, version.run, &RunReport::run);
            run != m_runs.end() && !version.time.isValid())
            version.time = run->started;
    }
    const bool isUnnotedDelete =
        !row.source && sighting.isLive && plan.deleteSearch == DeleteSearch::Noted && !sighting.isNoted;
    row.needsRepair = row.fate == Fate::Missed || isUnnotedDelete;
    if (const auto finding = std::ranges::find(m_findings, row.key, &WrongRow::key);
        finding != m_findings.end() && finding->repairedBy > 0)
        row.story += ' '
                     + tr("It was found wrong on %1, and run %2 repaired it.")
                           .arg(finding->found.toString("yyyy-MM-dd"))
                           .arg(finding->repairedBy);
}

} // namespace dd
