#include "models/source/SourcePlan.h"

#include "models/core/Wording.h"
#include "models/source/Relation.h"
#include "models/source/SourceDrift.h"

namespace dd {

Queries SourcePlan::queriesToCheck(const SourceConnection& connection) const
{
    if (!table.info.query.isEmpty())
        return {};
    return connection.queriesToFind(table.info.place) + connection.queriesForCondition(table.info.place);
}

TableCondition SourcePlan::checkUnchanged(SourceConnection& connection) const
{
    const bool isQuery = !table.info.query.isEmpty();
    const TableInfo now = (isQuery ? describeRelation(connection, table.definition) : connection.find(table.info.place))
                              .value_or(TableInfo());
    const auto keepsItsType = [&](const Column& planned) {
        const Column* column = findColumn(now.columns, planned.name);
        const bool isWatched = !hasExactly(table.info.columns, planned.name);
        return isWatched || (column && column->type.declared == planned.type.declared);
    };
    if (std::ranges::all_of(table.inSource(table.selected), keepsItsType)) {
        if (TableCondition condition = connection.conditionOf(now); isUnchanged(origin, condition))
            return condition;
    }
    throw Error::passing(msg("The source table was altered while the run was starting."), msg("Run again."));
}

} // namespace dd
