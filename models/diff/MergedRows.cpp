#include "models/compare/RowComparison.h"
#include "models/compare/RowFacts.h"
#include "models/core/Result.h"
#include "models/db/Batches.h"
#include "models/diff/Differences.h"
#include "models/diff/KeyComparison.h"
#include "models/diff/KeyLedger.h"
#include "models/diff/TargetLookup.h"
#include "models/pipeline/ColumnHashing.h"
#include "models/pipeline/KeyChecks.h"

namespace dd {
namespace {

class MergedComparison
{
public:
    MergedComparison(const Snapshots& snapshots, const ChecksumDiff& diff, Differences& differences)
        : m_snapshots(snapshots), m_diff(diff), m_differences(differences), m_plan(snapshots.plan()),
          m_table(m_plan.source), m_sql(*m_plan.target.sql), m_pending(snapshots.pending()),
          m_converter(snapshots.converter()), m_keyConverter(m_table.keyConverterFor(m_sql)),
          m_keyHasher(snapshots.plan().hasher(m_table.key)), m_ledger(m_sql, m_table.key),
          m_differing(m_sql, m_plan.target.loaded, "k", "t", m_plan.target.found.columns),
          m_deletesOfNextRun(m_table.key.size())
    {
    }

    void compare()
    {
        findDoubledKeys();
        judgeSuspects();
        const bool allAreAccountedFor =
            m_ledger.noted() == m_diff.suspectsInTarget() && m_foundOnlySuspects && m_snapshots.agreeOnRange();
        // The sweep would only count such rows, and an archive has many.
        const bool leavesGoneRows = m_plan.keepsDeletedRows() || m_plan.awaitsDeleteChoice;
        if (!allAreAccountedFor && !(leavesGoneRows && m_differences.purpose == Purpose::Sweep))
            findGone();
        judgeDeletesOfNextRun();
    }

private:
    QString targetKey() const { return m_snapshots.targetList(m_table.key); }

    /// A lookup finds no row for a key that the target has several times.
    void findDoubledKeys()
    {
        const TargetTable& target = m_plan.target;
        if (!target.mayRepeatKeys())
            return;
        const QString doubled =
            QString("SELECT %1, COUNT(*) AS %2 FROM %3 t WHERE %4 AND %5 GROUP BY %1 HAVING COUNT(*) > 1")
                .arg(m_sql.list(target.key, "t"), unusedName(target.key, "etl_copies"), target.quoted(),
                     target.isLive("t"), m_snapshots.range().inTarget(m_plan, "t"));
        const QString select =
            QString("SELECT %1, t.%2 FROM (%3) t").arg(targetKey(), unusedName(target.key, "etl_copies"), doubled);
        forEachRow(m_snapshots.warehouse().stream(select),
                   [&](const Row& row) { m_doubled[m_keyHasher.ofRow(row)] = {row.back().integer()}; });
    }

    /// Returns whether the target has the row's key several times. Loading the row then replaces all the copies.
    bool judgeDoubled(Row& row)
    {
        Row key = m_table.keyOf(row);
        m_keyConverter.convert(key);
        const auto doubled = m_doubled.find(m_keyHasher.ofRow(key));
        if (doubled == m_doubled.end())
            return false;
        doubled->second.isInSource = true;
        if (m_plan.window.isFull()) {
            m_differences.counts().pending += doubled->second.copies;
            return true;
        }
        ++m_differences.counts().equal;
        for (qint64 copy = 1; copy < doubled->second.copies; ++copy)
            m_differences.add(Flaw::Extra, Cause::Doubled, row);
        m_converter.convert(row);
        m_differences.load(row);
        return true;
    }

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
        std::vector<Row> suspects;
        std::size_t bytes = 0;
        const auto flush = [&] {
            const auto found = lookup.find(suspects);
            for (std::size_t i = 0; i < suspects.size(); ++i)
                judge(suspects[i], found[i]);
            suspects.clear();
            bytes = 0;
        };
        const LargeValueDigest largeValues = m_snapshots.plan().largeValues();
        const auto rows = withHashes(
            m_table, m_pending.readPlacedRows(m_snapshots.range().inSource(m_plan, "b"), m_plan.window.range),
            m_table.selected);
        Row key(m_table.key.size());
        for (Row row; rows->next(row);) {
            std::ranges::transform(m_table.keyIndexes(), key.begin(), [&](std::size_t index) { return row[index]; });
            m_keyConverter.convert(key);
            if (!m_diff.isSuspect(m_keyHasher.ofRow(key)))
                continue;
            if (m_pending.has(row, PendingChanges::Wanted))
                checkKeyNotNull(m_table, row);
            dropUnwantedValues(row);
            if (largeValues.mayConcern(row)) {
                flush();
                judge(row, lookup.find(std::array{largeValues.copyWithDigests(row)}).front());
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
        for (std::size_t i = 0; i < m_table.loaded.size() && !m_pending.has(row, PendingChanges::Wanted); ++i) {
            const QString& name = m_table.loaded[i].name;
            if (!findColumn(m_table.key, name) && !findColumn(m_table.delta, name))
                row[i].setNull();
        }
    }

    void judge(Row& row, const std::optional<Row>& found)
    {
        const bool wanted = m_pending.has(row, PendingChanges::Wanted);
        if (!wanted && (!found || m_plan.deleteSearch != DeleteSearch::Noted))
            return;
        if (!found && !m_doubled.empty() && judgeDoubled(row))
            return;
        if (found && !note(*found))
            --m_differences.counts().equal; // The sieve counted it, under the warehouse's form of its key.
        const auto answer = found ? std::span(*found).subspan(m_table.key.size()) : std::span<const Value>();
        const auto differsIn = DifferingColumns::in(answer.first(found ? m_differing.width() : 0));
        const DeltaReading delta = m_table.scale.read(m_table.deltaCell(row));
        RowFacts facts = m_pending.factsOf(row, delta);
        if (wanted && !found) {
            facts.match = Match::Absent;
            facts.absence = m_plan.absenceOf(delta);
        } else if (wanted) {
            facts.match = differsIn.empty() ? Match::Same : Match::Different;
        }
        // An unreadable stamp that sorts among old ones is not even read.
        const bool isUnseen = !delta.known() && !facts.inDeletes && !m_pending.has(row, PendingChanges::InWindow)
                              && facts.absence == Absence::Unnoticed;
        const Verdict verdict = isUnseen ? Verdict::Missed : verdictOf(facts, delta.position, m_plan.window);
        if (facts.match == Match::Same) {
            ++(m_converter.convert(row) ? m_differences.counts().altered : m_differences.counts().equal);
        } else if (verdict == Verdict::Outside) {
            ++m_differences.counts().beforeStart;
        } else if (verdict == Verdict::Deleted) {
            m_deletesOfNextRun.add(found.value());
        } else if (verdict != Verdict::Missed) {
            ++m_differences.counts().pending;
        } else if (!wanted) {
            m_differences.addExtra(Cause::LeftFilter, found.value());
        } else {
            if (found) {
                // The target does not have the stamps that are watched.
                const bool hasSameStamp =
                    m_table.watched.empty() && DifferingColumns::in(answer.subspan(m_differing.width())).empty();
                m_differences.add(Flaw::Different,
                                  hasSameStamp || facts.isSkipped ? Cause::NoStamp : Cause::BeforeWindow, row,
                                  namesAt(m_table.loaded, differsIn));
            } else {
                m_differences.add(Flaw::Missing, facts.isSkipped ? Cause::RemovedFromTarget : Cause::BeforeWindow, row);
            }
            m_converter.convert(row);
            m_differences.load(row);
        }
    }

    /// Returns whether the target's row is one of the sieve's suspects.
    bool note(const Row& key)
    {
        m_ledger.note(key);
        const bool suspect = m_diff.isSuspect(m_keyHasher.ofRow(key));
        m_foundOnlySuspects = m_foundOnlySuspects && suspect;
        return suspect;
    }

    void findGone()
    {
        const DeleteSearch search = m_plan.deleteSearch;
        if (search == DeleteSearch::Noted && m_pending.isCaptured())
            findNotedDeletes();
        const bool isLeftToARun = search != DeleteSearch::Noted && search != DeleteSearch::None;
        if (!isLeftToARun && !m_snapshots.agreeOnRange() && hasUnnotedKeys())
            noteKeysOutsideRange();

        RowSpool gone(m_table.key.size());
        forEachUnnotedKey([&](const Row& key) {
            const auto doubled = m_doubled.find(m_keyHasher.ofRow(key));
            if (doubled != m_doubled.end() && doubled->second.isInSource)
                return;
            if (std::ranges::any_of(key, &Value::isNull) && !m_plan.window.isFull())
                m_differences.addExtra(Cause::NoKey, key);
            else if (m_plan.keepsDeletedRows())
                ++m_differences.counts().kept;
            else
                gone.add(key);
        });
        confirmGone(std::move(gone), m_plan, m_snapshots.source()).forEach([&](const Row& key) {
            if (m_plan.awaitsDeleteChoice)
                m_differences.addExtra(Cause::Undecided, key);
            else if (isLeftToARun)
                m_deletesOfNextRun.add(key);
            else
                m_differences.addExtra(Cause::NoTrigger, key);
        });
    }

    void findNotedDeletes()
    {
        forEachLiveRow(m_plan, m_snapshots.warehouse(), *m_pending.readDeletedKeys(), targetKey(), [this](Row& key) {
            if (note(key))
                m_deletesOfNextRun.add(key);
        });
    }

    /// They are pending, unless they are so many that the run will refuse to delete them.
    void judgeDeletesOfNextRun()
    {
        const bool mayBeRefused = m_snapshots.range().isWhole();
        const std::optional<Error> refusal =
            ChangeGuard(m_snapshots.warehouse(), m_plan.target)
                .objectionTo({.deleted = mayBeRefused ? m_deletesOfNextRun.size() : 0});
        if (!refusal) {
            m_differences.counts().pending += m_deletesOfNextRun.size();
            return;
        }
        m_differences.note(tr("The next run will fail. %1").arg(refusal->text()));
        m_deletesOfNextRun.forEach([&](const Row& key) { m_differences.addExtra(Cause::MassDelete, key); });
    }

    /// The target's suspects for which the source has shown no row.
    void forEachUnnotedKey(const std::function<void(const Row&)>& take)
    {
        m_ledger.forEachOther(
            m_snapshots.warehouse().stream(m_snapshots.selectLive(m_table.key)), 500,
            [&](std::span<Row> keys) { std::ranges::for_each(keys, take); },
            [&](const Row& key) { return m_diff.isSuspect(m_keyHasher.ofRow(key)); });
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
        const auto keys =
            readKeysWithHashes(m_table, m_snapshots.source(), "NOT " + m_snapshots.range().inSource(m_plan, "b"));
        forEachBatch(*keys, lookup.batchSize(), [&](std::span<Row> batch) {
            std::vector<Row> suspects;
            std::ranges::copy_if(batch, std::back_inserter(suspects), [&](Row key) {
                m_keyConverter.convert(key);
                return m_diff.isSuspect(m_keyHasher.ofRow(key));
            });
            for (const auto& found : lookup.find(suspects)) {
                if (found)
                    m_ledger.note(*found);
            }
        });
    }

    const Snapshots& m_snapshots;
    const ChecksumDiff& m_diff;
    Differences& m_differences;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    const Dialect& m_sql;
    const PendingChanges& m_pending;
    ValueConverter m_converter;
    ValueConverter m_keyConverter;
    RowHasher m_keyHasher;
    KeyLedger m_ledger;
    DifferingColumns m_differing;
    struct DoubledKey {
        qint64 copies = 0;
        bool isInSource = false;
    };
    std::unordered_map<quint64, DoubledKey> m_doubled; ///< By the hash of the key.
    RowSpool m_deletesOfNextRun;
    bool m_foundOnlySuspects = true;
};

} // namespace

void compareMerged(const Snapshots& snapshots, const ChecksumDiff& diff, Differences& differences)
{
    checkKeysUnique(snapshots.plan().source, snapshots.source(), {});
    MergedComparison(snapshots, diff, differences).compare();
}

} // namespace dd
