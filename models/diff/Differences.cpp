#include "models/diff/Differences.h"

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
    ++(flaw == Flaw::Missing ? counts.missing : flaw == Flaw::Different ? counts.different : counts.extra);
    if (std::ssize(m_result.rows) >= Verification::mostRows)
        return nullptr;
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

void compareRows(const Snapshots& snapshots, const SieveOptions& options, Differences& differences)
{
    const auto [sieve, altered] = sieveRows(snapshots, options);
    differences.counts().equal = sieve.cleared() - altered;
    differences.counts().altered = altered;
    if (!sieve.isClear())
        (snapshots.plan().definition().isMerge() ? compareMerged : compareAppended)(snapshots, sieve, differences);
}

} // namespace dd
