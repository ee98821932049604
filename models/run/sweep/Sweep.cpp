#include "models/run/sweep/Sweep.h"

#include "models/core/Result.h"
#include "models/run/Repair.h"
#include "models/run/sweep/SliceCutter.h"
#include "models/run/sweep/SweepPace.h"
#include "models/state/Evidence.h"

#include <cmath>
#include <numbers>

namespace dd {
namespace {

/// One for each hour of a week.
constexpr qint64 mostSlices = 168;
/// About so many rows are read from one snapshot, and lost to a kill.
constexpr qint64 rowsInGroup = 1'000'000;

/// Neighbouring slices that are compared together.
struct SliceGroup {
    RowRange range;
    std::size_t slices = 0;
    qint64 rows = 0; ///< When they were last counted.
};

/// What the comparison of a piece found.
struct GroupResult {
    TablePlan plan;
    Verification found;
    qint64 rowsInSource = 0;
    std::optional<Corrections> corrections;
    SliceCutter::Cut cut;
    bool hasStrays = false; ///< The source no longer sorts its keys as their bytes.
};

class Sweep
{
public:
    Sweep(const LoadJob& job, Checkpoint& checkpoint, const SweepRequest& request)
        : m_job(job), m_table(job.plan.definition()), m_checkpoint(checkpoint), m_proof(checkpoint.proof),
          m_request(request)
    {
    }

    void run()
    {
        if (!m_proof.isSurveyed || !m_proof.sweptSince || !columnStillParts())
            survey();
        m_due = paceOf(m_proof).slicesDue();
        for (; m_due > 0; m_job.progress.catchUpWithPace()) {
            sweepGroup();
            if (isDamageWidespread() && m_due < slicesOfEarlierRuns()) {
                m_job.progress.note(
                    msg("the sweep has found many wrong rows, so it compares the rest of the table now."));
                m_due = slicesOfEarlierRuns();
            }
        }
    }

    std::size_t slicesOwed() const { return m_due; }

private:
    SweepPace paceOf(Proof& proof) const
    {
        return {proof, m_table.sweepPeriod(m_job.project.settings).period.length, m_job.began};
    }
    Repository repository() const { return m_job.databases.repository(); }

    qint64 rowsInSlice(qint64 rowsInTable) const { return std::max(m_request.smallestSlice, rowsInTable / mostSlices); }

    /// A few stray rows say little about the rest of a table, and in a very large one even a few dozen do not.
    bool isDamageWidespread() const
    {
        constexpr qint64 mostStrays = 20;
        constexpr qint64 rowsForEachStray = 10'000;
        return m_wrongRows > std::max(mostStrays, m_job.progress.report.counts.swept / rowsForEachStray);
    }

    std::size_t slicesOfEarlierRuns() const { return m_proof.slices.size() - m_slicesCompared; }

    bool columnStillParts() const
    {
        const Columns columns = partingColumns(m_job.plan);
        const Column* column = findColumn(columns, m_proof.column);
        return m_proof.slices.size() == 1 || (column && column->type.declared == m_proof.columnType);
    }

    /// Cuts the table into slices, by reading no more than its key. Each is as well proven as the oldest was.
    void survey()
    {
        const SourceTable& table = m_job.plan.source;
        const Columns columns = partingColumns(m_job.plan);
        SliceCutter cutter(columns, columns);
        if (!columns.empty()) {
            const auto rows = m_job.source().stream(
                QString("SELECT %1 FROM %2").arg(table.sql->readableList(columns, "b"), table.filtered("b")));
            for (Row row; rows->next(row);)
                cutter.see(row);
        }
        SliceCutter::Cut cut = cutter.cut({}, rowsInSlice(cutter.rowsSeen()));
        for (Slice& slice : cut.slices)
            std::tie(slice.comparedAt, slice.comparedBy) =
                std::tuple(m_proof.comparedSince(), m_proof.oldest().comparedBy);
        for (const Slice& slice : m_proof.slices)
            cut.slices.back().leftWrong += slice.leftWrong;

        const bool collationHasFailed = !m_proof.isSurveyed && m_proof.order == SliceOrder::Collation;
        m_proof.order = collationHasFailed ? SliceOrder::Bytes : orderFor(cut.column, m_job.plan, m_job.databases);
        m_proof.slices = cut.slices;
        m_proof.column = cut.column.name;
        m_proof.columnType = cut.column.type.declared;
        m_proof.next = 0;
        m_proof.isSurveyed = true;
        paceOf(m_proof).start(phase());
        repository().storeProof(m_table.checkpointKey(), m_proof);
    }

    /// Steps of the golden ratio spread any number of tables evenly.
    double phase() const
    {
        const auto& tables = m_job.project.tables;
        const auto place = std::ranges::find(tables, m_table.name, &TableDefinition::name) - tables.begin();
        return std::fmod(0.5 + double(place) * std::numbers::phi, 1);
    }

    SliceGroup nextGroup() const
    {
        const std::vector<Slice>& slices = m_proof.slices;
        SliceGroup group;
        for (std::size_t i = m_proof.next; i < slices.size() && group.slices < m_due && group.rows < rowsInGroup; ++i) {
            ++group.slices;
            group.rows += slices[i].rows;
            group.range.upTo = slices[i].upTo;
        }
        if (m_proof.next > 0)
            group.range.after = slices[m_proof.next - 1].upTo;
        if (!group.range.isWhole()) {
            group.range.column = *findColumn(m_job.plan.source.loaded, m_proof.column);
            group.range.order = m_proof.order;
        }
        return group;
    }

    void sweepGroup()
    {
        Proof proof = m_proof;
        SliceGroup group = nextGroup();
        GroupResult result = compareInSnapshots(group);
        qint64 knownWrong = 0;
        for (const Slice& slice : std::span(proof.slices).subspan(group.range.isWhole() ? 0 : proof.next, group.slices))
            knownWrong += slice.leftWrong;
        const VerifyCounts found = result.found.counts;
        const qint64 swept = result.rowsInSource + (m_table.isAppend() ? 0 : found.extra);

        // What rules derive has no counterpart in the source, so once in each round it is worked out again.
        const bool recomputes = group.range.upTo.isNull() && !result.plan.target.rules.empty();
        const bool repairs = result.corrections.value().wrongRows > 0;
        const bool hasStrays = result.hasStrays;
        if (repairs || recomputes) {
            repairDuringRun(m_job, result.plan, *result.corrections, result.found, m_request, recomputes);
            result = compareInSnapshots(group);
            m_job.progress.alarm(result.found.stillDifferentText());
        }
        if (group.range.isWhole())
            proof.next = 0;

        const std::size_t stillDue = m_due - std::min(m_due, group.slices);
        noteCompared(proof, group, result, hasStrays);
        proof.owed = stillDue;
        commit(result, proof, swept);
        m_due = stillDue;
        m_wrongRows += std::max<qint64>(found.wrong() - knownWrong, 0);
        m_slicesCompared = group.range.isWhole() ? m_proof.slices.size() : m_slicesCompared + result.cut.slices.size();
    }

    /// Widens `group` to the whole table if it cannot tell by itself what should be done.
    GroupResult compareInSnapshots(SliceGroup& group)
    {
        // A repair makes the next run read its whole window, but that is no reason for the other slices to wait.
        PlanOptions planning = m_request.planning;
        planning.trustsCapture = m_trustsCapture;
        Snapshots snapshots(m_job.project, m_table, m_job.databases, planning);
        checkComparable(snapshots.plan());
        m_trustsCapture = snapshots.plan().capture.skipsLoadedRows;
        GroupResult result = compare(snapshots, group);
        if (group.range.isWhole() || !needsWholeTable(snapshots, result.found.counts))
            return result;
        group = {.slices = m_proof.slices.size(), .rows = m_proof.rows()};
        return compare(snapshots, group);
    }

    /// Something may have happened to the table since it was loaded, a moment ago.
    static void checkComparable(const TablePlan& plan)
    {
        if (const auto fault = plan.fault() ? plan.fault() : plan.drift.deleteRefusal)
            throw Error(*fault);
        if (plan.window.isFull())
            throw Error::passing(msg("The next run is a full load, because %1.").arg(plan.fullReason));
    }

    GroupResult compare(Snapshots& snapshots, const SliceGroup& group) const
    {
        const TablePlan& plan = snapshots.plan();
        snapshots.narrowTo(group.range);
        SliceCutter cutter(group.range.isWhole() ? partingColumns(plan) : Columns{group.range.column},
                           plan.source.loaded);
        GroupResult result{plan};
        const Column* parting = findColumn(plan.source.loaded, group.range.column.name);
        const auto see = [&](const Row& row) {
            cutter.see(row);
            result.hasStrays =
                result.hasStrays
                || (parting && group.range.isStray(row[std::size_t(parting - plan.source.loaded.data())]));
        };
        Differences differences(plan, result.found, Purpose::Sweep);
        compareRows(snapshots,
                    {.progress = m_job.progress.counter(m_job.progress.report.counts.swept), .onSourceRow = see},
                    differences);
        result.corrections = std::move(differences.corrections);
        result.rowsInSource = cutter.rowsSeen();
        result.cut = cutter.cut(group.range, rowsInSlice(m_proof.rows() - group.rows + cutter.rowsSeen()));
        return result;
    }

    /// Whether a piece cannot be trusted to tell by itself what should be done.
    bool needsWholeTable(const Snapshots& snapshots, const VerifyCounts& counts) const
    {
        // The target may have such a row in another range, and would get it twice.
        if (m_table.isAppend())
            return counts.missing > 0 && !snapshots.agreeOnRange();
        if (counts.extra == 0)
            return false;
        // Slice by slice, a table could be emptied without any one run deleting half of it.
        const TablePlan& plan = snapshots.plan();
        const qint64 live = plan.target.countLiveRows(snapshots.warehouse());
        const qint64 wanted = snapshots.source().scalar("SELECT COUNT(*) FROM " + plan.source.filtered("b")).integer();
        return isMassDelete(live - wanted, live) || counts.needsMassDelete();
    }

    void noteCompared(Proof& proof, const SliceGroup& group, GroupResult& result, bool hasStrays) const
    {
        for (Slice& slice : result.cut.slices)
            std::tie(slice.comparedAt, slice.comparedBy) = std::tie(m_job.began, m_job.run);
        // On the last, so that they are not forgotten before all of this range has been compared again.
        result.cut.slices.back().leftWrong = result.found.counts.wrong();
        if (proof.column != result.cut.column.name)
            proof.order = orderFor(result.cut.column, m_job.plan, m_job.databases);
        proof.isSurveyed = proof.isSurveyed && !hasStrays;
        proof.column = result.cut.column.name;
        proof.columnType = result.cut.column.type.declared;
        paceOf(proof).advance(group.slices, result.cut.slices);
        for (WrongRow& row : result.found.rows) {
            row.found = dateTimeOf(m_job.began);
            row.foundAfterRun = m_job.run;
        }
    }

    void commit(const GroupResult& result, const Proof& proof, qint64 swept)
    {
        Checkpoint next = m_checkpoint;
        next.proof = proof;
        TableReport report = m_job.progress.report;
        report.counts.swept += swept;

        Transaction transaction(m_job.warehouse(), TransactionKind::Write);
        repository().checkUnchanged(m_table.checkpointKey(), result.plan.checkpoint);
        if (!result.found.rows.empty())
            repository().recordFindings(m_table.checkpointKey(), result.found.rows);
        repository().storeProof(m_table.checkpointKey(), proof);
        report = m_request.record(report, next);
        transaction.commit();
        m_proof = proof;
        m_job.progress.report = report;
    }

    const LoadJob& m_job;
    const TableDefinition& m_table;
    const Checkpoint& m_checkpoint;
    Proof& m_proof; ///< That checkpoint's, as it is stored.
    const SweepRequest& m_request;
    std::size_t m_due = 0; ///< Slices.
    std::size_t m_slicesCompared = 0;
    qint64 m_wrongRows = 0; ///< Those that it is the first to find.
    bool m_trustsCapture = false;
};

} // namespace

void sweepTable(const LoadJob& job, Checkpoint& checkpoint, const SweepRequest& request)
{
    Sweep sweep(job, checkpoint, request);
    const auto error = errorOf([&] { sweep.run(); });
    if (!error)
        return;
    // So that a run which comes at once, to allow a mass delete, takes it up again.
    checkpoint.proof.owed = sweep.slicesOwed();
    errorOf([&] { job.databases.repository().storeProof(job.plan.definition().checkpointKey(), checkpoint.proof); });
    throw Error(*error);
}

} // namespace dd
