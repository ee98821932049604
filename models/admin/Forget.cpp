#include "models/admin/Forget.h"

#include "models/admin/RowMentions.h"
#include "models/admin/StoredRow.h"
#include "models/core/Result.h"
#include "models/project/PrivateColumns.h"
#include "models/source/CaptureMethod.h"
#include "models/source/Relation.h"
#include "models/state/LoadRecord.h"
#include "models/target/KeptTable.h"

namespace dd {
namespace {

void refuseIfInSource(SourceConnection& source, const SourceTable& table, const std::vector<TraceTerm>& terms)
{
    if (!RowSearch::of(table, terms).inSource(source, table, sourceList(table), table.all("t")).empty())
        throw Error::failed(tr("The source still has this row, so a run could load it again. Nothing was erased."),
                            tr("Delete it in the source first."));
}

/// Stands in for a table that the source has dropped.
SourceTable asLastLoaded(const Project& project, const ValueHolder& holder)
{
    const Checkpoint last = holder.checkpoint.value_or(Checkpoint());
    SourceTable table;
    table.info.columns = table.loaded = last.target.columns;
    table.privacy.record = last.privacy();
    if (!last.settings.hashed.isEmpty())
        table.hasher = ValueHasher::of(project);
    return table;
}

class RowEraser
{
public:
    RowEraser(Eraser& eraser, const StoredRow& row, const RowMentions& mentions, const SourceTable& table,
              SourceConnection& source)
        : m_eraser(eraser), m_warehouse(*eraser.warehouse()), m_row(row), m_holder(row.holder()), m_mentions(mentions),
          m_table(table), m_source(source)
    {
    }

    void erase(const ValuePlace& place)
    {
        const auto isItsFinding = [this](const WrongRow& finding) { return m_mentions.isNamedBy(finding.key); };
        switch (place.kind) {
        case ValuePlace::Kind::WorkTables:
            return m_eraser.dropWorkTables(m_holder);
        case ValuePlace::Kind::Log:
            return m_eraser.scrubLog(place, m_mentions.scrubbing());
        case ValuePlace::Kind::RunRecords:
            return m_eraser.scrubRunRecords(m_holder, place, m_mentions.scrubbing());
        case ValuePlace::Kind::Findings:
            return m_eraser.result.add(
                place.kind, place.name(),
                Repository(&m_warehouse).eraseFindings(m_holder.table.checkpointKey(), isItsFinding));
        case ValuePlace::Kind::Rows:
            if (const auto table = m_warehouse.find(place.table))
                m_eraser.result.add(place.kind, table->name, m_row.deleteFrom(*table));
            return;
        case ValuePlace::Kind::KeptChanges:
            return eraseKeptChanges(place);
        case ValuePlace::Kind::Checkpoint:
            return updateCheckpoint(place);
        case ValuePlace::Kind::QueuedKeys:
            return m_eraser.dropQueuedKeys(m_holder);
        case ValuePlace::Kind::CaptureTables:
            return eraseFromCaptureTables(place);
        }
    }

private:
    /// The runs' records follow, since an undo takes a missing entry for damage.
    void eraseKeptChanges(const ValuePlace& place) const
    {
        const auto table = m_warehouse.find(place.table);
        if (!table)
            return;
        const LoadRecords records(m_warehouse, m_holder.table.checkpointKey());
        for (const Row& run : m_row.countIn(*table, KeptTable::changedByColumn))
            records.noteErased(run[0].integer(), run[1].integer());
        m_eraser.result.add(place.kind, table->name, m_row.deleteFrom(*table));
    }

    void updateCheckpoint(const ValuePlace& place) const
    {
        Checkpoint checkpoint = m_holder.checkpoint.value();
        const auto endsAtIt = [this](const Slice& slice) { return m_mentions.isBoundary(slice.upTo); };
        if (std::ranges::any_of(checkpoint.proof.slices, endsAtIt)) {
            checkpoint.proof.joinSlices();
            m_eraser.result.add(place.kind, place.name(), 1);
        }
        checkpoint.target.hasRows =
            checkpoint.target.hasRows && m_row.leavesOtherRows(); // Else it would seem to have been emptied.
        Repository(&m_warehouse).store(m_holder.table.checkpointKey(), checkpoint);
    }

    /// After the target, since a noted delete is all that would otherwise delete the row there.
    void eraseFromCaptureTables(const ValuePlace& place) const
    {
        if (m_row.key().empty() || !m_table.sql)
            return;
        const RowSearch key = RowSearch::of(m_table, m_row.key());
        const CaptureMethod& method = captureMethodOf(m_table.definition);
        const auto error = errorOf([&] {
            for (const CaptureTable& table : method.tablesOf(m_table)) {
                const auto info = m_source.find(table.place);
                if (!info || !key.fits(info->columns))
                    continue;
                Row bound;
                const QString condition = key.condition(*m_table.sql, {}, bound);
                m_eraser.result.add(
                    place.kind, info->name,
                    m_source.execute("DELETE FROM " + m_table.sql->table(table.place) + " WHERE " + condition, bound));
            }
        });
        if (error)
            m_eraser.result.warnings << method.textOf(CaptureRemark::KeyMayRemain).arg(error->text());
    }

    Eraser& m_eraser;
    WarehouseConnection& m_warehouse;
    const StoredRow& m_row;
    const ValueHolder& m_holder;
    const RowMentions& m_mentions;
    const SourceTable& m_table;
    SourceConnection& m_source;
};

QStringList placesOutOfReach(const Project& project, const TableDefinition& table)
{
    QStringList places{tr("backups and the servers' own logs"), tr("exports, and logs written with --log")};
    if (table.hasExternalLoader())
        places << tr("what the external loader has written");
    if (!project.plans.empty())
        places << tr("what a plan's steps have derived");
    if (table.deltaKind == DeltaKind::Pointer)
        places << tr("a refresh value that is this row's counter");
    for (const QString& other : otherReadersOf(project, table))
        places << tr("the table %1, which reads the same source table (forget the row there too)").arg(other);
    return places;
}

} // namespace

Forgetting Forgetting::run(const Project& project, const QString& table, const std::vector<TraceTerm>& terms,
                           const Cancellation& cancellation)
{
    const TableDefinition& definition = project.table(table);
    return forTable(definition.name, [&] {
        Eraser eraser(project, table, cancellation);
        const auto source = project.openSource(
            project.sourceOf(definition),
            captureMethodOf(definition).keepsStateInSource() ? Access::Write : Access::Read, cancellation);
        const bool isDropped = eraser.warehouse() && !describeRelation(*source, definition);
        const SourceTable resolved =
            isDropped ? asLastLoaded(project, eraser.holders().front())
                      : resolveForSearch(project, definition, *source, Repository(eraser.warehouse()));
        if (!isDropped)
            refuseIfInSource(*source, resolved, terms);

        std::vector<StoredRow> rows;
        RowMentions mentions;
        for (const ValueHolder& holder : eraser.holders()) {
            if (holder.isFormer && !holder.checkpoint.value().isLoadOf(project.id, definition))
                continue;
            const StoredRow& row = rows.emplace_back(project, holder, resolved, terms, *eraser.warehouse());
            if (!row.key().empty() && !isDropped)
                refuseIfInSource(*source, resolved, row.key());
            row.addTo(mentions);
        }
        const bool wasFound = std::ranges::any_of(rows, &StoredRow::isFound);
        for (const StoredRow& row : rows) {
            RowEraser rowEraser(eraser, row, mentions, resolved, *source);
            eraser.eraseFrom(row.holder(), [&](const ValuePlace& place) { rowEraser.erase(place); });
        }
        Forgetting forgetting{eraser.finish(), placesOutOfReach(project, definition), wasFound};
        for (const TraceTerm& term : terms) {
            if (!wasFound && resolved.privacy.hashes(term.column) && !hasName(definition.key, term.column))
                forgetting.outOfReach.prepend(
                    tr("rows in which a purge has emptied %1, unless you name them by their key").arg(term.column));
        }
        std::erase_if(forgetting.items, [](const Item& item) { return item.count == 0; });
        return forgetting;
    });
}

QString Forgetting::text() const
{
    QStringList places;
    for (const Item& item : items) {
        const bool isLog = item.kind == ValuePlace::Kind::Log;
        places
            << tr("%1 in %2").arg(isLog ? counted(item.count, "%1 line", "%1 lines") : rowsText(item.count), item.name);
    }
    QStringList sentences;
    if (!wasFound)
        sentences << tr("The warehouse has no row with these values. If you expected one, check them.");
    if (!places.isEmpty())
        sentences << tr("Erased: %1.").arg(places.join(", "));
    sentences << tr("DeltaDesk cannot reach: %1.").arg(outOfReach.join("; "));
    return sentences.join(' ');
}

} // namespace dd
