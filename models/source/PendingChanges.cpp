#include "models/source/PendingChanges.h"

#include "models/compare/RowComparison.h"

namespace dd {

PendingChanges::PendingChanges(const TablePlan& plan)
    : m_table(plan.source), m_trustsReference(plan.images.trustsReference)
{
    if (plan.images.token && !plan.images.fault && !plan.window.isFull())
        m_images.emplace(m_table);
}

QString PendingChanges::select(const QString& condition) const
{
    return select(condition, {});
}

QString PendingChanges::selectPlaced(const QString& condition, const DeltaRange& window) const
{
    return select(condition, ", CASE WHEN " + m_table.inRange("b", window) + " THEN 1 ELSE 0 END");
}

QString PendingChanges::select(const QString& condition, const QString& moreFlags) const
{
    const SourceDialect& sql = *m_table.sql;
    const QString columns = m_table.selectList(m_table.selected, "b");
    if (!m_images)
        return QString("SELECT %1, 1, 0, 0%4 FROM %2 WHERE %3")
            .arg(columns, m_table.filtered("b"), condition, moreFlags);
    return QString("SELECT %1, %8, CASE WHEN %2 THEN 1 ELSE 0 END, CASE WHEN %3 IS NULL THEN 0 ELSE 1 END%9 "
                   "FROM %4 LEFT JOIN %5 ON %6 WHERE %7")
        .arg(columns, m_trustsReference ? m_images->inReference("b") : "1 = 0",
             sql.column("d", m_table.key.front().name), m_table.marked("b"), m_images->deleteKeys("d"),
             samePrintedKey(sql, m_table.key, "b", "d"), condition, m_table.isWanted("b"), moreFlags);
}

QString PendingChanges::selectNotedOutside(const QString& condition) const
{
    const SourceDialect& sql = *m_table.sql;
    return QString("SELECT %1, %6, 0, 1 FROM %2 CROSS JOIN %3 WHERE %4 AND NOT (%5)")
        .arg(m_table.selectList(m_table.selected, "b"), m_images.value().deleteKeys("d"), m_table.marked("b"),
             samePrintedKey(sql, m_table.key, "b", "d"), condition, m_table.isWanted("b"));
}

QString PendingChanges::selectDeletedKeys() const
{
    const SourceDialect& sql = *m_table.sql;
    return QString("SELECT %1 FROM %2 WHERE NOT EXISTS (SELECT 1 FROM %3 WHERE %4)")
        .arg(sql.readableList(m_table.key, "d"), m_images.value().deleteKeys("d"), m_table.all("b"),
             samePrintedKey(sql, m_table.key, "b", "d"));
}

} // namespace dd
