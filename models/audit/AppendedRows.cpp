#include "models/audit/Differences.h"

namespace dd {
namespace {

/// A suspect is spooled as these values, followed by the table's `selected` columns.
enum SuspectPart { Group, Content, Provenance, PartCount };
/// A source row is behind the refresh value, and so should be loaded, or ahead of it.
enum SuspectOrigin { Behind, Ahead, Target };

/// The copies of one row.
struct Copies {
    qint64 content = 0;
    Row row;
    std::array<qint64, 3> from{};

    qint64 matched() const { return std::min(from[Behind] + from[Ahead], from[Target]); }
    qint64 missing() const { return std::max<qint64>(from[Behind] - from[Target], 0); }
    qint64 surplus() const { return from[Target] - matched(); }
};

void spoolSuspects(const Snapshots& snapshots, const Buckets& sieve, LargeValues large, RowSpool& spool)
{
    const SourceTable& table = snapshots.plan().source;
    const RowHasher hasher = snapshots.plan().hasher(table.loaded);
    const Abridger abridger = snapshots.plan().abridger();
    const auto add = [&](Row& row, SuspectOrigin origin) {
        if (large == LargeValues::Abridged)
            abridger.abridge(row);
        const quint64 content = abridger.mayConcern(row) ? hasher.ofRow(abridger.abridgedCopy(row)) : hasher.ofRow(row);
        if (!sieve.isSuspect(content))
            return;
        Row entry{qint64(table.key.empty() ? content : hasher.ofPart(row, table.keyIndexes())), qint64(content),
                  qint64(origin)};
        std::ranges::move(row, std::back_inserter(entry));
        spool.add(entry);
    };

    const std::optional<Position> refresh = snapshots.plan().window.inputs.refresh;
    RowFitter fitter = snapshots.fitter();
    const auto rows = snapshots.readWanted(table.selected);
    for (Row row; rows->next(row);) {
        const DeltaReading delta = table.scale.read(table.deltaCell(row));
        fitter.fit(row);
        add(row, delta.known() && delta.position > refresh ? Ahead : Behind);
    }
    const auto loaded = snapshots.warehouse().stream(snapshots.selectLive(table.selected, large));
    for (Row row; loaded->next(row);)
        add(row, Target);
}

/// `group` holds the rows of one key. One that is missing and one too many make one that is different.
void judgeCopies(const SourceTable& table, const RowHasher& hasher, const std::vector<Copies>& group,
                 Differences& differences)
{
    qint64 missing = 0;
    qint64 surplus = 0;
    for (const Copies& copies : group) {
        missing += copies.missing();
        surplus += copies.surplus();
    }
    qint64 pairedMissing = std::min(missing, surplus);
    qint64 pairedSurplus = pairedMissing;
    for (const Copies& copies : group) {
        differences.counts().equal += copies.matched();
        differences.counts().pending += copies.from[Behind] + copies.from[Ahead] - copies.matched() - copies.missing();
        const Cause lateCause =
            table.scale.read(table.deltaCell(copies.row)).known() ? Cause::BeforeWindow : Cause::Undated;
        for (qint64 i = 0; i < copies.missing(); ++i) {
            const bool paired = pairedMissing-- > 0;
            if (paired) {
                const Copies& stale =
                    *std::ranges::find_if(group, [](const Copies& each) { return each.surplus() > 0; });
                differences.add(Flaw::Different, Cause::Appended, copies.row,
                                namesAt(table.loaded, hasher.differing(copies.row, stale.row)));
            } else {
                differences.add(Flaw::Missing, lateCause, copies.row);
            }
            if (!paired || differences.mayRemove()) // Else its key would be there twice.
                differences.load(copies.row);
        }
        const bool isDoubled = copies.matched() > 0;
        for (qint64 i = 0; i < copies.surplus(); ++i) {
            if (pairedSurplus-- <= 0 && (isDoubled || differences.mayRemove()))
                differences.add(Flaw::Extra, isDoubled ? Cause::Doubled : Cause::Appended, copies.row);
        }
        if (copies.surplus() == 0 || !differences.mayRemove())
            continue;
        differences.drop(copies.row);
        for (qint64 i = 0; i < copies.matched(); ++i)
            differences.load(copies.row);
    }
}

} // namespace

void compareAppended(const Snapshots& snapshots, const Buckets& sieve, Differences& differences)
{
    const SourceTable& table = snapshots.plan().source;
    RowSpool spool(PartCount + table.selected.size());
    spoolSuspects(snapshots, sieve, differences.corrections ? LargeValues::Whole : LargeValues::Abridged, spool);
    const RowHasher hasher = snapshots.plan().hasher(table.loaded);

    std::vector<Copies> group;
    qint64 groupHash = 0;
    const auto suspects = spool.read("SELECT * FROM spool ORDER BY c0, c1, c2");
    for (Row entry; suspects->next(entry);) {
        if (std::exchange(groupHash, entry[Group].integer()) != entry[Group].integer())
            judgeCopies(table, hasher, std::exchange(group, {}), differences);
        if (group.empty() || group.back().content != entry[Content].integer())
            group.push_back({entry[Content].integer(),
                             Row(std::move_iterator(entry.begin() + PartCount), std::move_iterator(entry.end()))});
        ++group.back().from.at(entry[Provenance].integer());
    }
    judgeCopies(table, hasher, group, differences);
}

} // namespace dd
