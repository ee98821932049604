#include "models/diff/Differences.h"

#include "models/diff/FullLoadDiff.h"

namespace dd {
namespace {

Row namingValues(const SourceTable& table, const Row& row)
{
    if (!table.key.empty())
        return table.keyOf(row);
    Row first(row.begin(), row.begin() + qsizetype(std::min(namingValuesWithoutKey, table.loaded.size())));
    table.hideClearValues(first);
    return first;
}

} // namespace

QStringList nameOfRow(const SourceTable& table, const Row& row)
{
    return textsOfKey(namingValues(table, row));
}

Differences::Differences(const TablePlan& plan, Verification& result, Purpose purpose)
    : purpose(purpose), m_table(plan.source), m_refresh(plan.window.inputs.refresh), m_result(result)
{
    if (purpose != Purpose::Verify)
        corrections = {RowSpool(m_table.loaded.size()),
                       RowSpool((m_table.definition.isMerge() ? m_table.key : m_table.loaded).size())};
}

WrongRow* Differences::enter(Flaw flaw, Cause cause, const Row& key, bool isCorrected)
{
    if (corrections && isCorrected)
        ++corrections->wrongRows;
    VerifyCounts& counts = m_result.counts;
    if (flaw == Flaw::Missing)
        ++counts.missing;
    else if (flaw == Flaw::Different)
        ++counts.different;
    else
        ++counts.extra;
    if (std::ssize(m_result.rows) >= Verification::mostRows)
        return nullptr;
    const std::array causesInWindows{Cause::BeforeWindow, Cause::NoStamp, Cause::NoTrigger, Cause::LeftFilter};
    if (m_table.definition.usesLog() && std::ranges::count(causesInWindows, cause) > 0)
        cause = Cause::NotLogged;
    return &m_result.rows.emplace_back(
        WrongRow{.flaw = flaw, .cause = cause, .key = textsOfKey(key), .isCorrectable = corrections && isCorrected});
}

void Differences::add(Flaw flaw, Cause cause, const Row& row, const QStringList& columns, bool isCorrected)
{
    WrongRow* entry = enter(flaw, cause, namingValues(m_table, row), isCorrected);
    if (!entry)
        return;
    entry->columns = columns;
    const DeltaReading delta = m_table.scale.read(m_table.deltaCell(row));
    if (!delta.known())
        return;
    if (!m_table.hasPrivateDelta())
        entry->delta = m_table.scale.text(delta.position);
    if (cause == Cause::BeforeWindow && m_refresh)
        entry->lateness = minus(*m_refresh, delta.position);
}

void Differences::addExtra(Cause cause, const Row& key)
{
    enter(Flaw::Extra, cause, Row(key.begin(), key.begin() + std::ssize(m_table.key)), cause != Cause::Undecided);
    if (cause == Cause::Undecided)
        ++counts().undecided;
    else
        drop(key);
}

void Differences::load(const Row& row)
{
    if (corrections)
        corrections->load.add(row);
}

void Differences::drop(const Row& row, qint64 copies)
{
    if (!corrections)
        return;
    corrections->drop.add(row);
    corrections->droppedCopies += copies;
}

void compareRows(const Snapshots& snapshots, const ComparisonOptions& options, Differences& differences)
{
    const SourceTable& table = snapshots.plan().source;
    ChecksumDiff diff = diffOfRows(snapshots.plan());
    std::unordered_map<quint64, qint64> alteredByBucket; // Rows with a value that the warehouse cannot hold exactly.
    const auto readSource = [&](const ChecksumDiff::TakeRow& take) {
        ValueConverter converter = snapshots.converter();
        // A large value that has to be altered gets another digest, and only a key leads from that to the value.
        const LargeValues large = table.definition.isMerge() ? LargeValues::AsDigests : LargeValues::Whole;
        qint64 count = 0;
        forEachRow(snapshots.readWanted(table.loaded, large), [&](Row& row) {
            if (options.onSourceRow)
                options.onSourceRow(row);
            const bool isAltered = converter.convert(row);
            if (!snapshots.covers(row))
                return;
            if (isAltered)
                ++alteredByBucket[diff.fingerprintOfWhole(row).identity % BucketSums::most];
            take(row);
            if (++count % 4096 == 0 && options.progress)
                options.progress(count);
        });
    };
    diff.compare({.readSource = readSource, .openTarget = [&] { return snapshots.readLive(table.loaded); }});

    VerifyCounts& counts = differences.counts();
    counts.altered = 0;
    for (const auto& [bucket, rows] : alteredByBucket)
        counts.altered += diff.isSuspect(bucket) ? 0 : rows;
    counts.equal = diff.equalRows() - counts.altered;
    if (diff.isEqual())
        return;
    if (table.definition.isMerge())
        compareMerged(snapshots, diff, differences);
    else
        compareAppended(snapshots, diff, differences);
}

} // namespace dd
