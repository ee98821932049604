#include "models/diff/TargetLookup.h"

#include "models/compare/RowComparison.h"

namespace dd {

BatchLookup::Query inTarget(const TablePlan& plan, const Columns& given, const QString& results)
{
    const TargetTable& target = plan.target;
    return {.table = target.asSource() + " t",
            .columns = given,
            .match = sameKey(*target.sql, target.key, "t", "k") + " AND " + target.isLive("t"),
            .results = results,
            .zone = plan.source.scale.zone,
            .key = target.key};
}

void forEachLiveRow(const TablePlan& plan, WarehouseConnection& warehouse, RowStream& keys, const QString& results,
                    const std::function<void(Row&)>& take)
{
    BatchLookup lookup(warehouse, inTarget(plan, plan.target.key, results));
    forEachBatch(keys, lookup.batchSize(), [&](Batch batch) {
        for (std::optional<Row>& found : lookup.find(batch)) {
            if (found)
                take(*found);
        }
    });
}

} // namespace dd
