#include "models/target/transactional/RowHistory.h"

#include "models/compare/RowComparison.h"
#include "models/db/SqlTemplate.h"
#include "models/target/VersionTimes.h"
#include "models/window/Stamp.h"

namespace dd {
namespace {

class HistoryWriter
{
public:
    explicit HistoryWriter(Load& load)
        : m_load(load), m_sql(load.sql), m_target(load.target), m_table(m_sql.table(m_target.historyPlace)),
          m_staged(load.staging.quoted(Staging::Part::Rows)), m_time(timeLiteral(stampText(load.request.versionTime))),
          m_kept(m_target.historyColumns())
    {
        m_kept.resize(m_kept.size() - m_target.sharingColumns().size());
    }

    void write() const
    {
        if (m_load.before.found.hasHistory) {
            bridgeAbsences();
            closeDeleted();
            closeWhereStaged(Staging::Part::Rows, "NOT (" + sameValues(m_sql, m_kept, "t", "s") + ')', stagedTime());
        }
        const QString firstTime = m_target.numbersVersions() ? timeLiteral(earliestVersionTime) : m_time;
        const QString start =
            m_load.before.found.hasHistory ? QString("COALESCE(%1, %2)").arg(endOfVersions(), firstTime) : firstTime;
        insert(m_kept, start + ", NULL, 'Y', 'N'", m_staged + " s WHERE " + hasNoCurrentVersion());
    }

private:
    QString timeLiteral(const QString& text) const { return m_sql.dayOrTimeLiteral(text, false); }

    /// When the staged row `s` came to be as it is. A timestamp in the future would hold back all the versions after
    /// it.
    QString stagedTime() const
    {
        const std::optional<Column> own = versionTimeColumn(m_target);
        return own ? QString("CASE WHEN %1 < %2 THEN %1 ELSE %2 END").arg(m_sql.column("s", own->name), m_time)
                   : m_time;
    }

    /// Versions follow one another even where their timestamps do not, so one may end at the moment at which it begins.
    static QString laterOf(const QString& a, const QString& b)
    {
        return QString("CASE WHEN %1 > %2 THEN %1 ELSE %2 END").arg(a, b);
    }

    QString versionsOfKey() const
    {
        return QString("FROM %1 h WHERE %2")
            .arg(m_table, m_target.amongOurs(sameKey(m_sql, m_target.key, "h", "s"), "h"));
    }

    /// When the last version of the key of `s` ended; NULL if it has none.
    QString endOfVersions() const { return QString("(SELECT MAX(h.%1) %2)").arg(validToColumn, versionsOfKey()); }

    /// For the version `t`.
    std::vector<WarehouseDialect::Assignment> closing(const QString& time) const
    {
        std::vector<WarehouseDialect::Assignment> assignments{
            {m_sql.ownName(validToColumn), laterOf(time, QString("t.") + validFromColumn)},
            {m_sql.ownName(currentColumn), "'N'"}};
        if (m_target.numbersVersions())
            assignments.push_back({m_sql.ownName(closingRunColumn), QString::number(m_load.request.run)});
        return assignments;
    }

    QString isCurrent(const QString& alias) const
    {
        return m_target.amongOurs(QString("%1.%2 = 'Y'").arg(alias, currentColumn), alias);
    }

    QString hasNoCurrentVersion() const
    {
        return QString("NOT EXISTS (SELECT 1 FROM %1 c WHERE %2 AND %3)")
            .arg(m_table, sameKey(m_sql, m_target.key, "c", "s"), isCurrent("c"));
    }

    /// `validity` has the values of VALID_FROM, VALID_TO, CURRENT_FLG and DELETE_FLG. `from` has the staged rows as
    /// `s`.
    void insert(const Columns& columns, const QString& validity, const QString& from) const
    {
        QStringList names{m_sql.list(columns), validFromColumn, validToColumn, currentColumn, deletedColumn, runColumn};
        QStringList values{m_sql.list(columns, "s"), validity, QString::number(m_load.request.run)};
        if (m_target.isShared()) {
            names << datasourceColumn;
            values << QString::number(m_target.datasource);
        }
        if (m_target.numbersVersions()) {
            names << rowWidColumn;
            values << QString("%1 + ROW_NUMBER() OVER ()").arg(m_load.lastRowWid);
        }
        m_load.lastRowWid += m_load.warehouse.execute(
            QString("INSERT INTO %1 (%2) SELECT %3 FROM %4").arg(m_table, names.join(", "), values.join(", "), from));
    }

    /// A deleted key that comes back gets a version for the time between, so that there is no gap.
    void bridgeAbsences() const
    {
        insert(m_target.key, QString("%1, %2, 'N', 'Y'").arg(endOfVersions(), laterOf(stagedTime(), endOfVersions())),
               QString("%1 s WHERE %2 AND EXISTS (SELECT 1 %3)").arg(m_staged, hasNoCurrentVersion(), versionsOfKey()));
    }

    void closeWhereStaged(Staging::Part part, const QString& condition, const QString& time) const
    {
        const QString match =
            QStringList{sameKey(m_sql, m_target.key, "t", "s"), isCurrent("t"), condition}.join(" AND ");
        m_load.warehouse.execute(
            m_sql.updateKeyed(m_target.historyPlace, m_target.key, m_load.staging.place(part), match, closing(time)));
    }

    void closeDeleted() const
    {
        const DeleteInput form =
            deleteInputForHistory(m_load.changes.deletes, m_load.changes.isComplete && m_target.findsDeletes);
        if (form == DeleteInput::DeletedKeys)
            closeWhereStaged(Staging::Part::DeletedKeys, "1 = 1", m_time);
        if (form != DeleteInput::AllRows)
            return;
        m_load.warehouse.execute(fillSql("UPDATE {history} AS t SET {closing} WHERE {isCurrent} "
                                         "AND NOT EXISTS (SELECT 1 FROM {staged} s WHERE {match})",
                                         {{"history", m_table},
                                          {"closing", m_sql.assignmentList(closing(m_time), {})},
                                          {"isCurrent", isCurrent("t")},
                                          {"staged", m_staged},
                                          {"match", sameKey(m_sql, m_target.key, "s", "t")}}));
    }

    Load& m_load;
    const WarehouseDialect& m_sql;
    const TargetTable& m_target;
    QString m_table;
    QString m_staged;
    QString m_time;
    Columns m_kept;
};

} // namespace

void keepHistory(Load& load)
{
    HistoryWriter(load).write();
}

} // namespace dd
