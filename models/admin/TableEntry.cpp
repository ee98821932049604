#include "models/admin/TableEntry.h"

#include "models/core/Result.h"
#include "models/project/PrivateColumns.h"
#include "models/rules/RuleColumns.h"
#include "models/source/Detection.h"
#include "models/source/Relation.h"
#include "models/source/SourceTable.h"
#include "models/target/ColumnChanges.h"
#include "models/target/DeclaredIndexes.h"
#include "models/target/Target.h"
#include "models/target/TargetTable.h"

namespace dd {
namespace {

void checkLayout(const Dialect& sql, const SourceTable& table)
{
    const TableDefinition& definition = table.definition;
    ruleColumns(sql, definition.rules, table.loaded);
    if (definition.query.isEmpty() && !definition.isShared() && !definition.history && definition.indexes.empty())
        return;
    const TargetTable target =
        targetOf(definition, sql)
            .inspect(nullptr, TargetLayout::of(sql, definition, table.key, table.loaded, {}), std::nullopt, {});
    DeclaredIndexes::on(target.place, target.indexableColumns(), definition.indexes);
}

void checkSharers(const Project& project, SourcePool& sources, const SourceTable& table)
{
    for (const TableDefinition& other : project.tables) {
        if (other.name == table.definition.name || !other.sharesTargetWith(table.definition))
            continue;
        Columns theirs;
        // While its source is down, the next run will tell.
        errorOf([&] { theirs = SourceTable::resolve(*sources.open(other.source), other).loaded; });
        for (const Column& ours : table.loaded) {
            const Column* twin = findCounterpart(ours, table.loaded, theirs);
            const bool isHashed =
                twin && (ValueHasher::isHashed(ours) || ValueHasher::isHashed(*twin)); // Then in both.
            if (twin && !isHashed && !canShareColumn(ours.type, twin->type, project.warehouse.warehouseDialect()))
                throw sharingClash(ours, twin->type, other.name);
        }
    }
}

} // namespace

TableDefinition confirmEntry(const Project& project, SourcePool& sources, const TableDefinition& table)
{
    SourceConnection& source = *sources.open(table.source);
    TableDefinition confirmed = confirmTable(source, table);
    const SourceTable resolved = SourceTable::resolve(source, confirmed);
    if (const auto error = errorOf([&] {
            checkLayout(project.warehouse.warehouseDialect(), resolved);
            checkSharers(project, sources, resolved);
        }))
        forTable(confirmed.name, [&] { throw Error::invalid(error->cause, error->advice); });
    return confirmed;
}

void joinSharedTarget(const Project& project, SourceConnection& source, TableDefinition& table)
{
    const TableDefinition* sharer = project.sharerOf(table);
    if (!sharer)
        return;
    const TableDefinition own = table;
    table.takeTargetSettings(*sharer);
    inheritPrivateColumns(table, own);
    const Columns columns = describeRelation(source, table).value_or(TableInfo()).columns;
    for (const QString& name : sharer->excluded) {
        if (const Column* column = findColumn(columns, name))
            table.excluded = withNames(table.excluded, {column->name});
    }
    if (!table.deletes && sharer->deletes == DeleteDetection::Ignore)
        table.deletes = DeleteDetection::Ignore;
}

QString renumberingCaution(const TableDefinition& before, const TableDefinition& after)
{
    if (!before.isShared() || before.datasource == after.datasource
        || !sameName(before.targetName(), after.targetName()))
        return {};
    return after.isShared()
               ? tr("The rows that it has loaded keep the DATASOURCE_NUM_ID %1, and the next run loads them a second "
                    "time with the new number. Delete the old ones from %2.")
                     .arg(QString::number(before.datasource), after.targetName())
               : tr("If %1 is loaded, it stays shared, and this table cannot run until it has a new target.")
                     .arg(after.targetName());
}

} // namespace dd
