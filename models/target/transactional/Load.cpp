#include "models/target/transactional/Load.h"

#include "models/project/OwnColumns.h"
#include "models/rules/RuleColumns.h"
#include "models/target/TargetSchema.h"

namespace dd {

Load::Load(WarehouseConnection& warehouse, const TargetTable& before, const Staging& staging, ChangeSet changes,
           LoadRequest request)
    : warehouse(warehouse), sql(warehouse.dialect()), before(before), target(before), staging(staging),
      changes(changes), request(std::move(request)), log(warehouse, target, this->request.run),
      kept(warehouse, target, this->request.run, this->request.keepsChanges)
{
    target.found.hasFlag = before.found.hasFlag || before.flagsDeletes;
    target.unshared.reset();
}

std::vector<WarehouseDialect::Assignment> Load::stagedValues() const
{
    auto values = request.derivation ? request.derivation->assignments(stagedRows())
                                     : std::vector<WarehouseDialect::Assignment>();
    for (const Column& column : target.loaded)
        values.push_back({columnHolding(sql, target.rules, column.name), sql.column("s", column.name)});
    if (target.isShared())
        values.push_back({sql.ownName(datasourceColumn), QString::number(target.datasource)});
    values.push_back({sql.ownName(runColumn), QString::number(request.run)});
    return values;
}

void Load::insertStaged(const QString& narrowing) const
{
    warehouse.execute(
        sql.insertFrom(target.place, stagedValues(), staging.quoted(Staging::Part::Rows) + " s " + narrowing));
}

void Load::indexKey() const
{
    if (!sql.traits.ddlCommits)
        TargetSchema(before).indexKey(warehouse);
}

void Load::noteOverwrites(const QString& condition)
{
    const QString select =
        QString("SELECT %1 FROM %2 WHERE %3").arg(sql.readableList(target.key), target.quoted(), condition);
    for (const Row& key : warehouse.firstRows(select, mostOverwrittenKeys - overwrote.size()))
        overwrote << textsOfKey(key);
}

qint64 Load::remove(const QString& condition)
{
    kept.keep(KeptTable::Kind::Deleted, condition);
    return warehouse.execute(QString("DELETE FROM %1 WHERE %2").arg(target.quoted(), condition));
}

qint64 Load::count(const QString& fromWhere) const
{
    return warehouse.scalar("SELECT COUNT(*) FROM " + fromWhere).integer();
}

} // namespace dd
