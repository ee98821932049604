#include "models/db/Batches.h"
#include "models/diff/Differences.h"
#include "models/diff/SuspectRows.h"

#include <list>
#include <set>
#include <unordered_set>

namespace dd {
namespace {

/// An append keeps the rows that its source has purged. So a row that only the target has is wrong only if it is an
/// earlier form, or a further copy, of one that the source still has.
class AppendedComparison
{
public:
    AppendedComparison(const Snapshots& snapshots, const ChecksumDiff& diff, Differences& differences)
        : m_snapshots(snapshots), m_diff(diff), m_differences(differences), m_plan(snapshots.plan()),
          m_table(m_plan.source), m_hasher(m_plan.hasher(m_table.loaded)), m_largeValues(m_plan.largeValues()),
          m_suspects(m_table.selected.size() + 1), m_unpaired(m_table.selected.size())
    {
        chooseIdentity();
    }

    void compare()
    {
        gatherSuspects();
        m_suspects.forEachGroup([this](quint64, std::vector<Copies>& group) { judge(group); });
        addUnpairedRows();
    }

private:
    using Copies = SuspectRows::Copies;

    static qint64 matched(const Copies& copies) { return std::min(copies.inSource(), copies.inTarget); }
    static qint64 surplus(const Copies& copies) { return copies.inTarget - matched(copies); }
    static qint64 absent(const Copies& copies) { return std::max<qint64>(copies.due - copies.inTarget, 0); }

    DeltaReading deltaOf(const Row& row) const { return m_table.scale.read(m_table.deltaCell(row)); }

    bool reloads() const { return m_differences.purpose == Purpose::Reload; }

    /// Whether the target has a column just as the source has it now.
    bool isUnchanged(std::size_t index) const
    {
        const Column& column = m_table.loaded[index];
        const Column* known = findColumn(m_plan.target.found.columns, m_plan.target.loaded[index].name);
        return known && known->type.declared == column.type.declared && (!known->mark || known->mark == column.mark);
    }

    /// Finds the columns in which a row agrees with its earlier forms. A reload replaces rows that nobody has looked
    /// at, so it asks for more than a repair does.
    void chooseIdentity()
    {
        std::vector<std::size_t> unchanged;
        for (std::size_t i = 0; i < m_table.loaded.size(); ++i) {
            if (isUnchanged(i) || !reloads())
                unchanged.push_back(i);
        }
        std::ranges::copy_if(unchanged, std::back_inserter(m_deltaIndexes),
                             [this](std::size_t i) { return hasExactly(m_table.delta, m_table.loaded[i].name); });

        const LoadSettings& before = m_plan.checkpoint ? m_plan.checkpoint->settings : m_plan.settings;
        if (m_plan.target.comparable()) {
            m_identity = m_table.keyIndexes();
            if (reloads()
                && before.load == LoadMode::Append) // The source may have given a purged row's key to another.
                m_identity.insert(m_identity.end(), m_deltaIndexes.begin(), m_deltaIndexes.end());
            return;
        }
        m_identity = reloads() || m_deltaIndexes.empty() ? unchanged : m_deltaIndexes;
        m_hasOnlyAnotherFilter = unchanged.size() == m_table.loaded.size() && before.query == m_plan.settings.query
                                 && before.filter != m_plan.settings.filter;
        if (reloads())
            m_likeness = m_hasOnlyAnotherFilter ? inTargetOrder(unchanged) : m_deltaIndexes;
    }

    std::vector<std::size_t> inTargetOrder(std::vector<std::size_t> indexes) const
    {
        std::ranges::sort(indexes, {}, [this](std::size_t i) {
            return findColumn(m_plan.target.found.columns, m_plan.target.loaded[i].name);
        });
        return indexes;
    }

    /// Whether a row of the source should be in the target by now, or in a reload, after it.
    bool isDue(const DeltaReading& delta) const
    {
        if (m_plan.window.isFull())
            return delta.known() && m_plan.window.place(delta.position) != Window::Place::After;
        return !delta.known() || delta.position <= m_plan.window.inputs.refresh;
    }

    /// A suspect has the table's `selected` columns, and then whether a value of it was altered.
    void gatherSuspects()
    {
        const LargeValues large = m_differences.corrections ? LargeValues::Whole : LargeValues::AsDigests;
        const auto add = [&](Row& row, SuspectRows::Origin origin, bool isAltered) {
            if (large == LargeValues::AsDigests)
                m_largeValues.replaceByDigests(row);
            const RowFingerprint fingerprint = m_diff.fingerprintOfWhole(row);
            if (!m_diff.isSuspect(fingerprint.identity))
                return;
            const quint64 identity = m_largeValues.mayConcern(row)
                                         ? m_hasher.ofPart(m_largeValues.copyWithDigests(row), m_identity)
                                         : m_hasher.ofPart(row, m_identity);
            row.emplace_back(qint64(isAltered));
            m_suspects.add(identity, fingerprint.content, origin, row);
        };
        ValueConverter converter = m_snapshots.converter();
        forEachRow(m_snapshots.readWanted(m_table.selected), [&](Row& row) {
            const auto origin = isDue(deltaOf(row)) ? SuspectRows::Origin::Source : SuspectRows::Origin::Pending;
            const bool isAltered = converter.convert(row);
            if (m_snapshots.covers(row))
                add(row, origin, isAltered);
        });
        forEachRow(m_snapshots.readLive(m_table.selected, large),
                   [&](Row& row) { add(row, SuspectRows::Origin::Target, false); });
    }

    bool isBeforeStart(const Copies& copies) const
    {
        const DeltaReading delta = deltaOf(copies.row);
        return delta.known() && m_plan.isBeforeStart(delta.position);
    }

    qint64 missing(const Copies& copies) const { return isBeforeStart(copies) ? 0 : absent(copies); }

    /// One row that the target lacks, and its earlier form there, if it has one.
    struct Pair {
        const Copies* now;
        const Copies* earlier;
    };

    /// Gives each missing row the most similar of those that only the target has. `stale` counts those, for each member
    /// of the group.
    std::vector<Pair> pairRows(const std::vector<Copies>& group, std::vector<qint64>& stale) const
    {
        constexpr std::size_t mostCandidates = 500;
        std::list<std::size_t> candidates;
        for (std::size_t i = 0; i < group.size(); ++i) {
            if (group[i].inSource() == 0)
                candidates.push_back(i);
        }
        std::vector<Pair> pairs;
        for (const Copies& copies : group) {
            const auto distance = [&](std::size_t i) { return m_hasher.differing(copies.row, group[i].row).size(); };
            for (qint64 n = missing(copies); n > 0; --n) {
                const auto end = std::ranges::next(candidates.begin(), mostCandidates, candidates.end());
                const auto nearest = std::ranges::min_element(candidates.begin(), end, {}, distance);
                pairs.push_back({&copies, candidates.empty() ? nullptr : &group[*nearest]});
                if (!candidates.empty() && ++stale[*nearest] == group[*nearest].inTarget)
                    candidates.erase(nearest);
            }
        }
        return pairs;
    }

    void judge(const std::vector<Copies>& group)
    {
        const bool mayReplace = m_differences.purpose != Purpose::Sweep;
        std::vector<qint64> stale(group.size());
        for (const auto& [now, earlier] : pairRows(group, stale)) {
            if (earlier)
                addDifferent(now->row, earlier->row, mayReplace);
            else
                addMissing(now->row);
        }

        qint64 sourceRows = 0;
        for (const Copies& copies : group)
            sourceRows += copies.inSource();
        const bool hasOneRowForKey = m_plan.target.comparable() && sourceRows == 1;
        for (std::size_t i = 0; i < group.size(); ++i) {
            const Copies& copies = group[i];
            const bool isDoubled = copies.inSource() > 0;
            for (; !reloads() && (isDoubled || hasOneRowForKey) && stale[i] < surplus(copies); ++stale[i])
                m_differences.add(Flaw::Extra, isDoubled ? Cause::Doubled : Cause::Appended, copies.row, {},
                                  mayReplace);
            count(copies, stale[i]);
            if (stale[i] == 0 || !mayReplace)
                continue;
            m_differences.drop(copies.row, copies.inTarget);
            for (qint64 n = stale[i]; n < copies.inTarget; ++n)
                m_differences.load(copies.row);
        }
    }

    void count(const Copies& copies, qint64 stale)
    {
        VerifyCounts& counts = m_differences.counts();
        (copies.row.back().integer() != 0 ? counts.altered : counts.equal) += matched(copies);
        counts.pending += copies.inSource() - matched(copies) - absent(copies);
        counts.beforeStart += absent(copies) - missing(copies);
        counts.kept += surplus(copies) - stale;
        if (!m_likeness.empty() && surplus(copies) > stale)
            rememberKept(copies.row);
    }

    quint64 likenessOf(const Row& row, std::size_t width) const
    {
        return m_hasher.ofPart(row, std::span(m_likeness).first(width));
    }

    /// A new filter changes no value, but a row that the old one hid has NULL in the columns that were added meanwhile.
    /// Those are the last in the target.
    void rememberKept(const Row& row)
    {
        std::size_t width = m_likeness.size();
        while (m_hasOnlyAnotherFilter && width > 1 && row[m_likeness[width - 1]].isNull())
            --width;
        m_keptWidths.insert(width);
        m_keptLikenesses.add({qint64(likenessOf(row, width))});
    }

    void addDifferent(const Row& row, const Row& earlier, bool mayReplace) const
    {
        m_differences.add(Flaw::Different, Cause::Appended, row,
                          namesAt(m_table.loaded, m_hasher.differing(row, earlier)), mayReplace);
        if (mayReplace) // Otherwise it would stand beside its earlier form.
            m_differences.load(row);
    }

    void addMissing(const Row& row)
    {
        if (m_likeness.empty())
            reportAndLoad(row);
        else
            m_unpaired.add(row);
    }

    void reportAndLoad(const Row& row) const
    {
        m_differences.add(Flaw::Missing, deltaOf(row).known() ? Cause::BeforeWindow : Cause::Undated, row);
        m_differences.load(row);
    }

    /// A row that resembles one which only the target has may be that very row, with other values. A reload leaves it
    /// out rather than double it, and the comparison that follows reports it.
    void addUnpairedRows()
    {
        if (m_unpaired.size() == 0)
            return;
        std::unordered_set<quint64> unclaimed;
        m_unpaired.forEach([&](const Row& row) {
            for (const std::size_t width : m_keptWidths)
                unclaimed.insert(likenessOf(row, width));
        });
        m_keptLikenesses.forEach([&](const Row& likeness) { unclaimed.erase(quint64(likeness.front().integer())); });
        m_unpaired.forEach([&](const Row& row) {
            const auto isUnclaimed = [&](std::size_t width) { return unclaimed.contains(likenessOf(row, width)); };
            if (std::ranges::all_of(m_keptWidths, isUnclaimed))
                reportAndLoad(row);
        });
    }

    const Snapshots& m_snapshots;
    const ChecksumDiff& m_diff;
    Differences& m_differences;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    RowHasher m_hasher;
    LargeValueDigest m_largeValues;
    SuspectRows m_suspects;
    std::vector<std::size_t> m_identity;
    std::vector<std::size_t> m_deltaIndexes;
    // For the reload of a table without a key.
    bool m_hasOnlyAnotherFilter = false;
    std::vector<std::size_t> m_likeness; ///< Two rows resemble each other if they agree in these columns.
    std::set<std::size_t> m_keptWidths;  ///< How many of those columns count, for the rows that only the target has.
    RowSpool m_keptLikenesses{1};
    RowSpool m_unpaired;
};

} // namespace

void compareAppended(const Snapshots& snapshots, const ChecksumDiff& diff, Differences& differences)
{
    AppendedComparison(snapshots, diff, differences).compare();
}

} // namespace dd
