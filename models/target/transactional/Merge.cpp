#include "models/target/transactional/Merge.h"

#include "models/compare/RowComparison.h"
#include "models/db/SqlTemplate.h"
#include "models/project/OwnColumns.h"
#include "models/target/ChangedColumns.h"
#include "models/target/transactional/DroppedColumns.h"

namespace dd {
namespace {

QString keyIn(Load& load, Staging::Part part)
{
    return load.target.amongOurs(
        QString("(%1) IN (SELECT %1 FROM %2)").arg(load.sql.list(load.target.key), load.staging.quoted(part)));
}

/// So that a few changes cost the same in a target of any size.
void joinByLookup(Load& load, bool always)
{
    constexpr qint64 fewRows = 100'000;
    if (const QString statement = load.sql.joinByLookup(always);
        !statement.isEmpty() && (!load.changes.isComplete || load.changes.isNarrowed) && load.changes.rows <= fewRows)
        load.warehouse.post(statement);
}

/// Rows loaded under another key, or appended, may have no unique value in this one. The full load brings them back.
void removeUnkeyedRows(Load& load)
{
    const QString target = load.target.quoted();
    const QString key = load.sql.list(load.target.key);
    const QString unkeyed = load.target.amongOurs(
        QString("(%1) IN (SELECT %1 FROM (SELECT %1 FROM %2 WHERE %4 GROUP BY %1 HAVING COUNT(*) > 1) repeated) OR %3")
            .arg(key, target, anyNull(load.sql, load.target.key), load.target.isOurs({})));
    load.log.noteOld(unkeyed);
    load.remove(unkeyed);
}

/// Removes what only an edit in the warehouse can have put there: rows without a key, and all the copies of a staged
/// key that is there several times. The staged row then takes their place. Returns whether there were any.
bool removeStrayRows(Load& load)
{
    const QString target = load.target.quoted();
    qint64 removed = load.remove(load.target.amongOurs(anyNull(load.sql, load.target.key)));
    if (load.target.mayRepeatKeys() && load.changes.rows > 0) {
        const QString key = load.sql.list(load.target.key);
        const QString repeated =
            QString("SELECT %1 FROM %2 t JOIN %3 s ON %4 WHERE %5 GROUP BY %1 HAVING COUNT(*) > 1")
                .arg(load.sql.list(load.target.key, "t"), target, load.staging.quoted(Staging::Part::Rows),
                     sameKey(load.sql, load.target.key, "t", "s"), load.target.isOurs("t"));
        removed +=
            load.remove(load.target.amongOurs(QString("(%1) IN (SELECT %1 FROM (%2) repeated)").arg(key, repeated)));
    }
    return removed > 0;
}

void findDeleted(Load& load)
{
    if (load.changes.deletes == DeleteInput::DeletedKeys)
        return;
    const QString survivors = load.staging.quoted(Staging::Part::Rows);
    if (load.changes.isNarrowed) {
        const QString suspects = load.staging.quoted(Staging::Part::DeletedKeys);
        load.warehouse.execute(QString("DELETE FROM %1 WHERE EXISTS (SELECT 1 FROM %2 s WHERE %3)")
                                   .arg(suspects, survivors, sameKey(load.sql, load.target.key, "s", suspects)));
        return;
    }
    load.warehouse.execute(fillSql("INSERT INTO {deletedKeys} SELECT {key} FROM {target} t WHERE {isLive} "
                                   "AND NOT EXISTS (SELECT 1 FROM {survivors} s WHERE {match})",
                                   {{"deletedKeys", load.staging.quoted(Staging::Part::DeletedKeys)},
                                    {"key", load.sql.list(load.target.key, "t")},
                                    {"target", load.target.quoted()},
                                    {"isLive", load.target.isLive("t")},
                                    {"survivors", survivors},
                                    {"match", sameKey(load.sql, load.target.key, "s", "t")}}));
}

void applyDeletes(Load& load)
{
    const QString target = load.target.quoted();
    const QString gone = keyIn(load, Staging::Part::DeletedKeys) + " AND " + load.target.isLive(target);
    load.counts.deleted = load.count(target + " WHERE " + gone);
    if (load.counts.deleted == 0)
        return;
    load.request.changeGuard.checkDeletes(load.counts.deleted, load.held);
    load.log.noteOld(gone);
    load.kept.keep(KeptTable::Kind::Deleted, gone);
    load.noteOverwrites(gone);
    if (load.target.flagsDeletes)
        load.warehouse.execute(
            load.sql.updateKeyed(load.target.place, load.target.key, load.staging.place(Staging::Part::DeletedKeys),
                                 sameKey(load.sql, load.target.key, "t", "s") + " AND " + load.target.isLive("t"),
                                 {{load.sql.ownName(deletedColumn), "'Y'"},
                                  {load.sql.ownName(runColumn), QString::number(load.request.run)}}));
    else
        load.warehouse.execute(load.sql.deleteKeyed(load.target.place, load.target.key,
                                                    load.staging.place(Staging::Part::DeletedKeys),
                                                    load.target.isLive(target)));
}

/// A FROM item in which the target has the source's values, once its schema has changed.
QString targetAsSource(const Load& load)
{
    TargetTable settled = load.target;
    settled.found.rules = load.target.rules;
    settled.found.columns = load.target.stored;
    return settled.asSource();
}

/// A FROM item that joins the staged rows `s` to the live rows `t` that they would overwrite.
QString stagedPairs(const Load& load)
{
    return QString("%1 s JOIN %2 t ON %3 AND %4")
        .arg(load.staging.quoted(Staging::Part::Rows), targetAsSource(load),
             sameKey(load.sql, load.target.key, "t", "s"), load.target.isLive("t"));
}

/// Returns how many there were.
qint64 unstageUnchangedRows(Load& load)
{
    const QString staged = load.staging.quoted(Staging::Part::Rows);
    return load.warehouse.execute(
        fillSql("DELETE FROM {staged} WHERE EXISTS (SELECT 1 FROM {target} t WHERE {match} AND {isLive} AND {isSame})",
                {{"staged", staged},
                 {"target", targetAsSource(load)},
                 {"match", sameKey(load.sql, load.target.key, "t", staged)},
                 {"isLive", load.target.isLive("t")},
                 {"isSame", sameValues(load.sql, load.target.loaded, "t", staged)}}));
}

KeptChanges::Incoming incomingRows(const Load& load, const QString& from)
{
    return {.from = from, .isLate = QString("s.%1 IS NOT NULL").arg(load.staging.latenessColumn()), .areStaged = true};
}

/// Leaves the rows that change something in staging, counts them, and keeps the rows that they are about to overwrite.
void examineStaged(Load& load)
{
    LoadCounts& counts = load.counts;
    const QString staged = load.staging.quoted(Staging::Part::Rows);
    counts.unchanged = unstageUnchangedRows(load);
    const qint64 rows = load.changes.rows - counts.unchanged;
    if (rows == 0)
        return;
    if (load.kept.keepOverwritten(incomingRows(load, staged)) == rows && load.request.isFirstOfRun
        && load.kept.countFromEntries(rows, counts, load.columns))
        return;
    counts.updated = load.count(
        QString("%1 s WHERE EXISTS (SELECT 1 FROM %2 t WHERE %3 AND %4)")
            .arg(staged, targetAsSource(load), sameKey(load.sql, load.target.key, "t", "s"), load.target.isLive("t")));
    counts.inserted = rows - counts.updated;
    counts.late = load.count(QString("%1 WHERE %2 IS NOT NULL").arg(staged, load.staging.latenessColumn()));
    if (load.kept.isOn() && counts.updated > 0)
        countColumnChanges(load.warehouse, stagedPairs(load), load.target.loaded, load.columns);
}

void upsert(Load& load)
{
    std::vector<WarehouseDialect::Assignment> assignments = load.stagedValues();
    if (load.target.found.hasFlag)
        assignments.push_back({load.sql.ownName(deletedColumn), "'N'"});
    // Equal keys of the other families can still be written differently, as 1.0 and 1.00 are.
    for (const Column& column : load.target.key) {
        if (column.type.family == ColumnType::Family::Integer || column.type.family == ColumnType::Family::Text)
            std::erase_if(assignments, [&](const auto& each) { return each.column == column.name; });
    }
    const QString match = load.target.amongOurs(sameKey(load.sql, load.target.key, "t", "s"), "t");
    load.log.noteOld(keyIn(load, Staging::Part::Rows));
    if (load.counts.updated > 0 || load.target.found.hasFlag)
        load.noteOverwrites(keyIn(load, Staging::Part::Rows));
    clearDroppedColumns(load);
    const qint64 found = load.warehouse.execute(load.sql.updateKeyed(
        load.target.place, load.target.key, load.staging.place(Staging::Part::Rows), match, assignments));
    if (found < load.counts.updated + load.counts.inserted)
        load.insertStaged(
            QString("LEFT JOIN %1 t ON %2 WHERE t.%3 IS NULL").arg(load.target.quoted(), match, runColumn));
    load.log.noteNew(keyIn(load, Staging::Part::Rows));
}

} // namespace

void mergeStaged(Load& load)
{
    if (!load.before.found.exists) {
        load.insertStaged();
        load.indexKey(); // Building an index is quicker than growing one.
        load.counts.inserted = load.changes.rows;
        load.log.noteNew("1 = 1");
        return;
    }
    if (!load.before.found.keyIndexed)
        removeUnkeyedRows(load);
    load.indexKey();
    if (load.target.found.hasFlag && !load.target.flagsDeletes)
        load.remove(load.target.amongOurs(QString(deletedColumn) + " = 'Y'"));
    const bool mayFindStrays = load.changes.isRepair || (load.changes.isComplete && !load.changes.isTargetEqual);
    const bool hadStrays = mayFindStrays && removeStrayRows(load);
    if (load.changes.deletes != DeleteInput::None)
        findDeleted(load);
    joinByLookup(load, true);
    if (load.changes.deletes != DeleteInput::None)
        applyDeletes(load);
    if (load.changes.rows > 0)
        examineStaged(load);
    load.request.changeGuard.check(countsForReview(load.warehouse, stagedPairs(load), load.target, load.counts),
                                   load.counts.deleted, load.held, [&](ColumnChangeCounts& columns) {
                                       return describeChanges(load.warehouse, stagedPairs(load),
                                                              load.target.steadyColumns, columns);
                                   });
    if (load.counts.unchanged < load.changes.rows)
        upsert(load);
    joinByLookup(load, false);
    if (load.changes.isRepair || hadStrays)
        load.log.reconcile(keyIn(load, Staging::Part::Rows) + " OR " + keyIn(load, Staging::Part::DeletedKeys));
}

void keepHeldRows(Load& load)
{
    constexpr qint64 mostRows = 1000;
    const WarehouseDialect& sql = load.sql;
    const TargetTable& target = load.target;
    const QString key = sql.list(target.key);
    const auto firstRowsOf = [&](const QString& from) {
        return '(' + sql.limited(QString("SELECT * FROM %1 ORDER BY %2").arg(from, key), mostRows) + ')';
    };
    if (load.changes.deletes != DeleteInput::None) {
        findDeleted(load);
        const QString gone = firstRowsOf(
            QString("%1 WHERE %2 AND %3")
                .arg(target.quoted(), keyIn(load, Staging::Part::DeletedKeys), target.isLive(target.quoted())));
        load.kept.keep(KeptTable::Kind::Deleted,
                       target.amongOurs(QString("(%1) IN (SELECT %1 FROM %2 gone)").arg(key, gone)));
    }
    unstageUnchangedRows(load);
    const QString staged = firstRowsOf(load.staging.quoted(Staging::Part::Rows));
    load.kept.keepOverwritten(incomingRows(load, staged));

    // What rules derive is not worked out for these rows, and is shown as it is now.
    std::vector<WarehouseDialect::Assignment> values = load.stagedValues();
    for (const Column& column : target.columns())
        values.push_back({column.name, sql.column("t", column.name)});
    load.kept.keepAfter(QString("%1 s LEFT JOIN %2 t ON %3")
                            .arg(staged, target.quoted(), target.amongOurs(sameKey(sql, target.key, "t", "s"), "t")),
                        values);
}

} // namespace dd
