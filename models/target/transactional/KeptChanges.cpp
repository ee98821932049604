#include "models/target/transactional/KeptChanges.h"

#include "models/compare/RowComparison.h"
#include "models/db/SqlTemplate.h"

namespace dd {

QString KeptChanges::wasDeleted(const QString& alias) const
{
    return m_target.found.hasFlag ? QString("COALESCE(%1.%2, 'N')").arg(alias, deletedColumn) : "'N'";
}

void KeptChanges::keep(KeptTable::Kind kind, const QString& condition, const QString& alias)
{
    const QString table = alias.isEmpty() ? m_target.quoted() : alias;
    insert(m_sql.list(m_target.columns()), {runColumn, KeptTable::literal(kind), wasDeleted(table), "'N'"},
           QString("%1 %2 WHERE (%3) AND %4 <> %5")
               .arg(m_target.quoted(), alias, condition, runColumn, QString::number(m_run)));
}

void KeptChanges::keepOverwritten(const Incoming& rows)
{
    using enum KeptTable::Kind;
    const QString earlierRun = QString("t.%1").arg(runColumn);
    QStringList values;
    for (const Column& column : m_target.columns()) {
        const QString earlier = m_sql.column("t", column.name);
        if (hasExactly(m_target.key, column.name))
            values << QString("COALESCE(%1, %2)").arg(earlier, m_sql.column("s", column.name));
        else if (hasExactly(m_target.sharingColumns(), column.name))
            values << QString::number(m_target.datasource);
        else
            values << earlier;
    }
    const QString kind = fillSql("CASE WHEN {isDeleted} THEN {deleted} WHEN {earlierRun} IS NULL OR {wasDeleted} = 'Y' "
                                 "THEN {new} ELSE {changed} END",
                                 {{"isDeleted", rows.isDeleted},
                                  {"earlierRun", earlierRun},
                                  {"wasDeleted", wasDeleted("t")},
                                  {"deleted", KeptTable::literal(Deleted)},
                                  {"new", KeptTable::literal(New)},
                                  {"changed", KeptTable::literal(Changed)}});
    insert(values.join(", "),
           {earlierRun, kind, wasDeleted("t"), QString("CASE WHEN %1 THEN 'Y' ELSE 'N' END").arg(rows.isLate)},
           fillSql("{rows} s LEFT JOIN {target} t ON {match} WHERE {earlierRun} IS NULL OR {earlierRun} <> {run}",
                   {{"rows", rows.from},
                    {"target", m_target.quoted()},
                    {"match", m_target.amongOurs(sameKey(m_sql, m_target.key, "t", "s"), "t")},
                    {"earlierRun", earlierRun},
                    {"run", QString::number(m_run)}}));
}

void KeptChanges::keepAfter(const QString& from, const std::vector<WarehouseDialect::Assignment>& values)
{
    QStringList items;
    for (const Column& column : m_target.columns()) {
        const auto given = std::ranges::find(values, column.name, &WarehouseDialect::Assignment::column);
        items << (given == values.end() ? "NULL" : given->expression);
    }
    insert(items.join(", "), {"NULL", KeptTable::literal(KeptTable::Kind::After), "'N'", "'N'"}, from);
}

void KeptChanges::insert(const QString& values, const QStringList& own, const QString& from)
{
    if (!m_isOn)
        return;
    QStringList ownValues = own;
    ownValues.insert(1, QString::number(m_run));
    m_entries +=
        m_warehouse.execute(fillSql("INSERT INTO {kept} ({columns}, {own}) SELECT {values}, {ownValues} FROM {from}",
                                    {{"kept", quoted()},
                                     {"columns", m_sql.list(m_target.columns())},
                                     {"own", KeptTable::ownColumns().join(", ")},
                                     {"values", values},
                                     {"ownValues", ownValues.join(", ")},
                                     {"from", from}}));
}

} // namespace dd
