#include "models/target/LoadMeasures.h"

#include "models/compare/RowComparison.h"
#include "models/core/Wording.h"

namespace dd {

bool repeatsAKey(const LoadContext& context, const QString& rows)
{
    const TargetTable& target = context.target;
    if (!context.table.isAppend() || context.window.isFull() || !target.comparable() || !context.haveUniqueKey)
        return false;
    const QString repeated =
        QString("SELECT 1 FROM %1 t JOIN %2 s ON %3 WHERE %4")
            .arg(target.quoted(), rows, sameKey(*target.sql, target.key, "t", "s"), target.isLive("t"));
    return !context.warehouse.firstRows(repeated, 1).empty();
}

void measureLateness(const LoadContext& context, const QString& changed, const QString& column, LoadResult& result)
{
    const Window& window = context.window;
    const TableDefinition& table = context.table;
    if (!window.inputs.refresh || !window.range.after || result.counts.late == 0)
        return;
    // An older row came by the trigger, with a changed key, and says nothing about late commits.
    const Position overlap = minus(*window.inputs.refresh, *window.range.after);
    const Position timeStep = overlap > 60 * oneDay ? oneDay : oneHour;
    const Position step = table.isTimed() ? timeStep : overlap / 100 + 1;
    const QString select = QString("SELECT MAX(%4), COUNT(*) FROM %1 WHERE %4 < %2 GROUP BY %4 - %4 % %3 ORDER BY 1")
                               .arg(changed, QString::number(overlap), QString::number(step), column);
    result.counts.beforeWindow = result.counts.late;
    for (const Row& row : context.warehouse.rows(select)) {
        result.lateness.push_back({row[0].integer(), row[1].integer()});
        result.counts.beforeWindow -= row[1].integer();
    }

    const Limit lower = window.inputs.lower;
    const Limit worst{result.lateness.empty() ? 0 : result.lateness.back().lateness};
    const bool isCloseToLimit = !worst.isZero() && worst.length >= lower.length - lower.length / 5;
    if (isCloseToLimit && !window.isHeldOpen())
        context.log.warn(
            {Warning{"close-to-overlap", msg("A row was %1 late, which is close to the overlap of %2. Later rows would "
                                             "be missed. Verify the table, and look at its advice.")
                                             .arg(worst.message(table.deltaKind), lower.message(table.deltaKind))}});
}

} // namespace dd
