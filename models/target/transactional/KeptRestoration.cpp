#include "models/target/transactional/KeptRestoration.h"

#include "models/compare/RowComparison.h"
#include "models/target/ChangedColumns.h"
#include "models/target/transactional/ChangeLog.h"
#include "models/target/transactional/KeptChanges.h"
#include "models/target/transactional/Versions.h"
#include "models/window/Stamp.h"

namespace dd {

namespace {

/// The target as its last load left it, whatever the table's settings are by now.
TargetTable asLastLoaded(const Dialect& sql, const Project& project, TableDefinition table,
                         const Checkpoint& checkpoint)
{
    const TargetState& state = checkpoint.target;
    const bool keepsChanges = table.keepPeriod(project.settings).isOn();
    std::tie(table.load, table.rules, table.history) =
        std::tie(checkpoint.settings.load, state.rules, checkpoint.settings.history);
    table.changeLog = state.changeLog == ChangeLogState::Current;
    Columns key;
    for (const QString& name : checkpoint.settings.key) {
        if (const Column* column = findColumn(state.columns, name))
            key.push_back(*column);
    }
    TargetTable target{TargetLayout::of(sql, table, key, state.columns, project.preferences.indexSpace)};
    target.stored = target.found.columns = state.columns;
    target.found.rules = state.rules;
    target.keepsChanges = keepsChanges && KeptTable::fits(target);
    return target;
}

} // namespace

KeptRestoration::KeptRestoration(WarehouseConnection& warehouse, const RestorationRequest& request)
    : m_warehouse(warehouse), m_sql(warehouse.dialect()),
      m_target(asLastLoaded(m_sql, request.project, request.table, request.checkpoint)), m_first(request.first),
      m_kept(warehouse.find(KeptTable::placeOf(m_sql, m_target.place)))
{
    QStringList numbers;
    for (const qint64 run : request.runs)
        numbers << QString::number(run);
    m_runs = numbers.join(", ");
    if (const auto info = warehouse.find(m_target.place)) {
        m_target.place.name = info->place.name;
        m_inTarget = info->columns;
    }
    m_target.found.hasFlag = findColumn(m_inTarget, deletedColumn) && !findColumn(m_target.stored, deletedColumn);
    m_target.logsChanges = m_target.logsChanges && warehouse.find(m_target.logPlace);
    if (const auto history = m_target.history ? warehouse.find(m_target.historyPlace) : std::nullopt)
        std::tie(m_target.found.hasHistory, m_target.found.historyColumns) = std::tuple(true, history->columns);
    m_target.found.hasVersions = m_target.keepsVersions() && warehouse.find(m_target.versionsPlace);
    // The table may lag behind the target if these runs kept nothing in it.
    if (m_kept
        && !warehouse.firstRow(m_sql.limited(QString("SELECT 1 FROM %1 WHERE %2 IN (%3)")
                                                 .arg(m_sql.table(m_kept->place), KeptTable::changedByColumn, m_runs),
                                             1)))
        m_kept.reset();
}

bool KeptRestoration::hasExpectedColumns() const
{
    return std::ranges::all_of(m_target.columns(), [this](const Column& column) {
        const Column* inTarget = m_sql.columnMeantBy(column.name, m_inTarget);
        const Column* kept = m_kept ? m_sql.columnMeantBy(column.name, m_kept->columns) : inTarget;
        return inTarget && kept && inTarget->type.declared == kept->type.declared;
    });
}

QString KeptRestoration::isUndone() const
{
    return m_target.amongOurs(QString("%1 IN (%2)").arg(runColumn, m_runs));
}

QString KeptRestoration::earlierRows() const
{
    QString condition = QString("%1 IN (%3) AND %2 NOT IN (%3)").arg(KeptTable::changedByColumn, runColumn, m_runs);
    if (!m_target.append) // Only an edit in the warehouse can have left a row without its key.
        condition += " AND NOT (" + anyNull(m_sql, m_target.key) + ')';
    return m_sql.table(m_kept.value().place) + " WHERE " + m_target.amongOurs(condition);
}

bool KeptRestoration::hasAllEntries(qint64 expected) const
{
    if (!m_kept)
        return expected == 0;
    const QString ofRuns = m_target.amongOurs(QString("%1 IN (%2)").arg(KeptTable::changedByColumn, m_runs));
    if (m_warehouse.scalar(QString("SELECT COUNT(*) FROM %1 WHERE %2").arg(m_sql.table(m_kept->place), ofRuns))
            .integer()
        != expected)
        return false;
    return m_target.append
           || m_warehouse
                  .firstRows(QString("SELECT 1 FROM %1 GROUP BY %2 HAVING COUNT(*) > 1")
                                 .arg(earlierRows(), m_sql.list(m_target.key)),
                             1)
                  .empty();
}

qint64 KeptRestoration::rowsToRestore() const
{
    return m_kept ? m_warehouse.scalar("SELECT COUNT(*) FROM " + earlierRows()).integer() : 0;
}

qint64 KeptRestoration::rowsToRemove() const
{
    const QString count = QString("SELECT COUNT(*) FROM %1 WHERE %2").arg(m_target.quoted(), isUndone());
    const qint64 written = m_warehouse.scalar(count).integer();
    if (m_target.append || !m_kept)
        return written;
    return written
           - m_warehouse
                 .scalar(
                     QString("%1 AND (%2) IN (SELECT %2 FROM %3)").arg(count, m_sql.list(m_target.key), earlierRows()))
                 .integer();
}

void KeptRestoration::prepare()
{
    if (m_target.keepsChanges)
        KeptTable::align(m_warehouse, m_target);
    Columns columns;
    for (const Column& column : m_target.columns())
        columns.push_back(*m_sql.columnMeantBy(column.name, m_inTarget));
    columns.push_back({m_sql.ownName(runColumn), ColumnType::plain(ColumnType::Family::Integer)});
    columns.push_back({m_sql.ownName(KeptTable::wasDeletedColumn), ColumnType::plain(ColumnType::Family::Text, 1)});
    m_earlier.emplace(m_warehouse, "W_ETL_EARLIER", columns);
    if (m_kept)
        m_warehouse.execute(QString("INSERT INTO %1 (%2) SELECT %2 FROM %3")
                                .arg(m_earlier->quoted(), m_sql.list(columns), earlierRows()));
    if (m_target.append)
        return;
    m_earlier->index(namesOf(m_target.key));
    m_earlier->analyse(namesOf(m_target.key));
}

std::vector<WarehouseDialect::Assignment> KeptRestoration::earlierValues() const
{
    std::vector<WarehouseDialect::Assignment> values{{m_sql.ownName(runColumn), QString("s.") + runColumn}};
    for (const Column& column : m_target.columns())
        values.push_back({column.name, m_sql.column("s", column.name)});
    if (m_target.found.hasFlag)
        values.push_back({m_sql.ownName(deletedColumn), QString("s.") + KeptTable::wasDeletedColumn});
    return values;
}

qint64 KeptRestoration::insertEarlierRows(const QString& narrowing) const
{
    return m_warehouse.execute(
        m_sql.insertFrom(m_target.place, earlierValues(), m_earlier.value().quoted() + " s " + narrowing));
}

void KeptRestoration::restoreByKey(qint64 run, Result& result)
{
    const QString earlier = m_earlier.value().quoted();
    const QString match = m_target.amongOurs(sameKey(m_sql, m_target.key, "t", "s"), "t");
    const QString wasDeleted = QString("s.%1 = 'Y'").arg(KeptTable::wasDeletedColumn);
    const auto count = [&](const QString& from) {
        return m_warehouse.scalar("SELECT COUNT(*) FROM " + from).integer();
    };

    LoadCounts& counts = result.counts;
    const QString livePairs =
        QString("%1 s JOIN %2 t ON %3 AND %4").arg(earlier, m_target.quoted(), match, m_target.isLive("t"));
    counts.updated =
        countColumnChanges(m_warehouse, livePairs + " WHERE NOT " + wasDeleted, m_target.stored, result.columns);
    counts.deleted = count(livePairs + " WHERE " + wasDeleted);
    counts.inserted = count(earlier + " s WHERE NOT " + wasDeleted) - counts.updated;

    KeptChanges kept(m_warehouse, m_target, run, m_target.keepsChanges);
    kept.keepOverwritten({.from = earlier, .isDeleted = wasDeleted});
    kept.keepAfter(earlier + " s WHERE NOT " + wasDeleted, earlierValues());
    qint64 written = m_warehouse.execute(
        m_sql.updateKeyed(m_target.place, m_target.key, m_earlier->place(), match, earlierValues()));

    // What still bears one of the numbers was new.
    kept.keep(KeptTable::Kind::Deleted, isUndone());
    const qint64 removed = m_warehouse.execute(QString("DELETE FROM %1 WHERE %2").arg(m_target.quoted(), isUndone()));
    written +=
        insertEarlierRows(QString("LEFT JOIN %1 t ON %2 WHERE t.%3 IS NULL").arg(m_target.quoted(), match, runColumn));
    counts.deleted += removed;
    result.keptChanges = kept.entries();
    result.hasChanges = written + removed > 0;
}

void KeptRestoration::restoreAppended(qint64 run, Result& result)
{
    KeptChanges kept(m_warehouse, m_target, run, m_target.keepsChanges);
    kept.keep(KeptTable::Kind::Deleted, isUndone());
    result.counts.deleted = m_warehouse.execute(QString("DELETE FROM %1 WHERE %2").arg(m_target.quoted(), isUndone()));
    result.counts.inserted = insertEarlierRows({});
    result.keptChanges = kept.entries();
    result.hasChanges = result.counts.deleted + result.counts.inserted > 0;
}

void KeptRestoration::restoreChangeLog(qint64 run) const
{
    const ChangeLog log(m_warehouse, m_target, run);
    log.reverse(isUndone());
    // The log did not sum to these rows before the runs either, if one of them turned it on or repaired an edit.
    const QString isReversed =
        QString("(%1) IN (SELECT %1 FROM %2 WHERE %3 = %4)")
            .arg(m_sql.list(m_target.key), m_sql.table(m_target.logPlace), runColumn, QString::number(run));
    log.reconcile(m_target.amongOurs(isReversed));
}

/// Returns whether it has changed anything.
bool KeptRestoration::restoreHistory() const
{
    const QString history = m_sql.table(m_target.historyPlace);
    qint64 changed = m_warehouse.execute(QString("DELETE FROM %1 WHERE %2").arg(history, isUndone()));
    QString reopening = QString("%1 = NULL, %2 = 'Y'").arg(validToColumn, currentColumn);
    QString wasClosed = QString("%1 IN (%2)").arg(closingRunColumn, m_runs);
    if (m_target.numbersVersions())
        reopening += QString(", %1 = NULL").arg(closingRunColumn);
    else // There, each load has a later time than the one before it.
        wasClosed = QString("%1 > %2").arg(validToColumn,
                                           m_sql.dayOrTimeLiteral(stampText(m_first.historyAt.value_or(0)), false));
    changed += m_warehouse.execute(
        QString("UPDATE %1 SET %2 WHERE %3").arg(history, reopening, m_target.amongOurs(wasClosed)));
    return changed > 0;
}

Restoration::Result KeptRestoration::apply(qint64 run, TargetState& state)
{
    Result result;
    if (m_target.append)
        restoreAppended(run, result);
    else
        restoreByKey(run, result);
    restoreChangeLog(run);
    if (m_target.found.hasHistory)
        result.hasChanges = restoreHistory() || result.hasChanges;
    if (!result.hasChanges)
        return result;
    if (m_target.found.hasVersions) {
        state.alignVersion = m_first.alignVersion.value_or(0);
        writeVersion(m_warehouse, m_target, *state.alignVersion, run);
    }
    state.hasRows = m_target.hasRows(m_warehouse);
    state.rulesDigest.clear(); // The rows that are back may have been derived from other rates.
    state.rowsWithoutRate.reset();
    return result;
}

} // namespace dd
