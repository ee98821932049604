#include "models/verify/Trace.h"

#include "models/compare/KeyText.h"
#include "models/compare/RowComparison.h"
#include "models/core/Result.h"
#include "models/db/Batches.h"
#include "models/diff/Differences.h"
#include "models/diff/Snapshots.h"
#include "models/diff/TargetLookup.h"
#include "models/project/OwnColumns.h"
#include "models/state/RunHistory.h"
#include "models/verify/RowVersions.h"
#include "models/verify/SingleRowLoad.h"
#include "models/verify/Story.h"
#include "models/window/Stamp.h"

namespace dd {
namespace {

/// Gathers what each database knows of the rows that a search finds.
class Tracer
{
public:
    Tracer(const Project& project, const Snapshots& snapshots, const TableStory& story)
        : m_project(project), m_snapshots(snapshots), m_plan(snapshots.plan()), m_table(m_plan.source),
          m_target(m_plan.target), m_story(story), m_pending(snapshots.pending())
    {
    }

    std::vector<TracedRow> trace(const RowSearch& search)
    {
        std::vector<Row> inTarget = searchTarget(search);
        const RowHasher hasher = m_snapshots.plan().hasher(m_table.loaded);
        const auto identity = [&](const Row& row) {
            return m_table.key.empty() ? hasher.ofRow(row) : hasher.ofPart(row, m_table.keyIndexes());
        };

        std::vector<TracedRow> rows;
        for (const Row& row : searchSource(search)) {
            const Row converted = convert(row);
            const auto twin = std::ranges::find(inTarget, identity(converted), identity);
            std::optional<Row> loaded = twin == inTarget.end() ? std::nullopt : std::optional(*twin);
            if (loaded)
                inTarget.erase(twin);
            else if (!m_table.key.empty() || !search.fits(m_target.found.columns))
                loaded = firstOf(searchTarget(identifying(converted)));
            rows.push_back(assemble(row, loaded));
        }
        // The source may have them under other values by now.
        for (const Row& loaded : inTarget)
            rows.push_back(assemble(
                m_table.key.empty() ? std::nullopt : firstOf(searchSource(RowSearch::byKey(m_table, loaded))), loaded));
        if (rows.empty())
            rows.push_back(traceVanished(search));
        return rows;
    }

private:
    static std::optional<Row> firstOf(const std::vector<Row>& rows)
    {
        return rows.empty() ? std::nullopt : std::optional(rows.front());
    }

    /// A row that the warehouse cannot hold is sought as it is.
    Row convert(Row row) const
    {
        errorOf([&] { m_snapshots.converter().convert(row); });
        return row;
    }

    RowSearch inWarehouse(const RowSearch& search) const { return {m_target.asLoaded(search.columns), search.values}; }

    RowSearch identifying(const Row& row) const
    {
        return m_table.key.empty() ? RowSearch{m_table.loaded, row} : RowSearch::byKey(m_table, row);
    }

    /// The `selected` columns, and then whether the filter accepts the row.
    std::vector<Row> searchSource(const RowSearch& search) const
    {
        SourceTable wider = m_table;
        for (const Column& column : search.columns) {
            if (!findColumn(wider.selected, column.name))
                wider.selected.push_back(column);
        }
        std::vector<Row> found = search.inSource(m_snapshots.source(), m_table,
                                                 sourceList(m_table) + ", " + wider.isWanted("t"), wider.marked("t"));
        for (Row& row : found)
            m_snapshots.plan().largeValues().replaceByDigests(row);
        return found;
    }

    /// The `selected` columns, ETL_PROC_WID and DELETE_FLG.
    std::vector<Row> searchTarget(const RowSearch& search) const
    {
        if (!m_target.found.exists || !search.fits(m_target.found.columns))
            return {};
        return inWarehouse(search).in(m_snapshots.warehouse(),
                                      m_snapshots.targetList(m_table.selected) + ", t."
                                          + m_target.ownColumns().join(", t."),
                                      m_target.asSource() + " t", m_target.isOurs("t"));
    }

    std::vector<CapturedRow> searchCaptureTables(const RowSearch& search) const
    {
        std::vector<CapturedRow> entries;
        SourceConnection& source = m_snapshots.source();
        const Dialect& sql = *m_table.sql;
        for (const CaptureTable& table : m_plan.captureMethod().tablesOf(m_table)) {
            const auto info = source.find(table.place);
            if (!info || !search.fits(info->columns))
                continue;
            const QString list = sql.readableList(info->columns, "t");
            if (const auto entry = firstOf(search.in(source, list, sql.table(table.place) + " t")))
                entries.push_back({table.code, table.title, table.notesDeletes, {namesOf(info->columns), *entry}});
        }
        return entries;
    }

    /// For a row of the target.
    bool isDeletedInLog(const Row& row) const
    {
        if (!m_plan.window.inputs.followsLog)
            return false;
        RowHasher hasher = m_plan.hasher(m_table.key);
        ValueConverter converter = m_table.keyConverterFor(*m_target.sql);
        const quint64 sought = hasher.ofRow(m_table.keyOf(row));
        bool isFound = false;
        forEachRow(m_pending.readDeletedKeys(), [&](Row& key) {
            converter.convert(key);
            isFound = isFound || hasher.ofRow(key) == sought;
        });
        return isFound;
    }

    TracedRow assemble(const std::optional<Row>& source, const std::optional<Row>& loaded) const
    {
        const Row& known = source ? *source : loaded.value();
        const std::size_t width = m_table.selected.size();
        TracedRow traced{.key = nameOfRow(m_table, known),
                         .captured = searchCaptureTables(RowSearch::byKey(m_table, known))};
        RowSighting sighting{.name = m_table.key.empty() ? traced.key.join(", ")
                                                         : keyText(m_table.key, m_table.keyOf(known)).text(),
                             .delta = m_table.scale.read(m_table.deltaCell(known)),
                             .wanted = source && source->back().integer() != 0};
        if (const WatchedStamp* watched = m_table.movedBy(known))
            sighting.movedBy = watched->watch.stampText();
        if (source)
            traced.source = {namesOf(m_table.selected), Row(source->begin(), source->end() - 1)};
        if (loaded) {
            traced.warehouse = {namesOf(m_table.loaded) << runColumn,
                                Row(loaded->begin(), loaded->begin() + std::ssize(m_table.loaded))};
            traced.warehouse->values.insert(traced.warehouse->values.end(), loaded->begin() + qsizetype(width),
                                            loaded->end());
            if (m_target.found.hasFlag)
                traced.warehouse->columns << deletedColumn;
            sighting.writtenBy = loaded->at(width).integer();
            sighting.isLive = !m_target.found.hasFlag || loaded->back().text() == "N";
        }
        if (source && sighting.isLive && sighting.wanted)
            traced.differsIn = differingColumns(*source, loaded.value());
        sighting.isNoted = traced.isNotedAsDeleted() || (!source && isDeletedInLog(known));
        if (source && m_pending.isCaptured()) {
            Row bound;
            const QString condition = RowSearch::byKey(m_table, *source).condition(*m_table.sql, "b", bound);
            if (Row pending; m_pending.readRows(condition, bound)->next(pending)) {
                sighting.isSkipped = m_pending.has(pending, PendingChanges::Skipped);
                sighting.isNoted = m_pending.has(pending, PendingChanges::InDeletes);
            }
        }
        traced.versions = readRowVersions(m_project, m_snapshots,
                                          inWarehouse(RowSearch::byKey(m_table, loaded ? *loaded : convert(known))));
        traced.canBeLoaded = sighting.wanted && (!sighting.isLive || !traced.differsIn.isEmpty())
                             && !obstacleToLoadingOneRow(m_plan)
                             && m_plan.precautionaryReload(m_snapshots.warehouse()).isEmpty();
        m_story.tell(m_plan, sighting, traced);
        return traced;
    }

    QStringList differingColumns(const Row& source, const Row& loaded) const
    {
        std::optional<Row> answer;
        const auto error = m_target.append ? std::nullopt : errorOf([&] {
            const DifferingColumns differing(*m_target.sql, m_target.loaded, "k", "t", m_target.found.columns);
            BatchLookup lookup(m_snapshots.warehouse(), inTarget(m_plan, m_target.loaded, differing.selectList()));
            answer = lookup.find({&source, 1}).front().value_or(Row());
        });
        if (error && error->side != Side::None)
            throw Error(*error);
        // The warehouse cannot be asked about an append's row, nor about a value that it cannot hold.
        return namesAt(m_table.loaded,
                       answer ? DifferingColumns::in(*answer)
                              : m_snapshots.plan().hasher(m_table.loaded).differing(convert(source), loaded));
    }

    /// Neither table has such a row, but a capture table or the change log may remember it.
    TracedRow traceVanished(const RowSearch& search) const
    {
        TracedRow traced{.captured = searchCaptureTables(search)};
        QStringList terms;
        for (std::size_t i = 0; i < search.columns.size(); ++i)
            terms << search.columns[i].name + " = " + search.values[i].optionalText().value_or("NULL");
        RowSighting sighting{.name = terms.join(", ")};
        if (m_plan.checkpoint && m_plan.checkpoint->target.changeLog == ChangeLogState::Current
            && search.fits(m_target.found.columns) && m_snapshots.warehouse().find(m_target.logPlace)) {
            const auto last =
                inWarehouse(search).in(m_snapshots.warehouse(), QString("MAX(t.%1)").arg(runColumn),
                                       m_target.sql->table(m_target.logPlace) + " t", m_target.isOurs("t"));
            sighting.writtenBy = last.at(0).at(0).integer();
        }
        if (namesOf(search.columns) == namesOf(m_table.key))
            traced.versions = readRowVersions(m_project, m_snapshots, inWarehouse(search));
        m_story.tell(m_plan, sighting, traced);
        return traced;
    }

    const Project& m_project;
    const Snapshots& m_snapshots;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    const TargetTable& m_target;
    const TableStory& m_story;
    const PendingChanges& m_pending;
};

} // namespace

QString RowVersion::note() const
{
    if (isDeleted)
        return tr("Deleted");
    if (isFirst)
        return tr("First on record");
    return changes.empty() ? tr("Loaded again") : QString();
}

const Value* NamedRow::find(const QString& column) const
{
    auto found = std::ranges::find(columns, column);
    if (found == columns.end())
        found = std::ranges::find_if(columns, [&](const QString& name) { return sameName(name, column); });
    return found == columns.end() ? nullptr : &values.at(found - columns.begin());
}

std::vector<std::pair<QString, const NamedRow*>> TracedRow::places() const
{
    std::vector<std::pair<QString, const NamedRow*>> all;
    if (source)
        all.emplace_back(tr("Source"), &*source);
    for (const CapturedRow& each : captured)
        all.emplace_back(each.title, &each.row);
    if (warehouse)
        all.emplace_back(tr("Warehouse"), &*warehouse);
    return all;
}

QStringList TracedRow::columns() const
{
    QStringList all;
    for (const auto& place : places())
        all += place.second->columns;
    all.removeDuplicates();
    return all;
}

Trace Trace::find(const Project& project, const QString& table, const std::vector<TraceTerm>& terms,
                  const QString& asOf, const Cancellation& cancellation)
{
    const TableDefinition& definition = project.table(table);
    return forTable(definition.name, [&] {
        const Databases databases = Databases::forReading(project, definition.source, cancellation);
        const SourceTable resolved = resolveForSearch(project, definition, *databases.source, databases.repository());
        const RowSearch search = RowSearch::of(resolved, terms);
        const TableStory story(databases.warehouse.get(), project, definition);
        const Clock clock = asOf.isEmpty() ? Clock() : clockAt(asOf, databases.source->zone());

        Trace trace{definition.name};
        std::optional<Snapshots> snapshots;
        if (const auto fault =
                errorOf([&] { snapshots.emplace(project, definition, databases, PlanOptions{.asOf = clock}); })) {
            if (fault->side != Side::None)
                throw Error(*fault);
            const auto found = search.inSource(*databases.source, resolved, sourceList(resolved), resolved.all("t"));
            if (found.empty())
                throw Error(*fault);
            for (const Row& row : found)
                trace.rows.push_back(
                    {.key = nameOfRow(resolved, row),
                     .fate = Fate::TableFailed,
                     .story = tr("The source has this row, but %1 cannot run. %2").arg(definition.name, fault->text()),
                     .source = NamedRow{namesOf(resolved.selected), row}});
        } else {
            trace.rows = Tracer(project, snapshots.value(), story).trace(search);
        }
        for (TracedRow& row : trace.rows) {
            if (row.warehouse)
                resolved.hideClearValues(row.warehouse->values);
            for (std::optional<NamedRow>* place : {&row.source, &row.warehouse}) {
                if (*place)
                    showStandIns((*place)->values);
            }
        }
        trace.hasMore = std::ssize(trace.rows) > mostRows;
        trace.rows.resize(std::min<std::size_t>(trace.rows.size(), mostRows));
        return trace;
    });
}

} // namespace dd
