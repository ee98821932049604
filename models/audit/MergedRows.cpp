#include "models/audit/Differences.h"
#include "models/compare/RowComparison.h"
#include "models/db/Batches.h"
#include "models/insight/Candidates.h"
#include "models/insight/KeyLedger.h"
#include "models/insight/RowFacts.h"
#include "models/plan/Planner.h"

namespace dd {
namespace {

class MergedComparison
{
public:
    MergedComparison(const Snapshots& snapshots, const Buckets& sieve, Differences& differences)
        : m_snapshots(snapshots), m_sieve(sieve), m_differences(differences), m_plan(snapshots.plan()),
          m_table(m_plan.source), m_sql(*m_plan.target.sql), m_candidates(m_plan), m_evidence(m_plan.deleteEvidence()),
          m_fitter(snapshots.fitter()), m_keyHasher(snapshots.plan().hasher(m_table.key)), m_ledger(m_table.key.size()),
          m_differing(m_sql, m_plan.target.loaded, "k", "t", m_plan.target.found.columns)
    {
    }

    void compare()
    {
        judgeSuspects();
        const bool allAreAccountedFor =
            m_ledger.noted() == m_sieve.suspectsInTarget() && m_foundOnlySuspects && m_snapshots.agreeOnRange();
        if (!allAreAccountedFor && m_differences.mayRemove())
            findGone();
    }

private:
    QString targetKey() const { return m_snapshots.targetList(m_table.key); }

    void judgeSuspects()
    {
        const TargetTable& target = m_plan.target;
        Columns stamps = target.asLoaded(m_table.delta);
        std::erase_if(stamps, [&](const Column& column) { return !findColumn(target.loaded, column.name); });
        const DifferingColumns differingStamps(m_sql, stamps, "k", "t", target.found.columns);
        BatchLookup lookup(
            m_snapshots.warehouse(),
            inTarget(m_plan, target.loaded,
                     QString("%1, %2, %3").arg(targetKey(), m_differing.selectList(), differingStamps.selectList())));
        RowFitter keyFitter = m_table.keyFitterFor(m_sql);
        std::vector<Row> suspects;
        std::size_t bytes = 0;
        const auto flush = [&] {
            const auto found = lookup.find(suspects);
            for (std::size_t i = 0; i < suspects.size(); ++i)
                judge(suspects[i], found[i]);
            suspects.clear();
            bytes = 0;
        };
        const Abridger abridger = m_snapshots.plan().abridger();
        const auto rows =
            m_table.read(m_snapshots.source(),
                         m_candidates.selectPlaced(m_snapshots.range().inSource(m_plan, "b"), m_plan.window.range),
                         m_table.selected);
        Row key(m_table.key.size());
        for (Row row; rows->next(row);) {
            std::ranges::transform(m_table.keyIndexes(), key.begin(), [&](std::size_t index) { return row[index]; });
            keyFitter.fit(key);
            if (!m_sieve.isSuspect(m_keyHasher.ofRow(key)))
                continue;
            if (m_candidates.has(row, Candidates::Wanted) && m_table.hasNullKey(row))
                throw m_table.nullKeyError(m_table.keyOf(row));
            dropUnwantedValues(row);
            if (abridger.mayConcern(row)) {
                flush();
                judge(row, lookup.find(std::array{abridger.abridgedCopy(row)}).front());
                row.clear();
                continue;
            }
            suspects.push_back(row);
            bytes += sizeOf(row);
            if (suspects.size() == lookup.batchSize() || bytes > std::size_t(4) << 20)
                flush();
        }
        flush();
    }

    /// A row may have been filtered out just because the warehouse cannot hold it.
    void dropUnwantedValues(Row& row) const
    {
        for (std::size_t i = 0; i < m_table.loaded.size() && !m_candidates.has(row, Candidates::Wanted); ++i) {
            const QString& name = m_table.loaded[i].name;
            if (!findColumn(m_table.key, name) && !findColumn(m_table.delta, name))
                row[i].setNull();
        }
    }

    void judge(Row& row, const std::optional<Row>& found)
    {
        const bool wanted = m_candidates.has(row, Candidates::Wanted);
        if (!wanted && (!found || m_evidence != DeleteEvidence::DeletedKeys))
            return;
        if (found && !note(*found))
            --m_differences.counts().equal; // The sieve counted it, under the warehouse's form of its key.
        const auto answer = found ? std::span(*found).subspan(m_table.key.size()) : std::span<const Value>();
        const auto differsIn = DifferingColumns::in(answer.first(found ? m_differing.width() : 0));
        const DeltaReading delta = m_table.scale.read(m_table.deltaCell(row));
        const RowFacts facts{.match = !wanted             ? Match::Left
                                      : !found            ? Match::Absent
                                      : differsIn.empty() ? Match::Same
                                                          : Match::Different,
                             .dated = delta.known(),
                             .inReference = wanted && m_candidates.has(row, Candidates::InReference),
                             .inDeletes = m_candidates.has(row, Candidates::InDeletes)};
        // An unreadable stamp that sorts among old ones is not even read.
        const bool isUnseen = !delta.known() && !facts.inDeletes && !m_candidates.has(row, Candidates::InWindow);
        if (facts.match == Match::Same) {
            ++m_differences.counts().equal;
        } else if (!isUnseen && verdictOf(facts, delta.position, m_plan.window) != Verdict::Missed) {
            ++m_differences.counts().pending;
        } else if (!wanted) {
            m_differences.addExtra(Cause::LeftFilter, found.value());
        } else {
            if (found) {
                // The target does not have the stamps that are watched.
                const bool hasSameStamp =
                    m_table.watched.empty() && DifferingColumns::in(answer.subspan(m_differing.width())).empty();
                m_differences.add(Flaw::Different,
                                  hasSameStamp || facts.inReference ? Cause::NoStamp : Cause::BeforeWindow, row,
                                  namesAt(m_table.loaded, differsIn));
            } else {
                m_differences.add(Flaw::Missing, facts.inReference ? Cause::RemovedFromTarget : Cause::BeforeWindow,
                                  row);
            }
            m_fitter.fit(row);
            m_differences.load(row);
        }
    }

    /// Returns whether the target's row is one of the sieve's suspects.
    bool note(const Row& key)
    {
        m_ledger.note(key);
        const bool suspect = m_sieve.isSuspect(m_keyHasher.ofRow(key));
        m_foundOnlySuspects = m_foundOnlySuspects && suspect;
        return suspect;
    }

    void findGone()
    {
        if (m_evidence == DeleteEvidence::DeletedKeys && m_candidates.usesImages()) {
            BatchLookup lookup(m_snapshots.warehouse(), inTarget(m_plan, m_plan.target.key, targetKey()));
            forEachBatch(*m_snapshots.source().stream(m_candidates.selectDeletedKeys()), lookup.batchSize(),
                         [&](std::span<Row> keys) {
                             for (const auto& found : lookup.find(keys))
                                 m_differences.counts().pending += found && note(*found);
                         });
        }
        const bool willBeFound = m_evidence == DeleteEvidence::LiveKeys || m_evidence == DeleteEvidence::AllRows;
        if (!willBeFound && !m_snapshots.agreeOnRange() && hasUnnotedKeys())
            noteKeysOutsideRange();
        forEachUnnotedKey([&](const Row& key) {
            if (willBeFound)
                ++m_differences.counts().pending;
            else
                m_differences.addExtra(m_evidence == DeleteEvidence::None ? Cause::DeletesIgnored : Cause::NoTrigger,
                                       key);
        });
    }

    /// The target's suspects for which the source has shown no row.
    void forEachUnnotedKey(const std::function<void(const Row&)>& take)
    {
        m_ledger.forEachOther(
            m_snapshots.warehouse().stream(m_snapshots.selectLive(m_table.key)), 500,
            [&](std::span<Row> keys) { std::ranges::for_each(keys, take); },
            [&](const Row& key) { return m_sieve.isSuspect(m_keyHasher.ofRow(key)); });
    }

    bool hasUnnotedKeys()
    {
        bool found = false;
        forEachUnnotedKey([&](const Row&) { found = true; });
        return found;
    }

    /// A row is not gone just because the source sorts its key into another range.
    void noteKeysOutsideRange()
    {
        BatchLookup lookup(m_snapshots.warehouse(), inTarget(m_plan, m_plan.target.key, targetKey()));
        RowFitter keyFitter = m_table.keyFitterFor(m_sql);
        const auto keys = m_table.readKeys(m_snapshots.source(), "NOT " + m_snapshots.range().inSource(m_plan, "b"));
        forEachBatch(*keys, lookup.batchSize(), [&](std::span<Row> batch) {
            std::vector<Row> suspects;
            std::ranges::copy_if(batch, std::back_inserter(suspects), [&](Row key) {
                keyFitter.fit(key);
                return m_sieve.isSuspect(m_keyHasher.ofRow(key));
            });
            for (const auto& found : lookup.find(suspects)) {
                if (found)
                    m_ledger.note(*found);
            }
        });
    }

    const Snapshots& m_snapshots;
    const Buckets& m_sieve;
    Differences& m_differences;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    const Dialect& m_sql;
    Candidates m_candidates;
    DeleteEvidence m_evidence;
    RowFitter m_fitter;
    RowHasher m_keyHasher;
    KeyLedger m_ledger;
    DifferingColumns m_differing;
    bool m_foundOnlySuspects = true;
};

} // namespace

void compareMerged(const Snapshots& snapshots, const Buckets& sieve, Differences& differences)
{
    snapshots.plan().source.checkKeysUnique(snapshots.source(), {});
    MergedComparison(snapshots, sieve, differences).compare();
}

} // namespace dd
