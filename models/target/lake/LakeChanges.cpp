#include "models/target/lake/LakeChanges.h"

#include "models/compare/RowComparison.h"
#include "models/core/Wording.h"
#include "models/db/SqlTemplate.h"
#include "models/state/Findings.h"
#include "models/target/ChangedColumns.h"
#include "models/target/LoadMeasures.h"
#include "models/target/UnwantedRows.h"

namespace dd {

qint64 LakeChanges::count(const QString& fromWhere) const
{
    return m_lake.scalar("SELECT COUNT(*) FROM " + fromWhere).integer();
}

/// There are some after an earlier try, or where the sweep follows the load.
qint64 LakeChanges::rowsOfThisRun(const TableName& table) const
{
    return count(
        QString("%1 WHERE %2 = %3").arg(m_lake.dialect().table(table), runColumn, QString::number(m_context.run)));
}

LakeChanges::WorkTable LakeChanges::makeWorkTable(const char* suffix, const QString& select)
{
    m_entry.workTables << m_entry.label + suffix;
    const QString table = m_lake.dialect().quote(m_entry.label + suffix);
    return {table, m_lake.execute("CREATE TABLE " + table + " AS " + select)};
}

void LakeChanges::planAppend()
{
    const ChangeSet& changes = m_input.changes;
    LoadCounts& counts = m_result.counts;
    if (changes.isComplete) {
        counts.deleted = std::max<qint64>(m_target.countLiveRows(m_lake) - changes.rows, 0);
        m_context.changeGuard.check({.inserted = changes.rows, .deleted = counts.deleted}, 0, m_result.held);
    } else if (!changes.isRepair) {
        m_result.hasRepeatedAKey = repeatsAKey(m_context, '(' + m_input.rows + ')');
    }
    const QString work = makeWorkTable(LakeJournal::changesSuffix, m_sql.changes(m_input)).quoted;
    const bool removesCopies = changes.deletes == DeleteInput::UnwantedRows;
    if (removesCopies) {
        const QString unwanted =
            QString("%1 t JOIN %2 s ON %3 AND %4")
                .arg(m_target.quoted(), work, m_sql.isSameRow(), m_sql.isAmong({TrinoLoadSql::Action::RemoveCopies}));
        if (count(unwanted) != changes.unwantedCopies)
            throw indistinctRowsError();
    }
    counts.inserted = changes.rows;
    m_entry.statements << (changes.isComplete ? m_sql.replaceAll(work)
                                              : m_sql.append(work, removesCopies, rowsOfThisRun(m_target.place)));
}

void LakeChanges::planMerge()
{
    const auto [work, changedRows] = makeWorkTable(LakeJournal::changesSuffix, m_sql.changes(m_input));
    const bool removesCopies = changedRows > 0 && countChanges(work);
    LoadCounts& counts = m_result.counts;
    counts.unchanged = m_input.changes.rows - counts.inserted - counts.updated;
    const QString pairs =
        QString("(%1) s JOIN %2 t ON %3 AND %4")
            .arg(m_input.rows, m_target.quoted(), sameKey(*m_target.sql, m_target.key, "t", "s"), m_target.isLive("t"));
    m_context.changeGuard.check(
        countsForReview(m_lake, pairs, m_target, counts), 0, m_result.held,
        [&](ColumnChangeCounts& columns) { return describeChanges(m_lake, pairs, m_target.steadyColumns, columns); });
    measureLateness(m_context, work, m_sql.latenessColumn(), m_result);

    QStringList& statements = m_entry.statements;
    if (changedRows > 0)
        statements << m_sql.mergeByKey(work, removesCopies);
    if (!m_target.logsChanges)
        return;
    if (m_target.owed.logNeedsBalancing || removesCopies)
        statements << m_sql.balanceLog();
    else if (changedRows > 0 && m_input.changes.isRepair) // The log does not know of the edits that a repair undoes.
        statements << m_sql.balanceLog(work);
    else if (changedRows > 0)
        statements << m_sql.logChanges(work, rowsOfThisRun(m_target.logPlace));
}

bool LakeChanges::countChanges(const QString& work)
{
    using enum TrinoLoadSql::Action;
    LoadCounts& counts = m_result.counts;
    bool removesCopies = false;
    bool overwrites = false;
    for (const Row& row : m_lake.rows(
             QString("SELECT %1, COUNT(*), COUNT(%2), COUNT(DISTINCT ROW(%3)) FROM %4 GROUP BY 1")
                 .arg(m_sql.actionColumn(), m_sql.latenessColumn(), m_lake.dialect().list(m_target.key), work))) {
        const auto action = TrinoLoadSql::Action(row[0].bytes().front());
        const qint64 rows = row[1].integer();
        if (action != RemoveCopies && row[3].integer() < rows)
            throw Error::failed(msg("%1 has a key more than once.").names(m_target.name),
                                msg("Repair it, or run a full load.") + commandHint("deltadesk-cli verify --repair"));
        if (action == Insert || action == Revive)
            counts.inserted += rows;
        else if (action == Update)
            counts.updated += rows;
        else if (action == Delete)
            counts.deleted += rows;
        counts.late += row[2].integer();
        removesCopies = removesCopies || action == RemoveCopies;
        overwrites = overwrites || action == Update || action == Revive || action == Delete;
    }
    if (overwrites)
        noteOverwrites(work);
    return removesCopies;
}

void LakeChanges::noteOverwrites(const QString& work)
{
    using enum TrinoLoadSql::Action;
    const QString select = QString("SELECT %1 FROM %2 s WHERE %3")
                               .arg(m_lake.dialect().list(m_target.key), work, m_sql.isAmong({Update, Revive, Delete}));
    for (const Row& key : m_lake.firstRows(select, mostOverwrittenKeys))
        m_result.overwrote << textsOfKey(key);
}

qint64 LakeChanges::planHistory(Position time)
{
    const WorkTable versions = makeWorkTable(LakeJournal::versionsSuffix, m_sql.versions(m_input));
    if (versions.rows > 0)
        m_entry.statements << m_sql.keepVersions(versions.quoted, time);
    return versions.rows;
}

} // namespace dd
