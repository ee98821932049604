#include "models/target/transactional/RowHistory.h"

#include "models/compare/RowComparison.h"
#include "models/db/SqlTemplate.h"
#include "models/window/Stamp.h"

namespace dd {
namespace {

class HistoryWriter
{
public:
    HistoryWriter(const Load& load, Position time)
        : m_load(load), m_sql(load.sql), m_target(load.target), m_table(m_sql.table(m_target.historyPlace)),
          m_staged(load.staging.quoted(Staging::Part::Rows)), m_time(m_sql.literal(stampText(time))),
          m_kept(m_target.historyColumns())
    {
        m_kept.resize(m_kept.size() - m_target.sharingColumns().size());
    }

    void write() const
    {
        if (m_load.before.found.hasHistory) {
            bridgeAbsences();
            closeDeleted();
            closeWhereStaged(Staging::Part::Rows, "NOT (" + sameValues(m_sql, m_kept, "t", "s") + ')');
        }
        insert(m_kept, m_time + ", NULL, 'Y', 'N'", m_staged + " s WHERE " + hasNoCurrentVersion());
    }

private:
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
        m_load.warehouse.execute(
            QString("INSERT INTO %1 (%2) SELECT %3 FROM %4").arg(m_table, names.join(", "), values.join(", "), from));
    }

    /// A deleted key that comes back gets a version for the time between, so that there is no gap.
    void bridgeAbsences() const
    {
        const QString ofKey =
            QString("FROM %1 h WHERE %2").arg(m_table, m_target.amongOurs(sameKey(m_sql, m_target.key, "h", "s"), "h"));
        insert(m_target.key, QString("(SELECT MAX(h.%1) %2), %3, 'N', 'Y'").arg(validToColumn, ofKey, m_time),
               QString("%1 s WHERE %2 AND EXISTS (SELECT 1 %3)").arg(m_staged, hasNoCurrentVersion(), ofKey));
    }

    void closeWhereStaged(Staging::Part part, const QString& condition) const
    {
        const QString match =
            QStringList{sameKey(m_sql, m_target.key, "t", "s"), isCurrent("t"), condition}.join(" AND ");
        m_load.warehouse.execute(
            m_sql.updateKeyed(m_target.historyPlace, m_target.key, m_load.staging.place(part), match,
                              {{m_sql.ownName(validToColumn), m_time}, {m_sql.ownName(currentColumn), "'N'"}}));
    }

    void closeDeleted() const
    {
        const DeleteInput form =
            deleteInputForHistory(m_load.changes.deletes, m_load.changes.isComplete && m_target.findsDeletes);
        if (form == DeleteInput::DeletedKeys)
            closeWhereStaged(Staging::Part::DeletedKeys, "1 = 1");
        if (form != DeleteInput::AllRows)
            return;
        m_load.warehouse.execute(
            fillSql("UPDATE {history} AS t SET {validTo} = {now}, {current} = 'N' WHERE {isCurrent} "
                    "AND NOT EXISTS (SELECT 1 FROM {staged} s WHERE {match})",
                    {{"history", m_table},
                     {"validTo", validToColumn},
                     {"now", m_time},
                     {"current", currentColumn},
                     {"isCurrent", isCurrent("t")},
                     {"staged", m_staged},
                     {"match", sameKey(m_sql, m_target.key, "s", "t")}}));
    }

    const Load& m_load;
    const WarehouseDialect& m_sql;
    const TargetTable& m_target;
    QString m_table;
    QString m_staged;
    QString m_time;
    Columns m_kept;
};

} // namespace

void keepHistory(const Load& load, Position time)
{
    HistoryWriter(load, time).write();
}

} // namespace dd
