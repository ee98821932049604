// The part of LakeLoad that works out and counts what a load changes, before anything of it is done.

#include "models/target/lake/LakeLoad.h"

namespace dd {

qint64 LakeLoad::count(const QString& fromWhere) const
{
    return m_lake.scalar("SELECT COUNT(*) FROM " + fromWhere).integer();
}

/// There are some after an earlier try, or where the sweep follows the load.
qint64 LakeLoad::rowsOfThisRun(const TableName& table) const
{
    return count(
        QString("%1 WHERE %2 = %3").arg(m_lake.dialect().table(table), runColumn, QString::number(m_transfer.run)));
}

std::pair<QString, qint64> LakeLoad::makeWorkTable(const char* suffix, const QString& select)
{
    unfinished().workTables << m_label + suffix;
    const QString table = m_lake.dialect().quote(m_label + suffix);
    return {table, m_lake.execute("CREATE TABLE " + table + " AS " + select)};
}

void LakeLoad::guardDeletes(qint64 deleted) const
{
    if (!m_transfer.allowMassDelete)
        refuseMassDelete(m_lake, m_target, deleted);
}

void LakeLoad::planAppend(const TrinoLoadSql::Input& input)
{
    if (input.isComplete) {
        m_counts.deleted = std::max<qint64>(countLiveRows(m_lake, m_target) - m_received.rows, 0);
        guardDeletes(m_counts.deleted);
    } else if (!input.isRepair) {
        lookForRepeatedKeys('(' + input.rows + ')');
    }
    const QString work = makeWorkTable(LakeJournal::changesSuffix, m_sql.changes(input)).first;
    const bool removesCopies = input.deletes == DeleteInput::UnwantedRows;
    if (removesCopies
        && count(QString("%1 t JOIN %2 s ON %3 AND %4")
                     .arg(m_target.quoted(), work, m_sql.isSameRow(),
                          m_sql.isAmong({TrinoLoadSql::Action::RemoveCopies})))
               != m_received.unwantedCopies)
        throw indistinctRowsError();
    m_counts.inserted = m_received.rows;
    reportCounts(m_counts);
    unfinished().statements << (input.isComplete ? m_sql.replaceAll(work)
                                                 : m_sql.append(work, removesCopies, rowsOfThisRun(m_target.place)));
}

void LakeLoad::planMerge(const TrinoLoadSql::Input& input)
{
    const auto [work, changes] = makeWorkTable(LakeJournal::changesSuffix, m_sql.changes(input));
    const bool removesCopies = changes > 0 && countChanges(work);
    m_counts.unchanged = m_received.rows - m_counts.inserted - m_counts.updated;
    guardDeletes(m_counts.deleted);
    reportCounts(m_counts);
    reportLateness(work, m_sql.latenessColumn());

    QStringList& statements = unfinished().statements;
    if (changes > 0)
        statements << m_sql.mergeByKey(work, removesCopies);
    if (!m_target.logsChanges)
        return;
    // The log does not know of edits in the warehouse, which is what a repair undoes.
    if (m_before.owed.logNeedsBalancing || removesCopies)
        statements << m_sql.balanceLog();
    else if (changes > 0)
        statements << (input.isRepair ? m_sql.balanceLog(work)
                                      : m_sql.logChanges(work, rowsOfThisRun(m_target.logPlace)));
}

bool LakeLoad::countChanges(const QString& work)
{
    using enum TrinoLoadSql::Action;
    bool removesCopies = false;
    bool overwrites = false;
    for (const Row& row : m_lake.rows(
             QString("SELECT %1, COUNT(*), COUNT(%2), COUNT(DISTINCT ROW(%3)) FROM %4 GROUP BY 1")
                 .arg(m_sql.actionColumn(), m_sql.latenessColumn(), m_lake.dialect().list(m_target.key), work))) {
        const auto action = TrinoLoadSql::Action(row[0].bytes().front());
        const qint64 rows = row[1].integer();
        if (action != RemoveCopies && row[3].integer() < rows)
            throw Error::failed(tr("%1 has a key more than once.").arg(m_target.name),
                                tr("Repair it (verify --repair), or run a full load."));
        m_counts.inserted += action == Insert || action == Revive ? rows : 0;
        m_counts.updated += action == Update ? rows : 0;
        m_counts.deleted += action == Delete ? rows : 0;
        m_counts.late += row[2].integer();
        removesCopies = removesCopies || action == RemoveCopies;
        overwrites = overwrites || action == Update || action == Revive || action == Delete;
    }
    if (overwrites)
        noteOverwrites(work);
    return removesCopies;
}

void LakeLoad::noteOverwrites(const QString& work) const
{
    using enum TrinoLoadSql::Action;
    const QString select = QString("SELECT %1, %2, %3 FROM %4 s WHERE %5 AND %2 <> %6")
                               .arg(m_lake.dialect().list(m_target.key), m_sql.oldRunColumn(), m_sql.isAmong({Delete}),
                                    work, m_sql.isAmong({Update, Revive, Delete}), QString::number(m_transfer.run));
    const std::size_t width = m_target.key.size();
    for (const Row& row : m_lake.firstRows(select, Overwrite::mostPerLoad))
        m_transfer.progress.report.overwrote.push_back({row[width].integer(), textsOfKey(std::span(row).first(width)),
                                                        row.back().integer() != 0 && !m_target.flagsDeletes});
}

void LakeLoad::planHistory(const TrinoLoadSql::Input& input)
{
    if (const auto [work, versions] = makeWorkTable(LakeJournal::versionsSuffix, m_sql.versions(input)); versions > 0)
        unfinished().statements << m_sql.keepVersions(work, m_time);
}

} // namespace dd
