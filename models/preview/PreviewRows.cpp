#include "models/preview/PreviewRows.h"

#include "models/compare/BatchLookup.h"
#include "models/compare/LargeValueDigest.h"
#include "models/compare/RowComparison.h"
#include "models/compare/TwinLookup.h"
#include "models/core/Result.h"
#include "models/db/Batches.h"
#include "models/diff/TargetLookup.h"
#include "models/pipeline/ColumnHashing.h"
#include "models/pipeline/KeyChecks.h"
#include "models/plan/TablePlan.h"

namespace dd {
PreviewRows::PreviewRows(Preview& preview, const Project& project, const Databases& databases)
    : m_preview(preview), m_project(project), m_plan(*preview.plan), m_table(m_plan.source),
      m_source(*databases.source), m_warehouse(databases.warehouse.get()), m_pending(m_plan.pendingChanges(m_source)),
      m_audit(m_table, std::nullopt)
{
}

void PreviewRows::judge(bool findsDeletes)
{
    m_preview.store = std::make_unique<RowStore>();
    const DeleteSearch search = findsDeletes && m_plan.target.comparable() ? m_plan.deleteSearch : DeleteSearch::None;
    if (search == DeleteSearch::Keys || search == DeleteSearch::AllRows)
        m_keys.emplace(m_plan, m_source, *m_warehouse);
    const QString inRange = m_table.inRange("b", {.after = m_preview.searchedAfter});
    if (!m_plan.window.inputs.followsLog)
        judgeRows(m_pending->readRows(inRange));
    if (m_pending->isCaptured())
        judgeRows(m_pending->readNotedRowsOutside(inRange));
    if (m_keys)
        compareKeys(*m_keys);
    else if (search == DeleteSearch::Noted && m_pending->isCaptured())
        addGone(*m_pending->readDeletedKeys());
    m_preview.store->seal();
    m_preview.arrange();
    m_preview.judged = true;

    predictFailures();
    m_preview.warnings += m_audit.warnings().texts() + m_plan.warnings().texts();
    if (!m_plan.isTargetReadable())
        m_preview.warnings << tr(
            "An external loader loads this table, so its rows are not compared with the warehouse.");
    else if (m_table.key.empty() && m_table.definition.isAppend())
        m_preview.warnings << tr("The table has no key, so missed rows cannot be told from loaded ones.");
}

void PreviewRows::judgeRows(std::unique_ptr<RowStream> pending, const std::function<bool(const Row&)>& isWanted)
{
    const TargetTable& target = m_plan.target;
    const auto rows = withHashes(m_table, std::move(pending), m_table.selected);
    const LargeValueDigest largeValues = m_plan.largeValues();
    if (!target.comparable()) {
        for (Row row; rows->next(row);) {
            largeValues.replaceByDigests(row);
            add(row, std::nullopt);
        }
        return;
    }

    const Dialect& sql = *target.sql;
    const QString version = m_table.version ? target.asLoaded({*m_table.version}).front().name : QString();
    const bool hasVersion = hasExactly(target.found.columns, version);
    ValueConverter keyConverter = m_table.keyConverterFor(sql);
    const DifferingColumns differing(sql, target.loaded, "k", "t", target.found.columns);
    TwinLookup lookup(m_project.warehouse, *m_warehouse,
                      inTarget(m_plan, target.loaded,
                               (hasVersion ? sql.column("t", version) : "NULL") + ", " + differing.selectList()));
    forEachBatch(*rows, lookup.batchSize(), [&](std::span<Row> batch) {
        if (isWanted)
            batch = batch.first(std::size_t(std::partition(batch.begin(), batch.end(), isWanted) - batch.begin()));
        for (Row& row : batch)
            largeValues.replaceByDigests(row);
        const auto found = lookup.find(batch);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            if (m_keys && !found[i] && !isWanted && m_pending->has(batch[i], PendingChanges::Wanted)) {
                Row key = m_table.keyOf(batch[i]);
                keyConverter.convert(key);
                m_keys->expect(key);
            }
            add(batch[i], found[i]);
        }
    });
}

void PreviewRows::add(Row& row, const std::optional<Row>& inWarehouse)
{
    const std::size_t width = m_table.selected.size();
    const bool wanted = m_pending->has(row, PendingChanges::Wanted);
    if (!wanted && !(inWarehouse && m_plan.deleteSearch == DeleteSearch::Noted))
        return;

    DeltaReading delta;
    if (m_table.definition.hasWindow())
        delta = wanted ? m_audit.note(row) : m_table.scale.read(m_table.deltaCell(row));
    const Position position = delta.known() ? delta.position : 0;
    RowFacts facts = m_pending->factsOf(row, delta);
    facts.replacesOnly = m_plan.reloadsAppend;
    row.resize(width);
    showStandIns(row);

    if (!wanted) {
        facts.match = Match::Left;
    } else if (!m_plan.isTargetReadable() || m_table.key.empty()) {
        // With nothing to compare with, take earlier runs at their word.
        const auto refresh = m_plan.window.inputs.refresh;
        const bool behind = refresh && facts.dated && position <= *refresh;
        const bool unseen = m_pending->isCaptured() && m_plan.capture.skipsLoadedRows
                            && m_plan.window.place(position) == Window::Place::Overlap;
        facts.match = facts.isSkipped || (behind && !unseen) ? Match::Same : Match::Absent;
    } else if (!inWarehouse) {
        facts.match = Match::Absent;
        facts.absence = m_plan.absenceOf(delta);
    } else if (!DifferingColumns::in(std::span(*inWarehouse).subspan(1)).empty()) {
        facts.match = Match::Different;
        row.insert(row.end(), inWarehouse->begin(), inWarehouse->end());
    }

    const Verdict verdict = verdictOf(facts, position, m_plan.window);
    const bool isRead = verdict != Verdict::Missed && verdict != Verdict::Outside;
    if (!m_nullKey && m_table.definition.isMerge() && isRead)
        m_nullKey = errorOf([&] { checkKeyNotNull(m_table, row); });
    const RowStore::Handle handle = m_preview.store->append(row);
    m_preview.add({position, handle.offset, handle.size, facts});
}

void PreviewRows::compareKeys(KeyComparison& keys)
{
    keys.compare();
    if (const auto& range = keys.rangeOfMissing())
        judgeRows(m_pending->readRows(m_table.inRange("b", *range)),
                  [&](const Row& row) { return m_pending->has(row, PendingChanges::Wanted) && keys.isMissing(row); });
    if (keys.goneKeys().size() == 0)
        return;
    if (m_plan.awaitsDeleteChoice)
        m_preview.warnings << undecidedDeletesText(keys.goneKeys().size()).text();
    else
        addGone(*keys.goneKeys().read());
}

/// Adds the warehouse's live rows that have these keys.
void PreviewRows::addGone(RowStream& keys)
{
    const QString results = m_plan.target.selectList(m_table.selected, LargeValues::AsDigests);
    forEachLiveRow(m_plan, *m_warehouse, keys, results, [this](Row& row) {
        showStandIns(row);
        m_table.hideClearValues(row);
        const RowStore::Handle handle = m_preview.store->append(row);
        m_preview.add({0, handle.offset, handle.size, {.match = Match::Gone, .dated = false}});
    });
}

void PreviewRows::predictFailures()
{
    std::optional<Error> failure = m_plan.fault() ? m_plan.fault() : m_nullKey;
    if (!failure && m_table.definition.isMerge() && m_plan.isTargetReadable())
        failure = errorOf([&] { checkKeysUnique(m_table, m_source, m_plan.window.range); });
    if (!failure && m_plan.target.found.exists && m_plan.isTargetReadable()) {
        const VerdictCounts counts = m_preview.counts(m_plan.window);
        // After a change of columns, the preview cannot tell the rows that the source has changed.
        const Review review = m_plan.expectsManyChanges
                                  ? Review()
                                  : m_plan.review(m_project, 0, m_plan.instant ? *m_plan.instant : m_source.clock());
        failure = m_plan.changeGuard(*m_warehouse, {}, review)
                      .objectionTo({.updated = counts[Verdict::Changed], .deleted = counts[Verdict::Deleted]});
    }
    if (failure)
        m_preview.warnings << tr("The next run will fail. %1").arg(failure->text());
}

} // namespace dd
