#include "models/target/transactional/ChangeLog.h"

#include "models/compare/RowComparison.h"
#include "models/db/SqlTemplate.h"
#include "models/project/OwnColumns.h"

namespace dd {

void ChangeLog::noteRewrite(const std::vector<WarehouseDialect::Assignment>& assignments,
                            const QString& condition) const
{
    if (!m_target.logsChanges)
        return;
    const Dialect& sql = *m_target.sql;
    const Columns columns = m_target.columns();
    QStringList after;
    for (const Column& column : columns) {
        const auto assigned = std::ranges::find(assignments, column.name, &WarehouseDialect::Assignment::column);
        after << (assigned == assignments.end() ? sql.column("t", column.name) : assigned->expression);
    }
    const QString rows = QString("%1 t WHERE %2 AND %3").arg(m_target.quoted(), m_target.isLive("t"), condition);
    insert(sql.list(columns, "t") + ", -1", rows);
    insert(after.join(", ") + ", 1", rows);
}

void ChangeLog::reverse(const QString& condition) const
{
    if (m_target.logsChanges)
        insert(m_target.sql->list(m_target.columns()) + ", -" + signColumn,
               m_target.sql->table(m_target.logPlace) + " WHERE " + m_target.amongOurs(condition));
}

void ChangeLog::balance(const QString& keys) const
{
    reverse(keys);
    noteNew(keys);
}

bool ChangeLog::startAsCopy() const
{
    const WarehouseDialect& sql = m_warehouse.dialect();
    const TableName& log = m_target.logPlace;
    const QString creation = sql.createAsCopy(log, m_target.place, m_target.columns());
    if (!m_target.logsChanges || creation.isEmpty() || m_warehouse.find(log))
        return false;
    for (const QString& statement :
         QStringList(creation) + sql.addCounter(log, signColumn, 1) + sql.addCounter(log, runColumn, m_run))
        m_warehouse.execute(statement);
    return true;
}

void ChangeLog::reconcile(const QString& keys) const
{
    if (!m_target.logsChanges)
        return;
    const Dialect& sql = *m_target.sql;
    const auto total = [&](const QString& what, const QString& from) {
        return m_warehouse.scalar(QString("SELECT %1 FROM %2").arg(what, from)).integer();
    };
    const QString entries = QString("(SELECT * FROM %1 WHERE %2) e").arg(sql.table(m_target.logPlace), keys);
    const QString signs = QString("SUM(e.%1)").arg(signColumn);
    const QString same = sameKey(sql, m_target.key, "t", "e") + " AND " + sameValues(sql, m_target.columns(), "t", "e");
    const qint64 live =
        total("COUNT(*)", QString("%1 t WHERE %2 AND (%3)").arg(m_target.quoted(), m_target.isLive("t"), keys));
    const qint64 vouchedFor =
        total(signs, QString("%1 JOIN %2 t ON %3 AND %4").arg(entries, m_target.quoted(), same, m_target.isLive("t")));
    if (vouchedFor != live || total(signs, entries) != live)
        balance(keys);
}

void ChangeLog::enter(int sign, const QString& condition) const
{
    if (m_target.logsChanges)
        insert(m_target.sql->list(m_target.columns()) + ", " + QString::number(sign),
               QString("%1 WHERE %2 AND (%3)").arg(m_target.quoted(), m_target.isLive(m_target.quoted()), condition));
}

void ChangeLog::insert(const QString& values, const QString& from) const
{
    const Dialect& sql = *m_target.sql;
    m_warehouse.execute(
        fillSql("INSERT INTO {log} ({columns}, {signColumn}, {runColumn}) SELECT {values}, {run} FROM {from}",
                {{"log", sql.table(m_target.logPlace)},
                 {"columns", sql.list(m_target.columns())},
                 {"signColumn", signColumn},
                 {"runColumn", runColumn},
                 {"values", values},
                 {"run", QString::number(m_run)},
                 {"from", from}}));
}

} // namespace dd
