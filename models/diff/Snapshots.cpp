#include "models/diff/Snapshots.h"

#include "models/pipeline/ColumnHashing.h"

namespace dd {

Snapshots::Snapshots(const Project& project, const TableDefinition& table, const Databases& databases,
                     PlanOptions options)
    : m_databases(databases)
{
    options.takesPrecautions = false;
    const auto tokenOf = [](const std::optional<Checkpoint>& state) { return state ? state->cursor.token : QString(); };
    for (;;) {
        const TableInspection before = TableInspection::read(project, table, databases);
        m_sourceSnapshot.emplace(source(), before.source.everythingRead());
        if (databases.warehouse)
            m_warehouseSnapshot.emplace(warehouse(), before.target.found.exists ? before.target.quoted() : QString());
        m_plan = TablePlan::make(project, table, databases, options);
        if (tokenOf(m_plan.checkpoint) == tokenOf(before.checkpoint))
            return;
        m_warehouseSnapshot.reset();
        m_sourceSnapshot.reset();
    }
}

Snapshots::Snapshots(TablePlan plan, const Databases& databases) : m_databases(databases), m_plan(std::move(plan))
{
    m_sourceSnapshot.emplace(source(), m_plan.source.everythingRead());
    m_warehouseSnapshot.emplace(warehouse(), m_plan.target.quoted());
    m_plan.forSource().checkUnchanged(source());
}

QString Snapshots::targetList(const Columns& columns, LargeValues large) const
{
    return m_plan.target.selectList(columns, large);
}

QString Snapshots::selectLive(const Columns& columns, LargeValues large) const
{
    const TargetTable& target = m_plan.target;
    const QString condition = target.isLive("t") + " AND " + m_range.inTarget(m_plan, "t");
    const bool readsTableItself = target.asSource() == target.quoted();
    if (readsTableItself && target.found.knowsIndexByName && m_range.followsTargetsIndex(m_plan))
        return warehouse().dialect().selectByIndex(targetList(columns, large), target.place,
                                                   target.keyIndex().name(*target.sql), condition);
    return QString("SELECT %1 FROM %2 t WHERE %3").arg(targetList(columns, large), target.asSource(), condition);
}

std::unique_ptr<RowStream> Snapshots::readWanted(const Columns& columns, LargeValues large) const
{
    const SourceTable& table = m_plan.source;
    const QString select =
        QString("SELECT %1 FROM %2 WHERE %3")
            .arg(table.selectList(columns, "b", large), table.filtered("b"), m_range.inSource(m_plan, "b"));
    return readWithHashes(table, source(), select, columns);
}

bool Snapshots::agreeOnRange() const
{
    const ColumnType& type = m_range.column.type;
    const bool isPlainInteger = type.family == ColumnType::Family::Integer && !type.isLoose();
    const bool isSameInBoth =
        m_plan.isReadAlike && m_plan.source.sql == m_plan.target.sql && (type.isNumeric() || type.isTemporal());
    return m_range.isWhole() || isPlainInteger || isSameInBoth;
}

} // namespace dd
