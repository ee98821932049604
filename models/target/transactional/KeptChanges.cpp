#include "models/target/transactional/KeptChanges.h"

#include "models/compare/RowComparison.h"
#include "models/db/Batches.h"
#include "models/db/SqlTemplate.h"
#include "models/rules/RuleColumns.h"

namespace dd {

namespace {

constexpr std::size_t mostColumnsInMask = 62;

} // namespace

/// Of the target's row `t` from the staged row `s`.
QString KeptChanges::differences() const
{
    if (m_target.loaded.size() > mostColumnsInMask)
        return "NULL";
    QStringList bits;
    for (const Column& column : m_target.loaded) {
        const QString isSame = m_sql.identical(m_sql.column("t", columnHolding(m_sql, m_target.rules, column.name)),
                                               m_sql.column("s", column.name), column.type);
        bits << QString("CASE WHEN %1 THEN 0 ELSE %2 END").arg(isSame, QString::number(1LL << bits.size()));
    }
    return bits.join(" + ");
}

bool KeptChanges::countFromEntries(qint64 rows, LoadCounts& counts, ColumnChangeCounts& columns) const
{
    if (m_target.loaded.size() > mostColumnsInMask)
        return false;
    const QString select =
        fillSql("SELECT {kind}, {isLate}, {differences}, COUNT(*) FROM {kept} WHERE {isOfRun} AND {differences} IS NOT "
                "NULL GROUP BY 1, 2, 3",
                {{"kind", KeptTable::kindColumn},
                 {"isLate", KeptTable::isLateColumn},
                 {"differences", KeptTable::differencesColumn},
                 {"kept", quoted()},
                 {"isOfRun", m_target.amongOurs(QString("%1 = %2").arg(KeptTable::changedByColumn).arg(m_run))}});
    LoadCounts found = counts;
    std::vector<qint64> changes(m_target.loaded.size());
    forEachRow(m_warehouse.stream(select), [&](const Row& group) {
        const qint64 size = group[3].integer();
        const bool isChanged = KeptTable::Kind(group[0].bytes().front()) == KeptTable::Kind::Changed;
        (isChanged ? found.updated : found.inserted) += size;
        found.late += group[1].text() == "Y" ? size : 0;
        for (std::size_t i = 0; isChanged && i < changes.size(); ++i)
            changes[i] += ((group[2].integer() >> i) & 1) * size;
    });
    if (found.inserted + found.updated != rows)
        return false;
    counts = found;
    for (std::size_t i = 0; i < changes.size(); ++i)
        columns.add(m_target.loaded[i].name, changes[i]);
    return true;
}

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

qint64 KeptChanges::keepOverwritten(const Incoming& rows)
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
    return insert(
        values.join(", "),
        {earlierRun, kind, wasDeleted("t"), QString("CASE WHEN %1 THEN 'Y' ELSE 'N' END").arg(rows.isLate),
         rows.areStaged ? differences() : "NULL"},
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

qint64 KeptChanges::insert(const QString& values, const QStringList& own, const QString& from)
{
    if (!m_isOn)
        return 0;
    QStringList ownValues = own;
    ownValues.insert(1, QString::number(m_run));
    if (ownValues.size() < KeptTable::ownColumns().size())
        ownValues << "NULL";
    const qint64 entries =
        m_warehouse.execute(fillSql("INSERT INTO {kept} ({columns}, {own}) SELECT {values}, {ownValues} FROM {from}",
                                    {{"kept", quoted()},
                                     {"columns", m_sql.list(m_target.columns())},
                                     {"own", KeptTable::ownColumns().join(", ")},
                                     {"values", values},
                                     {"ownValues", ownValues.join(", ")},
                                     {"from", from}}));
    m_entries += entries;
    return entries;
}

} // namespace dd
