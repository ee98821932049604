#include "models/verify/SingleRowLoad.h"

#include "models/core/Result.h"
#include "models/diff/Differences.h"
#include "models/pipeline/KeyChecks.h"
#include "models/plan/TablePlan.h"
#include "models/run/Repair.h"
#include "models/state/Repository.h"
#include "models/target/Target.h"

namespace dd {

namespace {

/// The `selected` columns of the one wanted row that `search` finds.
Row readOnlyMatch(SourceConnection& source, const SourceTable& table, const RowSearch& search)
{
    std::vector<Row> found = search.inSource(source, table, table.selectList(table.selected, "t"), table.filtered("t"));
    if (found.empty())
        throw Error::invalid(msg("The source has no such row among those that the table loads."));
    if (found.size() > 1)
        throw Error::invalid(msg("Several rows have these values, so none was loaded."),
                             msg("Name the row by its key."));
    return std::move(found.front());
}

} // namespace

std::optional<Error> obstacleToLoadingOneRow(const TablePlan& plan)
{
    if (const auto fault = plan.fault())
        return fault;
    if (!plan.definition().isMerge() || !plan.isTargetReadable())
        return Error::invalid(msg("Only a table that DeltaDesk merges can load a single row."),
                              msg("Verify the table, and repair it."));
    if (!canBeRepaired(plan))
        return Error::invalid(msg("The next run is a full load, because %1.").arg(plan.fullReason),
                              msg("Run the table first."));
    return std::nullopt;
}

qint64 loadRow(const Project& project, const QString& table, const std::vector<TraceTerm>& terms,
               const Cancellation& cancellation, const Clock& clock)
{
    const TableDefinition& definition = project.table(table);
    return forTable(definition.name, [&] {
        Databases databases{project.openSource(project.sourceOf(definition), Access::Read, cancellation)};
        if (project.warehouse.exists())
            databases.warehouse = project.warehouse.openWarehouse(Access::Write, cancellation);
        const auto lock = databases.warehouse ? lockAndRecover(*databases.warehouse, definition) : nullptr;
        const TablePlan plan = TablePlan::make(project, definition, databases, {.asOf = clock});
        if (const auto obstacle = obstacleToLoadingOneRow(plan))
            throw Error(*obstacle);

        const SourceTable& source = plan.source;
        Row row = readOnlyMatch(*databases.source, source, RowSearch::of(source, terms));
        checkKeyNotNull(source, row);
        row = readOnlyMatch(*databases.source, source, RowSearch::byKey(source, row)); // The key may not be unique.
        const QStringList key = nameOfRow(source, row);
        source.converterFor(*plan.target.sql).convert(row);

        Corrections corrections{RowSpool(source.loaded.size()), RowSpool(source.key.size())};
        corrections.load.add(row);
        return applyAsRun(project, databases, plan, writerOf(corrections),
                          {.now = clock ? clock() : databases.source->clock(),
                           .note = msg("loaded one row"),
                           .record =
                               [&](qint64 run) {
                                   closeFindings(databases.repository(), definition.checkpointKey(), run,
                                                 [&](const WrongRow& wrong) { return wrong.key == key; });
                               }})
            .run;
    });
}

} // namespace dd
