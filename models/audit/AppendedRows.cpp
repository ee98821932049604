#include "models/audit/Differences.h"
#include "models/compare/SuspectRows.h"
#include "models/db/Batches.h"

namespace dd {
namespace {

/// An append keeps the rows that its source has purged. So a row that only the target has is wrong only if it is an
/// earlier form, or a further copy, of one that the source still has.
class AppendedComparison
{
public:
    AppendedComparison(const Snapshots& snapshots, const Buckets& sieve, Differences& differences)
        : m_snapshots(snapshots), m_sieve(sieve), m_differences(differences), m_plan(snapshots.plan()),
          m_table(m_plan.source), m_hasher(m_plan.hasher(m_table.loaded)), m_abridger(m_plan.abridger()),
          m_suspects(m_table.selected.size() + 1)
    {
        chooseIdentity();
    }

    void compare()
    {
        gatherSuspects();
        m_suspects.forEachGroup([this](quint64, std::vector<Copies>& group) { judge(group); });
    }

private:
    using Copies = SuspectRows::Copies;

    static qint64 matched(const Copies& copies) { return std::min(copies.inSource(), copies.inTarget); }
    static qint64 surplus(const Copies& copies) { return copies.inTarget - matched(copies); }
    static qint64 absent(const Copies& copies) { return std::max<qint64>(copies.due - copies.inTarget, 0); }

    DeltaReading deltaOf(const Row& row) const { return m_table.scale.read(m_table.deltaCell(row)); }

    /// Finds the columns in which a row agrees with its earlier forms.
    void chooseIdentity()
    {
        std::vector<std::size_t> earlierColumns;
        std::vector<std::size_t> deltaColumns;
        for (std::size_t i = 0; i < m_table.loaded.size(); ++i) {
            if (!hasExactly(m_plan.target.found.columns, m_plan.target.loaded[i].name))
                continue;
            earlierColumns.push_back(i);
            if (hasExactly(m_table.delta, m_table.loaded[i].name))
                deltaColumns.push_back(i);
        }
        const LoadSettings& before = m_plan.checkpoint ? m_plan.checkpoint->settings : m_plan.settings;
        const bool hasOnlyGainedColumns = earlierColumns.size() < m_table.loaded.size()
                                          && before.query == m_plan.settings.query
                                          && before.hashed == m_plan.settings.hashed;
        m_goesByKey = m_plan.target.comparable()
                      && (!hasOnlyGainedColumns || m_table.info.guaranteesUnique(namesOf(m_table.key)));
        if (m_goesByKey)
            m_identity = m_table.keyIndexes();
        else
            m_identity = hasOnlyGainedColumns || deltaColumns.empty() ? earlierColumns : deltaColumns;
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
        const LargeValues large = m_differences.corrections ? LargeValues::Whole : LargeValues::Abridged;
        const auto add = [&](Row& row, SuspectRows::Origin origin, bool isAltered) {
            if (large == LargeValues::Abridged)
                m_abridger.abridge(row);
            const quint64 content = m_abridger.hashOf(row, m_hasher);
            if (!m_sieve.isSuspect(m_table.key.empty() ? content : m_hasher.ofPart(row, m_table.keyIndexes())))
                return;
            const quint64 identity = m_abridger.mayConcern(row)
                                         ? m_hasher.ofPart(m_abridger.abridgedCopy(row), m_identity)
                                         : m_hasher.ofPart(row, m_identity);
            row.emplace_back(qint64(isAltered));
            m_suspects.add(identity, content, origin, row);
        };
        RowFitter fitter = m_snapshots.fitter();
        forEachRow(m_snapshots.readWanted(m_table.selected), [&](Row& row) {
            const auto origin = isDue(deltaOf(row)) ? SuspectRows::Origin::Source : SuspectRows::Origin::Pending;
            const bool isAltered = fitter.fit(row);
            add(row, origin, isAltered);
        });
        forEachRow(m_snapshots.warehouse().stream(m_snapshots.selectLive(m_table.selected, large)),
                   [&](Row& row) { add(row, SuspectRows::Origin::Target, false); });
    }

    bool isBeforeStart(const Copies& copies) const
    {
        const DeltaReading delta = deltaOf(copies.row);
        return delta.known() && m_plan.isBeforeStart(delta.position);
    }

    qint64 missing(const Copies& copies) const { return isBeforeStart(copies) ? 0 : absent(copies); }

    /// For each member of the group, how many of its copies in the target are stale rather than kept.
    std::vector<qint64> staleCopies(const std::vector<Copies>& group, qint64 missingRows) const
    {
        qint64 sourceRows = 0;
        qint64 unmatchedRows = 0;
        qint64 unmatchedContents = 0;
        for (const Copies& copies : group) {
            sourceRows += copies.inSource();
            unmatchedRows += copies.inSource() == 0 ? copies.inTarget : 0;
            unmatchedContents += qint64(copies.inSource() == 0);
        }
        const bool reloads = m_differences.purpose == Purpose::Reload;
        const bool hasOneRowForKey = m_goesByKey && sourceRows == 1;
        // Otherwise nobody can tell which of them have changed, and which were purged.
        const bool canBePaired = unmatchedRows <= missingRows || unmatchedContents == 1 || hasOneRowForKey;
        qint64 partnersLeft = canBePaired ? missingRows : 0;

        std::vector<qint64> stale;
        for (const Copies& copies : group) {
            const bool isDoubled = copies.inSource() > 0;
            const qint64 paired = isDoubled ? 0 : std::min(surplus(copies), partnersLeft);
            partnersLeft -= paired;
            stale.push_back(!reloads && (isDoubled || hasOneRowForKey) ? surplus(copies) : paired);
        }
        return stale;
    }

    void judge(const std::vector<Copies>& group)
    {
        qint64 missingRows = 0;
        for (const Copies& copies : group)
            missingRows += missing(copies);
        const std::vector<qint64> stale = staleCopies(group, missingRows);
        const bool mayReplace = m_differences.purpose != Purpose::Sweep;

        // One row that is missing and one that is stale make one that is different.
        std::vector<const Copies*> earlierForms;
        for (std::size_t i = 0; i < group.size(); ++i) {
            const Copies& copies = group[i];
            count(copies, stale[i]);
            for (qint64 n = 0; n < stale[i]; ++n) {
                if (copies.inSource() == 0 && std::ssize(earlierForms) < missingRows)
                    earlierForms.push_back(&copies);
                else
                    m_differences.add(Flaw::Extra, copies.inSource() > 0 ? Cause::Doubled : Cause::Appended, copies.row,
                                      {}, mayReplace);
            }
            if (stale[i] > 0 && mayReplace) {
                m_differences.drop(copies.row, copies.inTarget);
                for (qint64 n = stale[i]; n < copies.inTarget; ++n)
                    m_differences.load(copies.row);
            }
        }
        for (const Copies& copies : group) {
            for (qint64 n = missing(copies); n > 0; --n)
                addMissing(copies.row, earlierForms, mayReplace);
        }
    }

    void count(const Copies& copies, qint64 stale) const
    {
        VerifyCounts& counts = m_differences.counts();
        (copies.row.back().integer() != 0 ? counts.altered : counts.equal) += matched(copies);
        counts.pending += copies.inSource() - matched(copies) - absent(copies);
        counts.beforeStart += absent(copies) - missing(copies);
        counts.kept += surplus(copies) - stale;
    }

    void addMissing(const Row& row, std::vector<const Copies*>& earlierForms, bool mayReplace) const
    {
        if (earlierForms.empty()) {
            m_differences.add(Flaw::Missing, deltaOf(row).known() ? Cause::BeforeWindow : Cause::Undated, row);
            m_differences.load(row);
            return;
        }
        const QStringList columns = namesAt(m_table.loaded, m_hasher.differing(row, earlierForms.back()->row));
        earlierForms.pop_back();
        m_differences.add(Flaw::Different, Cause::Appended, row, columns, mayReplace);
        if (mayReplace) // Otherwise it would stand beside its earlier form.
            m_differences.load(row);
    }

    const Snapshots& m_snapshots;
    const Buckets& m_sieve;
    Differences& m_differences;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    RowHasher m_hasher;
    Abridger m_abridger;
    SuspectRows m_suspects;
    std::vector<std::size_t> m_identity;
    bool m_goesByKey = false;
};

} // namespace

void compareAppended(const Snapshots& snapshots, const Buckets& sieve, Differences& differences)
{
    AppendedComparison(snapshots, sieve, differences).compare();
}

} // namespace dd
