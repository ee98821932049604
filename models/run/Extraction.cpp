#include "models/run/Extraction.h"

#include "models/core/Wording.h"
#include "models/diff/FullLoadDiff.h"
#include "models/diff/KeyComparison.h"
#include "models/pipeline/KeyChecks.h"
#include "models/run/CommitAuditor.h"
#include "models/run/Transfer.h"
#include "models/target/TargetSchema.h"

#include <cmath>
#include <map>

namespace dd {
namespace {

class Extraction
{
public:
    Extraction(const LoadJob& job, ChangeSource& source, TargetLoad& load)
        : m_job(job), m_plan(job.plan), m_table(job.plan.source), m_source(source), m_load(load)
    {
        m_result.changes = {.deletes = plannedDeletes(m_plan), .isComplete = m_plan.window.isFull()};
    }

    Extracted run(bool mayNarrow)
    {
        m_snapshot = m_source.beginRead(readHints());
        if (m_table.definition.isMerge())
            checkKeysUnique(m_table, m_job.source(), m_plan.window.range);
        RowPipeline pipeline = m_job.newPipeline(pipelineOptions());
        const CopyRoute route = m_load.undecodedRouteFrom(m_job.source());
        if (route != CopyRoute::None && pipeline.allowsUndecodedCopy()) {
            copyUndecoded(route, pipeline);
            return m_result;
        }

        if (comparesKeys())
            m_keys.emplace(m_plan, m_job.source(), m_job.warehouse());
        if (mayNarrow && FullLoadDiff::suits(m_plan))
            compareAndCopyRows(pipeline);
        else
            copyRows(pipeline);
        if (m_auditor)
            m_result.audit = m_auditor->finish(m_job.warehouse());
        if (m_keys)
            compareKeys(*m_keys);
        else if (m_result.changes.deletes == DeleteInput::DeletedKeys)
            transferDeletedKeys(m_source, pipeline, m_load);
        m_source.checkIntact(); // Again, as not every source has snapshots.
        m_snapshot.reset();

        if (m_diff && m_diff->narrows())
            narrowDeletes(*m_diff);
        if (wouldReplaceEqualRows())
            m_result.fullRead.wasFoundInTarget = m_result.changes.isTargetEqual = true;
        return m_result;
    }

private:
    RowPipeline::Options pipelineOptions()
    {
        RowPipeline::Options options{.takesAnyTimestamp = m_source.hasChosenRows()};
        if (m_source.hasCommitTimes() && CommitAuditor::suits(m_plan)) {
            options.isWanted = [&auditor = m_auditor.emplace(m_plan)](const Row& row) {
                auditor.see(row);
                return true;
            };
        }
        return options;
    }

    /// A full load knows the deleted rows without that, unless it must only count them, or may have missed some.
    bool comparesKeys() const
    {
        const bool fullLoadNeedsIt = m_plan.awaitsDeleteChoice || m_plan.origin.table.mayMissRows();
        const bool isCalledFor = m_plan.deleteSearch == DeleteSearch::Keys
                                 || (m_plan.deleteSearch == DeleteSearch::AllRows && fullLoadNeedsIt);
        return isCalledFor && m_plan.target.comparable();
    }

    /// A replace that changes nothing leaves its target alone, so that no copy of those rows has to be kept.
    bool wouldReplaceEqualRows() const
    {
        const TargetTable& target = m_plan.target;
        const std::optional<RowsChecksum>& checksum = m_result.fullRead.checksum;
        return m_table.definition.load == LoadMode::Replace && target.keepsChanges && checksum
               && !m_plan.expectsManyChanges && TargetSchema(target).isUpToDate()
               && target.countLiveRows(m_job.warehouse()) == checksum->rows
               && targetHasChecksum(m_plan, m_job.warehouse(), *checksum);
    }

    ChangeSource::ReadHints readHints() const
    {
        if (comparesKeys())
            return {.ownQueries = {{.sql = KeyComparison::firstQuery(m_plan), .isStreamed = true}}};
        return {.readsDeletedKeys = m_result.changes.deletes == DeleteInput::DeletedKeys};
    }

    void copyUndecoded(CopyRoute route, RowPipeline& pipeline)
    {
        pipeline.audit().scan(m_job.source());
        // A writer that waits for this snapshot would keep the warehouse's own reader out. The target's unique index
        // catches a key that is repeated meanwhile.
        if (route == CopyRoute::Direct)
            m_snapshot.reset();
        m_result.changes.rows = m_load.copyUndecoded(m_job.source(), m_table.info.place, m_job.progress.counter());
        m_job.progress.warn(pipeline.warnings());
    }

    void compareAndCopyRows(RowPipeline& pipeline)
    {
        const FullLoadDiff& diff = m_diff.emplace(m_plan, m_job.warehouse(), [&](const ChecksumDiff::TakeRow& take) {
            pipeline.passRows(m_source.readRows(LargeValues::AsDigests),
                              [&](Batch rows) { std::ranges::for_each(rows, take); });
        });
        if (!diff.result().isEqual()) {
            RowPipeline again = m_job.newPipeline();
            copyRows(again);
            return;
        }
        m_result.fullRead = {.checksum = diff.result().checksumOfSource(), .wasFoundInTarget = true};
        m_result.changes.isTargetEqual = true;
        m_result.changes.skippedRows = pipeline.count();
        m_job.progress.warn(pipeline.warnings());
    }

    void copyRows(RowPipeline& pipeline)
    {
        const bool isFull = m_plan.window.isFull();
        const ChecksumDiff hashes = diffOfRows(m_plan);
        RowsChecksum checksum;
        const auto shouldSend = [&](Row& row) {
            if (!isFull) {
                if (m_keys)
                    m_keys->expect(m_table.keyOf(row));
                return true;
            }
            const RowFingerprint fingerprint = hashes.fingerprintOfWhole(row);
            checksum.add(fingerprint.content);
            return !m_diff || m_diff->mustSend(fingerprint);
        };
        m_result.changes.rows = transferRows(m_source.readRows(LargeValues::Whole), pipeline, m_load, shouldSend);
        m_result.changes.skippedRows = pipeline.count() - m_result.changes.rows;

        // A read that may have missed rows, or has left some out, cannot stand for the source.
        if (isFull && !pipeline.leftUndatedRowsOut() && !m_plan.origin.table.mayMissRows())
            m_result.fullRead.checksum = checksum;
        if (m_source.hasChosenRows() && m_table.definition.hasWindow())
            pipeline.audit().recountUndated(m_job.source()); // The capture hides those that were loaded before.
        m_job.progress.warn(pipeline.warnings());
    }

    void compareKeys(KeyComparison& keys)
    {
        keys.compare();
        if (const auto& range = keys.rangeOfMissing(); range && !m_plan.window.isFull())
            copyMissingRows(keys, *range);
        m_result.goneKeys = keys.goneKeys().size();
        const bool hasDeletes = !m_plan.awaitsDeleteChoice && (m_result.goneKeys > 0 || m_plan.window.isFull());
        m_result.changes.deletes = hasDeletes ? DeleteInput::DeletedKeys : DeleteInput::None;
        if (hasDeletes)
            transferSpooledDeletes(keys.goneKeys(), DeleteInput::DeletedKeys, m_load);
    }

    void copyMissingRows(KeyComparison& keys, const DeltaRange& range)
    {
        checkKeysUnique(m_table, m_job.source(), range);
        RowPipeline pipeline = m_job.newPipeline(
            {.takesAnyTimestamp = true, .isWanted = [&](const Row& row) { return keys.isMissing(row); }});
        const Window& window = m_plan.window;
        std::map<int, LateGroup> groups; // Within a group, lateness varies by less than a tenth.
        const auto noteLateness = [&](const Row& row) {
            const Position lateness = row.back().integer();
            if (!row.back().isNull()
                && window.place(minus(window.inputs.refresh.value(), lateness)) == Window::Place::Before) {
                LateGroup& group = groups[int(8 * std::log2(double(lateness) + 1))];
                group = {std::max(group.lateness, lateness), group.rows + 1};
            }
            return true;
        };
        const qint64 rows =
            transferRows(m_job.source().stream(m_table.selectRows(range)), pipeline, m_load, noteLateness);
        m_result.changes.rows += rows;
        m_result.changes.isRepair = rows > 0;
        for (const auto& [size, group] : groups)
            m_result.lateness.push_back(group);
        m_job.progress.warn(pipeline.conversionWarnings());
        m_job.progress.note(
            msg("comparing keys found %1 that the window did not reach and the target lacked.").arg(rowsMsg(rows)));
    }

    /// Only the target's suspects can be gone.
    void narrowDeletes(const FullLoadDiff& diff)
    {
        ChangeSet& changes = m_result.changes;
        changes.isNarrowed = true;
        if (diff.result().agreesOnIdentities())
            changes.deletes = DeleteInput::None;
        if (changes.deletes != DeleteInput::AllRows)
            return;
        RowSpool suspects = diff.suspectKeys(); // A connection cannot write while it reads.
        transferSpooledDeletes(suspects, DeleteInput::DeletedKeys, m_load);
    }

    const LoadJob& m_job;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    ChangeSource& m_source;
    TargetLoad& m_load;
    std::unique_ptr<Snapshot> m_snapshot;
    std::optional<KeyComparison> m_keys;
    std::optional<FullLoadDiff> m_diff;
    std::optional<CommitAuditor> m_auditor;
    Extracted m_result;
};

} // namespace

DeleteInput plannedDeletes(const TablePlan& plan)
{
    if (plan.awaitsDeleteChoice)
        return DeleteInput::None;
    if (plan.deleteSearch == DeleteSearch::Noted)
        return DeleteInput::DeletedKeys;
    return plan.deleteSearch == DeleteSearch::AllRows ? DeleteInput::AllRows : DeleteInput::None;
}

Extracted extractChanges(const LoadJob& job, ChangeSource& source, TargetLoad& load, bool mayNarrow)
{
    return Extraction(job, source, load).run(mayNarrow);
}

} // namespace dd
